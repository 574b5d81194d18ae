class Solution:
    def maxCoins(self, nums):
        p = [1] + [x for x in nums if x > 0] + [1]
        n = len(p)
        f = [[0] * n for _ in p]
        for d in range(2, n):
            for l in range(n - d):
                r = l + d
                f[l][r] = max(f[l][k] + f[k][r] + p[l] * p[k] * p[r] for k in range(l + 1, r))
        return f[0][n - 1]
