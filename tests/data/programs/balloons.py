class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        p = [1] + nums + [1]

        @cache
        def f(l: int, r: int) -> int:
            best = 0
            for k in range(l + 1, r):
                best = max(best, f(l, k) + f(k, r) + p[l] * p[k] * p[r])
            return best

        return f(0, len(p) - 1)
