import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static int n, m, d;
    static int[][] board;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        board = new int[n][m];
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++)
                board[row][column] = in.nextInt();

        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    best = Math.max(best, play(new int[] {a, b, c}));
        System.out.println(best);
    }

    static int play(int[] archers) {
        int[][] grid = new int[n][];
        for (int row = 0; row < n; row++) grid[row] = board[row].clone();
        int kills = 0;
        // The wall moves up, which is the same as the enemies moving down.
        for (int wall = n; wall > 0; wall--) {
            // All three aim before anyone dies.
            List<int[]> targets = new ArrayList<>();
            for (int archer : archers) {
                int[] target = aim(grid, wall, archer);
                if (target != null) targets.add(target);
            }
            for (int[] target : targets) {
                // A shared target counts once.
                if (grid[target[0]][target[1]] == 1) {
                    grid[target[0]][target[1]] = 0;
                    kills++;
                }
            }
        }
        return kills;
    }

    // Nearest first, then from the left, so the first enemy met is the target.
    static int[] aim(int[][] grid, int wall, int archer) {
        for (int distance = 1; distance <= d; distance++) {
            for (int column = archer - distance + 1; column < archer + distance; column++) {
                int row = wall - distance + Math.abs(column - archer);
                if (row >= 0 && column >= 0 && column < m && grid[row][column] == 1)
                    return new int[] {row, column};
            }
        }
        return null;
    }
}
