// Draws the archers' columns from N instead of M, and indexes outside the board when N > M.
// diagnosis: columns-from-rows
import java.util.*;

public class Main {
    static int N, M, D;
    static int[][] map;
    static int[] dr = {0, -1, 0}, dc = {-1, 0, 1};

    static int bfs(int row, int col, Set<Integer> dead) {
        boolean[][] visited = new boolean[N][M];
        Queue<int[]> q = new ArrayDeque<>();
        visited[row][col] = true;
        q.add(new int[] {row, col, 1});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (map[p[0]][p[1]] == 1 && !dead.contains(p[0] * M + p[1])) return p[0] * M + p[1];
            for (int k = 0; k < 3 && p[2] < D; k++) {
                int r = p[0] + dr[k], c = p[1] + dc[k];
                if (r < 0 || c < 0 || c >= M || visited[r][c]) continue;
                visited[r][c] = true;
                q.add(new int[] {r, c, p[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) map[i][j] = sc.nextInt();
        int result = 0;
        for (int a = 0; a < N; a++) for (int b = a + 1; b < N; b++) for (int c = b + 1; c < N; c++) {
            Set<Integer> dead = new HashSet<>();
            for (int r = N - 1; r >= 0; r--) dead.addAll(List.of(bfs(r, a, dead), bfs(r, b, dead), bfs(r, c, dead)));
            dead.remove(-1);
            result = Math.max(result, dead.size());
        }
        System.out.println(result);
    }
}
