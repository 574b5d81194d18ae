n = int(input())
p = list(map(int, input().split())) * 2
f = [[0] * (n + 1) for _ in range(n)]
for d in range(2, n + 1):
    for l in range(n):
        f[l][d] = min(f[l][k] + f[(l + k) % n][d - k] for k in range(1, d)) + sum(p[l : l + d])
print(min(f[l][n] for l in range(n)))
