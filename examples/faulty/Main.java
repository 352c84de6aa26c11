// The classic slip of the priority-queue method: each game copies the list, but not its enemies.
// diagnosis: shared-enemies
import java.util.*;

public class Main {
    static class Enemy {
        int r, c, d;
        boolean dead;
        Enemy(int r, int c) { this.r = r; this.c = c; }
    }

    static int N, M, D;
    static List<Enemy> enemies = new ArrayList<>();

    static int play(int[] archers) {
        List<Enemy> list = new ArrayList<>(enemies);
        // The fix: list.replaceAll(e -> new Enemy(e.r, e.c));
        int count = 0;
        while (!list.isEmpty()) {
            for (int a : archers) {
                PriorityQueue<Enemy> pq = new PriorityQueue<>((x, y) -> x.d == y.d ? x.c - y.c : x.d - y.d);
                for (Enemy e : list) {
                    e.d = N - e.r + Math.abs(a - e.c);
                    if (e.d <= D) pq.offer(e);
                }
                if (!pq.isEmpty()) pq.poll().dead = true;
            }
            // 죽은 적 정리, 남은 적 이동
            for (Iterator<Enemy> it = list.iterator(); it.hasNext();) {
                Enemy e = it.next();
                if (e.dead) { it.remove(); count++; }
                else if (e.r == N - 1) it.remove();
                else e.r++;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (sc.nextInt() == 1) enemies.add(new Enemy(r, c));
        int max = 0;
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++) max = Math.max(max, play(new int[] {i, j, k}));
        System.out.println(max);
    }
}
