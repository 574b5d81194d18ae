# A model-written translation of the English catalogue into Traditional Chinese.

## Loop orders and listings

order-label = 迴圈順序
order-by-length = 依長度
order-left-descending = 左端點遞減
order-right-ascending = 右端點遞增
order-left-ascending = 左端點遞增
listing-toggle = 程式
listing-menu = 選擇或複製程式碼
listing-shown = { $code } · { $form }
listing-shown-for = { $code } · { $form } · { $problem }
listing-copy = 複製
listing-from-one = { $cell } 即表中的 f[i+1][j+1]。
listing-slow = 2^n - 1 次呼叫，只適合堆數少時。
listing-wrong = 錯：{ $cell } 仍為 0。
listing-exponential = 指數級時間，只適合 n 很小時。
listing-twice = 破環成鏈：把這一排寫兩遍。
listing-dimensions = 矩陣 i 的大小是 d[i] 乘 d[i + 1]。
listing-padded = 兩端各補一個 1，氣球 i 即 p[i + 1]。
listing-fits-int = LeetCode 的答案不超出 int。
listing-no-room = 空間不足，程式已隱藏
listing-other-order = 這段程式不使用表格的迴圈順序。
code-pseudo = 虛擬碼
code-java = Java
code-python = Python
code-cpp = C++
form-recursion = 遞迴
form-memo = 記憶化
form-table = 填表
form-rolling-row = 滾動陣列
leetcode-stone-game = LeetCode 877
leetcode-predict-the-winner = LeetCode 486（平手算贏）
