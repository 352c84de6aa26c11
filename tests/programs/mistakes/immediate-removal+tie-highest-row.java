// Removes each victim at once, and ties go to the first enemy in reading order.
// diagnosis: immediate-removal+tie-highest-row
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), d = sc.nextInt();
        List<int[]> all = new ArrayList<>();
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) if (sc.nextInt() == 1) all.add(new int[] {i, j});
        int max = 0;
        for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
            List<int[]> list = new ArrayList<>(all);
            for (int wall = n; wall > 0; wall--)
                for (int x : new int[] {a, b, c}) {
                    int min = d + 1;
                    int[] target = null;
                    for (int[] e : list) {
                        int dist = wall - e[0] + Math.abs(e[1] - x);
                        if (e[0] < wall && dist < min) { min = dist; target = e; }
                    }
                    list.remove(target);
                }
            max = Math.max(max, all.size() - list.size());
        }
        System.out.print(max);
    }
}
