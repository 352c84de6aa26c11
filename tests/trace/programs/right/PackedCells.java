import java.util.*;
import java.util.stream.*;

// Placements are bit masks, a cell is one number, and the wall moves instead of the enemies.
public class PackedCells {
    private final int n, m, d;
    private final Set<Integer> start = new TreeSet<>();

    PackedCells(Scanner in) {
        this(in.nextInt(), in.nextInt(), in.nextInt());
        for (int cell = 0; cell < n * m; cell++) if (in.nextInt() == 1) start.add(cell);
    }

    PackedCells(int n, int m, int d) {
        this.n = n;
        this.m = m;
        this.d = d;
    }

    private int distance(int cell, int wall, int archer) {
        return wall - cell / m + Math.abs(cell % m - archer);
    }

    private Optional<Integer> aim(Set<Integer> alive, int wall, int archer) {
        return alive.stream()
                .filter(cell -> cell / m < wall && distance(cell, wall, archer) <= d)
                .min(Comparator.<Integer>comparingInt(cell -> distance(cell, wall, archer))
                        .thenComparing(cell -> cell % m));
    }

    private long play(int mask) {
        Set<Integer> alive = new HashSet<>(start);
        int wall = n;
        do {
            List<Integer> shot = new ArrayList<>();
            for (int archer = 0; archer < m; archer++)
                if ((mask >> archer & 1) == 1) aim(alive, wall, archer).ifPresent(shot::add);
            for (Integer cell : shot) alive.remove(cell);
        } while (--wall > 0);
        return start.size() - alive.size();
    }

    public static void main(String[] args) {
        PackedCells game = new PackedCells(new Scanner(System.in));
        List<Long> scores = IntStream.range(0, 1 << game.m)
                .filter(mask -> Integer.bitCount(mask) == 3)
                .mapToObj(game::play)
                .collect(Collectors.toList());
        System.out.println(Collections.max(scores));
    }
} // no line break follows