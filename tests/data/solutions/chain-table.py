n = int(input())
dims = list(map(int, input().split()))
f = [[0] * (n + 1) for _ in range(n + 1)]
for l in range(n, 0, -1):
    for r in range(l + 1, n + 1):
        f[l][r] = 10**15
        for k in range(l, r):
            f[l][r] = min(f[l][r], f[l][k] + f[k + 1][r] + dims[l - 1] * dims[k] * dims[r])
print(f[1][n])
