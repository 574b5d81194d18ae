class Solution {
public:
    bool stoneGame(vector<int>& p) {
        int n = p.size();
        vector<vector<int>> f(n, vector<int>(n));
        for (int l = n - 1; l >= 0; l--) {
            f[l][l] = p[l];
            for (int r = l + 1; r < n; r++) f[l][r] = max(p[l] - f[l + 1][r], p[r] - f[l][r - 1]);
        }
        return f[0][n - 1] > 0;
    }
};
