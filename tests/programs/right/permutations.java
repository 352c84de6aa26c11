// Right, although it tries permutations of the archers rather than combinations.
import java.util.*;

public class Main {
    static int n, m, d, max;
    static int[][] arr;
    static int[] sel = new int[3];
    static boolean[] used = new boolean[15];

    static int find(boolean[] dead, int row, int col) {
        for (int k = 1; k <= d; k++)
            for (int j = Math.max(0, col - k + 1); j < Math.min(m, col + k); j++) {
                int i = row - k + Math.abs(j - col);
                if (i >= 0 && arr[i][j] == 1 && !dead[i * m + j]) return i * m + j;
            }
        return -1;
    }

    static void perm(int depth) {
        if (depth == 3) {
            boolean[] dead = new boolean[n * m];
            int sum = 0;
            for (int row = n; row > 0; row--)
                for (int t : new int[] {find(dead, row, sel[0]), find(dead, row, sel[1]), find(dead, row, sel[2])})
                    if (t >= 0 && !dead[t]) { dead[t] = true; sum++; }
            max = Math.max(max, sum);
            return;
        }
        for (int i = 0; i < m; i++) {
            if (used[i]) continue;
            used[i] = true; sel[depth] = i;
            perm(depth + 1);
            used[i] = false;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); m = sc.nextInt(); d = sc.nextInt();
        arr = new int[n][m];
        for (int[] row : arr) for (int j = 0; j < m; j++) row[j] = sc.nextInt();
        perm(0);
        System.out.println(max);
    }
}
