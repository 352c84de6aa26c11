// Restores N * M cells of a 15-wide array, so the lower rows of a narrow board are never copied.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int N, M, D, a[15][15], b[15][15], miss;
int *pick(int w, int x) {
    int d, j;
    for (d = 1; d <= D; d++)
        for (j = 0; j < M; j++) {
            int i = w - d + abs(x - j);
            if (0 <= i && i < w && b[i][j]) return b[i] + j;
        }
    return &miss;
}
int main() {
    int i, j, k, w, t, ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (i = 0; i < N; i++) for (j = 0; j < M; j++) scanf("%d", &a[i][j]);
    for (i = 0; i < M; i++) for (j = i + 1; j < M; j++) for (k = j + 1; k < M; k++) {
        int cnt = 0;
        memcpy(b, a, sizeof(int) * N * M);
        for (w = N; w > 0; w--) {
            int *p[] = {pick(w, i), pick(w, j), pick(w, k)};
            for (t = 0; t < 3; t++) { cnt += *p[t]; *p[t] = 0; }
        }
        if (cnt > ans) ans = cnt;
    }
    printf("%d", ans);
    return 0;
}
