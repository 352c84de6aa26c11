// An archer that finds nothing keeps its target from the previous turn, and scores it again.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int n, m, d, org[225], map[225];
int game(int *x) {
    int t[3] = {-1, -1, -1}, score = 0;
    memcpy(map, org, sizeof org);
    for (int w = n; w > 0; w--) {
        for (int k = 0; k < 3; k++) {
            int min = d + 1;
            for (int c = 0; c < m; c++) for (int r = 0; r < w; r++)
                if (map[r * m + c] && w - r + abs(c - x[k]) < min) min = w - r + abs(c - x[k]), t[k] = r * m + c;
        }
        for (int k = 0; k < 3; k++) {
            if (t[k] < 0 || (k > 0 && t[k] == t[0]) || (k > 1 && t[k] == t[1])) continue;
            map[t[k]] = 0;
            score++;
        }
    }
    return score;
}
int main() {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", org + i);
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
        int s = game((int[]){a, b, c});
        if (s > ans) ans = s;
    }
    printf("%d", ans);
    return 0;
}
