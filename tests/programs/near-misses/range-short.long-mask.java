// Like range-short, but dead enemies are also bits of one long, which shows past 64 enemies.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), d = sc.nextInt(), size = 0, ans = 0;
        int[] y = new int[n * m], x = new int[n * m];
        for (int i = 0; i < n * m; i++) if (sc.nextInt() == 1) { y[size] = i / m; x[size++] = i % m; }
        for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
            long dead = 0;
            for (int w = n; w > 0; w--) {
                long before = dead;
                for (int p : new int[] {a, b, c}) {
                    int key = d * 100, who = -1;
                    for (int i = 0; i < size; i++) {
                        int k = (w - y[i] + Math.abs(x[i] - p)) * 100 + x[i];
                        if (y[i] < w && (before >> i & 1) == 0 && k < key) { key = k; who = i; }
                    }
                    if (who >= 0) dead |= 1L << who;
                }
            }
            ans = Math.max(ans, Long.bitCount(dead));
        }
        System.out.println(ans);
    }
}
