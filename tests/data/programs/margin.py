n = int(input())
p = list(map(int, input().split()))
f = p[:]
for length in range(1, n):
    f = [max(p[l] - f[l + 1], p[l + length] - f[l]) for l in range(n - length)]
print(f[0])
