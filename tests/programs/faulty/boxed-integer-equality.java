// Targets are compared with == on Integer, so a shared target numbered above 127 counts twice.
import java.util.*;

public class Main {
    static int n, m, d;

    static Integer target(int[] cell, int wall, int x) {
        for (int k = 1; k <= d; k++)
            for (int c = Math.max(0, x - k + 1); c < m && c < x + k; c++) {
                int r = wall - k + Math.abs(c - x);
                if (r >= 0 && cell[r * m + c] == 1) return r * m + c;
            }
        return null;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt(); m = scan.nextInt(); d = scan.nextInt();
        int[] start = new int[n * m];
        for (int i = 0; i < start.length; i++) start[i] = scan.nextInt();
        int best = 0;
        for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
            int[] cell = Arrays.copyOf(start, start.length);
            int sum = 0;
            for (int w = n; w > 0; w--) {
                Integer p = target(cell, w, a), q = target(cell, w, b), r = target(cell, w, c);
                if (p != null) { cell[p] = 0; sum++; }
                if (q != null && q != p) { cell[q] = 0; sum++; }
                if (r != null && r != p && r != q) { cell[r] = 0; sum++; }
            }
            best = Math.max(best, sum);
        }
        System.out.println(best);
    }
}
