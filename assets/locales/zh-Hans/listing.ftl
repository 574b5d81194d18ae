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
listing-wrong = 错：dp[i + 1][j] 仍为 0。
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
