package homework;

import java.util.Scanner;

public class Castle {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), d = in.nextInt(), best = 0;
        int[][] map = new int[n][m];
        for (int[] row : map) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) best = Math.max(best, new Field(map, d).play(a, b, c));
        System.out.println(best);
    }
}
