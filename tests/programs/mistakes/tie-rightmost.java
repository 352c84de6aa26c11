// Compares with <= while scanning left to right, so ties go to the rightmost.
// diagnosis: tie-rightmost
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), d = in.nextInt(), ans = 0;
        int[][] map = new int[n][m];
        for (int[] row : map) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        for (int bit = 0; bit < 1 << m; bit++) {
            if (Integer.bitCount(bit) != 3) continue;
            int[][] when = new int[n][m]; // 죽은 턴의 성 위치
            int cnt = 0;
            for (int w = n; w > 0; w--)
                for (int a = 0; a < m; a++) {
                    if ((bit & 1 << a) == 0) continue;
                    int min = d, y = -1, x = -1;
                    for (int j = 0; j < m; j++)
                        for (int i = 0; i < w; i++) {
                            int dist = w - i + Math.abs(j - a);
                            if (map[i][j] == 1 && when[i][j] <= w && dist <= min) { min = dist; y = i; x = j; }
                        }
                    if (y >= 0 && when[y][x] == 0) { when[y][x] = w; cnt++; }
                }
            ans = Math.max(ans, cnt);
        }
        System.out.println(ans);
    }
}
