package homework;

class Field {
    final int[][] map;
    final int range;

    Field(int[][] start, int range) {
        this.map = java.util.Arrays.stream(start).map(int[]::clone).toArray(int[][]::new);
        this.range = range;
    }

    int[] aim(int wall, int archer) {
        for (int d = 1; d <= range; d++)
            for (int c = 0; c < map[0].length; c++) {
                int r = wall - d + Math.abs(c - archer);
                if (r >= 0 && r < wall && map[r][c] == 1) return new int[] {r, c};
            }
        return null;
    }

    int play(int a, int b, int c) {
        int kills = 0;
        for (int wall = map.length; wall > 0; wall--)
            for (int[] at : new int[][] {aim(wall, a), aim(wall, b), aim(wall, c)})
                if (at != null) {
                    kills += map[at[0]][at[1]];
                    map[at[0]][at[1]] = 0;
                }
        return kills;
    }
}
