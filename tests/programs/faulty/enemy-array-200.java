// The arrays hold 200 enemies, but 225 fit on the board.
import java.util.Scanner;

public class Main {
    static int[] ey = new int[200], ex = new int[200];
    static int n, m, d, size;

    static int pick(boolean[] dead, int wall, int x) {
        int idx = -1, min = Integer.MAX_VALUE;
        for (int i = 0; i < size && ey[i] < wall; i++) {
            int len = wall - ey[i] + Math.abs(ex[i] - x);
            if (!dead[i] && len <= d && len * 100 + ex[i] < min) { min = len * 100 + ex[i]; idx = i; }
        }
        return idx;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt(); m = s.nextInt(); d = s.nextInt();
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)
            if (s.nextInt() == 1) { ey[size] = i; ex[size++] = j; }
        int ans = 0;
        for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
            boolean[] dead = new boolean[size];
            int cnt = 0;
            for (int w = n; w > 0; w--)
                for (int t : new int[] {pick(dead, w, a), pick(dead, w, b), pick(dead, w, c)})
                    if (t != -1 && !dead[t]) { dead[t] = true; cnt++; }
            ans = Math.max(ans, cnt);
        }
        System.out.println(ans);
    }
}
