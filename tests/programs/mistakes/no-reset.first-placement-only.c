// The enemies march off the only copy of the board, so only the first placement sees any.
// diagnosis: no-reset
#include <stdio.h>
#include <stdlib.h>
int N, M, D, map[16][16];
int *find(int x) {
    for (int d = 1; d <= D; d++)
        for (int j = 0; j < M; j++) {
            int i = N - d + abs(j - x);
            if (i >= 0 && i < N && map[i][j]) return &map[i][j];
        }
    return NULL;
}
int main() {
    int max = 0;
    scanf("%d%d%d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) scanf("%d", &map[i / M][i % M]);
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        int cnt = 0;
        for (int t = 0; t < N; t++) {
            int *p[3] = {find(a), find(b), find(c)};
            for (int k = 0; k < 3; k++) if (p[k] && *p[k]) { *p[k] = 0; cnt++; }
            for (int i = N - 1; i >= 0; i--) /* 적 이동 */
                for (int j = 0; j < M; j++) map[i][j] = i ? map[i - 1][j] : 0;
        }
        if (cnt > max) max = cnt;
    }
    printf("%d\n", max);
    return 0;
}
