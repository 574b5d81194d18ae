n = int(input())
sums = [0]
for x in input().split():
    sums.append(sums[-1] + int(x))
f = [[0] * n for _ in range(n)]
cut = [[l] * n for l in range(n)]
for d in range(1, n):
    for l in range(n - d):
        r = l + d
        least = 10**18
        for k in range(cut[l][r - 1], min(cut[l + 1][r], r - 1) + 1):
            if f[l][k] + f[k + 1][r] < least:
                least, cut[l][r] = f[l][k] + f[k + 1][r], k
        f[l][r] = least + sums[r + 1] - sums[l]
print(f[0][n - 1])
