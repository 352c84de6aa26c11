// The archers are written into row N of a 15-row array, which crashes when N is 15.
import java.util.*;

public class Main {
    static int[][] map = new int[15][15];
    static int N, M, D, max;

    static void set(int start, int left) {
        if (left == 0) { max = Math.max(max, war()); return; }
        for (int c = start; c < M; c++) { map[N][c] = 2; set(c + 1, left - 1); map[N][c] = 0; }
    }

    static int war() {
        int[][] hitAt = new int[N][M];
        int cnt = 0;
        for (int w = N; w > 0; w--)
            for (int a = 0; a < M; a++) {
                boolean ready = map[N][a] == 2; // 2 = 궁수
                for (int k = 1; k <= D && ready; k++)
                    for (int c = 0; c < M && ready; c++) {
                        int r = w - k + Math.abs(c - a);
                        if (r < 0 || r >= w || map[r][c] != 1 || hitAt[r][c] > w) continue;
                        if (hitAt[r][c] == 0) cnt++;
                        hitAt[r][c] = w;
                        ready = false;
                    }
            }
        return cnt;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        for (int r = 0; r < N; r++) for (int c = 0; c < M; c++) map[r][c] = sc.nextInt();
        set(0, 3);
        System.out.println(max);
    }
}
