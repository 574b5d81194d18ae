## Loop orders and listings

order-label = Loop order
order-by-length = By length
order-left-descending = Left end descending
order-left-ascending = Left end ascending
listing-toggle = Code
listing-language = Programming language
listing-copy = Copy
listing-zeros = f starts as all 0
listing-from-one = f counts from 1, so pile l is p[l - 1].
listing-colours-swap = Counted from 0, odd and even swap.
listing-wrong = Wrong: f[l + 1][r] is still 0.
code-pseudo = Pseudocode
code-java = Java
code-python = Python
code-cpp = C++
