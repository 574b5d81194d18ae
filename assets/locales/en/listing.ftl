## Loop orders and listings

order-label = Loop order
order-by-length = By length
order-left-descending = Left end descending
order-right-ascending = Right end ascending
order-left-ascending = Left end ascending
listing-toggle = Code
listing-menu = Choose or copy the code
listing-shown = { $code } · { $form }
listing-shown-for = { $code } · { $form } · { $problem }
listing-copy = Copy
listing-from-one = { $cell } is the table's f[i+1][j+1].
listing-slow = 2^n - 1 calls: for short rows only.
listing-wrong = Wrong: dp[i + 1][j] is still 0.
listing-other-order = This code does not use the table's loop order.
code-pseudo = Pseudocode
code-java = Java
code-python = Python
code-cpp = C++
form-recursion = Recursion
form-memo = Memo
form-table = Table
form-rolling-row = Rolling row
leetcode-stone-game = LeetCode 877
leetcode-predict-the-winner = LeetCode 486 (a draw wins)
