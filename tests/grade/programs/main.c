#include <stdio.h>
#include "field.h"

int main(void) {
    int best = 0;
    scanf("%d %d %d", &n, &m, &range);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &map[r][c]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int kills = play((int[]){a, b, c});
                if (kills > best) best = kills;
            }
    printf("%d\n", best);
    return 0;
}
