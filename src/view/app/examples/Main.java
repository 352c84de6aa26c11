import java.util.*;

public class Main {
    static int n, m, d;
    static int[][] board;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        board = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                board[r][c] = in.nextInt();

        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    best = Math.max(best, play(new int[] {a, b, c}));
        System.out.println(best);
    }

    static int play(int[] archers) {
        int[][] grid = new int[n][];
        for (int r = 0; r < n; r++) grid[r] = board[r].clone();
        int kills = 0;
        for (int wall = n; wall > 0; wall--) {
            List<int[]> targets = new ArrayList<>();
            for (int archer : archers) {
                int[] target = aim(grid, wall, archer);
                if (target != null) targets.add(target);
            }
            for (int[] target : targets) {
                if (grid[target[0]][target[1]] == 1) kills++;
                grid[target[0]][target[1]] = 0;
            }
        }
        return kills;
    }

    static int[] aim(int[][] grid, int wall, int archer) {
        int[] target = null;
        int nearest = Integer.MAX_VALUE;
        for (int c = 0; c < m; c++) {
            for (int r = 0; r < wall; r++) {
                int distance = wall - r + Math.abs(c - archer);
                if (grid[r][c] == 0 || distance > d) continue;
                if (distance <= nearest) {
                    nearest = distance;
                    target = new int[] {r, c};
                }
            }
        }
        return target;
    }
}
