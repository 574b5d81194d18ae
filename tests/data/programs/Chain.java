package homework.week7;

import java.util.Scanner;

public class MatrixChain {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        long[] d = new long[n + 1];
        for (int i = 0; i <= n; i++) d[i] = in.nextLong();
        long[][] f = new long[n + 2][n + 2];
        for (int l = n; l >= 1; l--) {
            for (int r = l + 1; r <= n; r++) {
                f[l][r] = Long.MAX_VALUE;
                for (int k = l; k < r; k++) f[l][r] = Math.min(f[l][r], f[l][k] + f[k + 1][r] + d[l - 1] * d[k] * d[r]);
            }
        }
        System.out.println(f[1][n]);
    }
}
