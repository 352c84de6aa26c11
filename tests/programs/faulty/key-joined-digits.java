// Dead enemies are keyed by row and column joined without a separator, so (1, 11) and (11, 1) collide.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] head = br.readLine().split(" ");
        int n = Integer.parseInt(head[0]), m = Integer.parseInt(head[1]), d = Integer.parseInt(head[2]);
        String[][] map = new String[n][];
        for (int i = 0; i < n; i++) map[i] = br.readLine().split(" ");
        int answer = 0;
        for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
            HashSet<String> killed = new HashSet<>();
            for (int w = n; w > 0; w--) {
                ArrayList<String> turn = new ArrayList<>();
                for (int x : new int[] {a, b, c}) {
                    outer:
                    for (int k = 1; k <= d; k++)
                        for (int j = 0; j < m; j++) {
                            int i = w - k + Math.abs(j - x);
                            if (i < 0 || i >= w || map[i][j].equals("0") || killed.contains(i + "" + j)) continue;
                            turn.add(i + "" + j);
                            break outer;
                        }
                }
                killed.addAll(turn);
            }
            answer = Math.max(answer, killed.size());
        }
        System.out.println(answer);
    }
}
