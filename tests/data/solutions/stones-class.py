class Solution:
    def predictTheWinner(self, p):
        n = len(p)
        f = [[0] * n for _ in p]
        for l in range(n - 1, -1, -1):
            f[l][l] = p[l]
            for r in range(l + 1, n):
                f[l][r] = max(p[l] - f[l + 1][r], p[r] - f[l][r - 1])
        return f[0][n - 1] >= 0
