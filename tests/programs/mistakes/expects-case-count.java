// The logic is right, but it reads a number of test cases first.
// diagnosis: expects-case-count
import java.util.*;

public class Main {
    static int N, M, D;

    static int aim(int[] map, int wall, int x) {
        int min = D + 1, at = -1;
        for (int c = 0; c < M; c++)
            for (int r = 0; r < wall; r++)
                if (map[r * M + c] == 1 && wall - r + Math.abs(c - x) < min) { min = wall - r + Math.abs(c - x); at = r * M + c; }
        return at;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int tc = 1; tc <= T; tc++) {
            N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
            int[] input = new int[N * M];
            for (int i = 0; i < N * M; i++) input[i] = sc.nextInt();
            int ans = 0;
            for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
                int[] map = input.clone();
                int cnt = 0;
                for (int w = N; w > 0; w--)
                    for (int t : new int[] {aim(map, w, a), aim(map, w, b), aim(map, w, c)})
                        if (t >= 0 && map[t] == 1) { map[t] = 0; cnt++; }
                ans = Math.max(ans, cnt);
            }
            System.out.println(ans);
        }
    }
}
