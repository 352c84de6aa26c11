// Right: a plain scan, with the wall moving up.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int n, m, d, map[15][15], tmp[15][15];
int play(int *pos) {
    int kill = 0;
    memcpy(tmp, map, sizeof(map));
    for (int wall = n; wall > 0; wall--) {
        int tr[3] = {-1, -1, -1}, tc[3] = {0};
        for (int k = 0; k < 3; k++) {
            int best = d + 1;
            for (int c = 0; c < m; c++) // 왼쪽 열부터
                for (int r = 0; r < wall; r++) {
                    int dist = wall - r + abs(c - pos[k]);
                    if (tmp[r][c] && dist < best) best = dist, tr[k] = r, tc[k] = c;
                }
        }
        for (int k = 0; k < 3; k++)
            if (tr[k] >= 0 && tmp[tr[k]][tc[k]]) tmp[tr[k]][tc[k]] = 0, kill++;
    }
    return kill;
}
int main(void) {
    int ans = 0, p[3];
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (p[0] = 0; p[0] < m; p[0]++)
        for (p[1] = p[0] + 1; p[1] < m; p[1]++)
            for (p[2] = p[1] + 1; p[2] < m; p[2]++) {
                int k = play(p);
                if (k > ans) ans = k;
            }
    printf("%d\n", ans);
    return 0;
}
