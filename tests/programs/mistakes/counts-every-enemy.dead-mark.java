// Positions are restored between placements but the dead mark is not.
// diagnosis: counts-every-enemy
import java.util.*;

public class Main {
    static class Mob { int startY, y, x; boolean dead; }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt(), M = sc.nextInt(), D = sc.nextInt(), best = 0;
        List<Mob> mobs = new ArrayList<>();
        for (int i = 0; i < N * M; i++)
            if (sc.nextInt() == 1) { Mob e = new Mob(); e.startY = i / M; e.x = i % M; mobs.add(e); }
        for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
            for (Mob e : mobs) e.y = e.startY; // 초기화
            List<Mob> live = new ArrayList<>(mobs);
            int score = 0;
            while (!live.isEmpty()) {
                for (int p : new int[] {a, b, c}) {
                    Mob t = Collections.min(live, Comparator.comparingInt(e -> (N - e.y + Math.abs(e.x - p)) * 100 + e.x));
                    if (N - t.y + Math.abs(t.x - p) <= D) t.dead = true;
                }
                for (int i = live.size() - 1; i >= 0; i--) {
                    Mob e = live.get(i);
                    if (e.dead) score++;
                    if (e.dead || ++e.y == N) live.remove(i);
                }
            }
            best = Math.max(best, score);
        }
        System.out.println(best);
    }
}
