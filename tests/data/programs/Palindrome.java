class Solution {
    public int longestPalindromeSubseq(String s) {
        int n = s.length();
        int[][] memo = new int[n][n];
        for (int[] line : memo) Arrays.fill(line, -1);
        return f(s, 0, n - 1, memo);
    }

    private int f(String s, int l, int r, int[][] memo) {
        if (l >= r) return r - l + 1;
        if (memo[l][r] >= 0) return memo[l][r];
        if (s.charAt(l) == s.charAt(r)) return memo[l][r] = f(s, l + 1, r - 1, memo) + 2;
        return memo[l][r] = Math.max(f(s, l + 1, r, memo), f(s, l, r - 1, memo));
    }
}
