class Solution:
    def predictTheWinner(self, nums: List[int]) -> bool:
        @lru_cache(None)
        def f(l, r):
            return nums[l] if l == r else max(nums[l] - f(l + 1, r), nums[r] - f(l, r - 1))

        return f(0, len(nums) - 1) >= 0
