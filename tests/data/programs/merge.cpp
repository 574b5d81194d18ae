#include <bits/stdc++.h>
using namespace std;
typedef long long number;

number sum[1001], f[1001][1001];

int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> sum[i], sum[i] += sum[i - 1];
    for (int l = n; l >= 1; l--) {
        for (int r = l + 1; r <= n; r++) {
            f[l][r] = numeric_limits<number>::max();
            for (int k = l; k < r; k++) f[l][r] = min(f[l][r], f[l][k] + f[k + 1][r] + sum[r] - sum[l - 1]);
        }
    }
    cout << f[1][n] << endl;
}
