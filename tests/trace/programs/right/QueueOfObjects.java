package week7;

import java.io.*;
import java.util.*;

// Enemies are objects in a list, archers are permuted, and the score is who did not get through.
public class QueueOfObjects {
    static class Unit {
        int y, x;
        Unit(int y, int x) { this.y = y; this.x = x; }
    }

    static class Enemy extends Unit implements Comparable<Enemy> {
        int distance;
        boolean dead;
        Enemy(Unit from) { super(from.y, from.x); }
        void die() { dead = true; }

        @Override
        public int compareTo(Enemy other) {
            return distance != other.distance ? distance - other.distance : x - other.x;
        }
    }

    static final byte ARCHERS = 1 + 2;
    static int rows, columns, range, fewest = Integer.MAX_VALUE;
    static List<Unit> army = new ArrayList<>();
    static Deque<Integer> chosen = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int test = 1; test <= cases; test++) {
            int[] head = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
            rows = head[0];
            columns = head[1];
            range = head[2];
            for (int y = 1; y <= rows; y++) {
                StringTokenizer cells = new StringTokenizer(in.readLine());
                for (int x = 1; x <= columns; x++)
                    switch (cells.nextToken()) {
                        case "1": army.add(new Unit(y, x)); break;
                        default:
                    }
            }
            choose();
            System.out.println("#" + test + " " + (army.size() - fewest));
        }
        System.exit(0);
    }

    static void choose() {
        if (chosen.size() == ARCHERS) {
            fewest = Math.min(fewest, breaches());
            return;
        }
        for (int x = 1; x <= columns; x++) {
            if (chosen.contains(x)) continue;
            chosen.push(x);
            choose();
            chosen.pop();
        }
    }

    static int breaches() {
        LinkedList<Enemy> field = new LinkedList<>();
        army.forEach(unit -> field.add(new Enemy(unit)));
        int through = 0;
        while (!field.isEmpty()) {
            for (int archer : chosen) {
                PriorityQueue<Enemy> near = new PriorityQueue<>();
                for (Enemy enemy : field) {
                    enemy.distance = rows + 1 - enemy.y + Math.abs(enemy.x - archer);
                    if (enemy.distance <= range) near.offer(enemy);
                }
                if (!near.isEmpty()) near.peek().die();
            }
            for (Iterator<Enemy> each = field.iterator(); each.hasNext(); ) {
                Enemy enemy = each.next();
                if (enemy.dead) each.remove();
                else if (++enemy.y > rows) {
                    each.remove();
                    through++;
                }
            }
        }
        return through;
    }
}
