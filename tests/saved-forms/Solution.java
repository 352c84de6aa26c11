// Right, inside a practice site's template: it reads a file, expects a count and numbers its answers.
// Model-written test data. The other saved forms are derived from tests/programs/right by tests/judge.
import java.io.FileInputStream;
import java.util.*;

class Solution {
    public static void main(String args[]) throws Exception {
        System.setIn(new FileInputStream("res/input.txt"));
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            int N = sc.nextInt(), M = sc.nextInt(), D = sc.nextInt(), answer = 0;
            List<int[]> enemies = new ArrayList<>();
            for (int r = 0; r < N; r++)
                for (int c = 0; c < M; c++)
                    if (sc.nextInt() == 1) enemies.add(new int[] {r, c});
            for (int a = 0; a < M; a++)
                for (int b = a + 1; b < M; b++)
                    for (int c = b + 1; c < M; c++) answer = Math.max(answer, play(enemies, N, D, a, b, c));
            System.out.println("#" + test_case + " " + answer);
        }
    }

    static int play(List<int[]> enemies, int N, int D, int... archers) {
        Set<int[]> dead = new HashSet<>();
        for (int wall = N; wall > 0; wall--) {
            List<int[]> hit = new ArrayList<>();
            for (int a : archers) {
                int[] target = null;
                int best = (D + 1) * 100;
                for (int[] e : enemies) {
                    int key = (wall - e[0] + Math.abs(e[1] - a)) * 100 + e[1];
                    if (e[0] < wall && key < best && !dead.contains(e)) { best = key; target = e; }
                }
                if (target != null) hit.add(target);
            }
            dead.addAll(hit);
        }
        return dead.size();
    }
}
