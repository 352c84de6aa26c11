// Right: a priority queue per archer.
import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static int[][] map;
    static int[] archer = new int[3];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        comb(0, 0);
        System.out.println(answer);
    }

    // 궁수 자리 조합
    static void comb(int cnt, int start) {
        if (cnt == 3) { answer = Math.max(answer, game()); return; }
        for (int i = start; i < M; i++) { archer[cnt] = i; comb(cnt + 1, i + 1); }
    }

    static int game() {
        boolean[][] dead = new boolean[N][M];
        int kill = 0;
        for (int wall = N; wall > 0; wall--) {
            List<int[]> targets = new ArrayList<>();
            for (int a : archer) {
                PriorityQueue<int[]> pq = new PriorityQueue<>((x, y) -> x[0] != y[0] ? x[0] - y[0] : x[2] - y[2]);
                for (int r = 0; r < wall; r++)
                    for (int c = 0; c < M; c++) {
                        int d = wall - r + Math.abs(a - c);
                        if (map[r][c] == 1 && !dead[r][c] && d <= D) pq.add(new int[] {d, r, c});
                    }
                if (!pq.isEmpty()) targets.add(pq.poll());
            }
            for (int[] t : targets)
                if (!dead[t[1]][t[2]]) { dead[t[1]][t[2]] = true; kill++; }
        }
        return kill;
    }
}
