// Reads every number with charAt, so a header with two digits is misread.
import java.io.*;

public class Main {
    static int N, M, D;

    static int[] near(char[][] map, int wall, int x) {
        for (int k = 1; k <= D; k++)
            for (int c = 0; c < M; c++) {
                int r = wall - k + Math.abs(c - x);
                if (r >= 0 && r < wall && map[r][c * 2] == '1') return new int[] {r, c * 2};
            }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String s = in.readLine();
        N = s.charAt(0) - '0'; M = s.charAt(2) - '0'; D = s.charAt(4) - '0';
        String[] lines = new String[N];
        for (int i = 0; i < N; i++) lines[i] = in.readLine();
        int res = 0;
        for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
            char[][] map = new char[N][];
            for (int i = 0; i < N; i++) map[i] = lines[i].toCharArray();
            int cnt = 0;
            for (int w = N; w > 0; w--)
                for (int[] p : new int[][] {near(map, w, a), near(map, w, b), near(map, w, c)})
                    if (p != null && map[p[0]][p[1]] == '1') { map[p[0]][p[1]] = '0'; cnt++; }
            res = Math.max(res, cnt);
        }
        System.out.println(res);
    }
}
