#include <stdlib.h>

static int n, m, range, map[15][15];

static int play(const int archers[3]) {
    int shot_at[15][15] = {{0}}, kills = 0;
    for (int wall = n; wall > 0; wall--)
        for (int i = 0; i < 3; i++)
            for (int d = 1, found = 0; d <= range && !found; d++)
                for (int c = 0; c < m && !found; c++) {
                    int r = wall - d + abs(c - archers[i]);
                    if (r < 0 || r >= wall || !map[r][c] || shot_at[r][c] > wall) continue;
                    kills += !shot_at[r][c];
                    shot_at[r][c] = wall;
                    found = 1;
                }
    return kills;
}
