class Solution:
    def longestPalindromeSubseq(self, s):
        memo = {}

        def f(l, r):
            if l >= r:
                return r - l + 1
            key = l * 1000 + r
            if key not in memo:
                memo[key] = f(l + 1, r - 1) + 2 if s[l] == s[r] else max(f(l + 1, r), f(l, r - 1))
            return memo[key]

        return f(0, len(s) - 1)
