# A model-written translation of the English catalogue into Simplified Chinese.

## Loop orders and listings

order-label = 循环顺序
order-by-length = 按长度
order-left-descending = 左端点递减
order-left-ascending = 左端点递增
listing-toggle = 代码
listing-language = 编程语言
listing-copy = 复制
listing-zeros = f 初始全为 0
listing-from-one = f 的下标从 1 开始，第 l 堆是 p[l - 1]。
listing-colours-swap = 下标从 0 开始时，奇偶互换。
listing-wrong = 错：f[l + 1][r] 仍为 0。
code-pseudo = 伪代码
code-java = Java
code-python = Python
code-cpp = C++
