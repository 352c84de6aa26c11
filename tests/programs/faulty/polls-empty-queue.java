// The search loops until it passes the range, so it polls an empty queue when the board runs out first.
import java.util.*;

public class Main {
    static int R, C, D;

    static int search(int[] map, int x) {
        int[] dist = new int[R * C];
        Queue<Integer> q = new LinkedList<>();
        q.offer((R - 1) * C + x);
        dist[q.peek()] = 1;
        while (true) {
            int p = q.poll();
            if (dist[p] > D) return -1;
            if (map[p] == 1) return p;
            for (int np : new int[] {p % C > 0 ? p - 1 : -1, p - C, p % C < C - 1 ? p + 1 : -1})
                if (np >= 0 && dist[np] == 0) { dist[np] = dist[p] + 1; q.offer(np); }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt(); C = sc.nextInt(); D = sc.nextInt();
        int[] origin = new int[R * C];
        Arrays.setAll(origin, i -> sc.nextInt());
        int max = 0;
        for (int a = 0; a < C; a++) for (int b = a + 1; b < C; b++) for (int c = b + 1; c < C; c++) {
            int[] map = origin.clone();
            int kill = 0;
            for (int turn = 0; turn < R; turn++) {
                for (int p : new int[] {search(map, a), search(map, b), search(map, c)})
                    if (p >= 0) { kill += map[p]; map[p] = 0; }
                System.arraycopy(map, 0, map, C, (R - 1) * C);
                Arrays.fill(map, 0, C, 0);
            }
            max = Math.max(max, kill);
        }
        System.out.println(max);
    }
}
