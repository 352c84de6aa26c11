// The recursion starts at 1 on a board indexed from 0, so nobody ever stands in the first column.
// diagnosis: skips-edge-column
import java.util.*;

public class Main {
    static int H, W, range, ans;
    static int[][] grid;
    static List<Integer> chosen = new ArrayList<>();

    static void subset(int idx) {
        if (chosen.size() == 3) { fight(); return; }
        if (idx == W) return;
        chosen.add(idx);
        subset(idx + 1);
        chosen.remove(chosen.size() - 1);
        subset(idx + 1);
    }

    static void fight() {
        Set<Integer> dead = new HashSet<>();
        for (int w = H; w > 0; w--) {
            Set<Integer> now = new HashSet<>();
            for (int x : chosen) {
                int key = 999999;
                for (int r = 0; r < w; r++) for (int c = 0; c < W; c++)
                    if (grid[r][c] == 1 && !dead.contains(c * 100 + r)) key = Math.min(key, (w - r + Math.abs(c - x)) * 10000 + c * 100 + r);
                if (key / 10000 <= range) now.add(key % 10000);
            }
            dead.addAll(now);
        }
        ans = Math.max(ans, dead.size());
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        H = sc.nextInt(); W = sc.nextInt(); range = sc.nextInt();
        grid = new int[H][W];
        for (int[] g : grid) for (int c = 0; c < W; c++) g[c] = sc.nextInt();
        subset(1);
        System.out.println(ans);
    }
}
