# A model-written translation of the English catalogue into Simplified Chinese.

## Loop orders and listings

order-label = 循环顺序
order-by-length = 按长度
order-left-descending = 左端点递减
order-right-ascending = 右端点递增
order-left-ascending = 左端点递增
listing-toggle = 代码
listing-menu = 选择或复制代码
listing-shown = { $code } · { $form }
listing-shown-for = { $code } · { $form } · { $problem }
listing-copy = 复制
listing-from-one = { $cell } 即表中的 f[i+1][j+1]。
listing-slow = 2^n - 1 次调用，只适合堆数少时。
listing-wrong = 错：{ $cell } 仍为 0。
listing-exponential = 指数级时间，只适合 n 很小时。
listing-twice = 破环成链：把这一排写两遍。
listing-dimensions = 矩阵 i 有 d[i] 行、d[i + 1] 列。
listing-padded = 两端各补一个 1，气球 i 即 p[i + 1]。
listing-fits-int = LeetCode 的答案不超出 int。
listing-no-room = 空间不足，代码已隐藏
listing-other-order = 这段代码不使用表格的循环顺序。
code-pseudo = 伪代码
code-java = Java
code-python = Python
code-cpp = C++
form-recursion = 递归
form-memo = 记忆化
form-table = 填表
form-rolling-row = 滚动数组
leetcode-stone-game = LeetCode 877
leetcode-predict-the-winner = LeetCode 486（平局算赢）
