# A model-written translation of the English catalogue into Traditional Chinese.

## Loop orders and listings

order-label = 迴圈順序
order-by-length = 依長度
order-left-descending = 左端點遞減
order-left-ascending = 左端點遞增
listing-toggle = 程式
listing-language = 程式語言
listing-copy = 複製
listing-zeros = f 初始全為 0
listing-from-one = f 的索引從 1 開始，第 l 堆是 p[l - 1]。
listing-colours-swap = 索引從 0 開始時，奇偶互換。
listing-wrong = 錯：f[l + 1][r] 仍為 0。
code-pseudo = 虛擬碼
code-java = Java
code-python = Python
code-cpp = C++
