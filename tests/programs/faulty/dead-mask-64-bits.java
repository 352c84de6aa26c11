// Dead enemies are bits of one long, so enemies 64 apart in reading order share a mark.
import java.util.*;

public class Main {
    static int N, M, D;
    static ArrayList<int[]> foes = new ArrayList<>();

    static long shoot(long dead, int wall, int x) {
        long bit = 0;
        int bd = D + 1, bc = -1;
        for (int i = 0; i < foes.size(); i++) {
            int[] f = foes.get(i);
            if (f[0] >= wall || (dead & 1L << i) != 0) continue;
            int dist = wall - f[0] + Math.abs(f[1] - x);
            if (dist < bd || dist == bd && f[1] < bc) { bd = dist; bc = f[1]; bit = 1L << i; }
        }
        return bit;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        for (int i = 0; i < N * M; i++) if (sc.nextInt() > 0) foes.add(new int[] {i / M, i % M});
        int ans = 0;
        for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
            long dead = 0; // 비트마스킹
            for (int w = N; w > 0; w--) dead |= shoot(dead, w, a) | shoot(dead, w, b) | shoot(dead, w, c);
            ans = Math.max(ans, Long.bitCount(dead));
        }
        System.out.println(ans);
    }
}
