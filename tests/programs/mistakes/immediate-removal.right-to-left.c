// Each victim is removed at once, and the loops put the rightmost archer first.
// diagnosis: immediate-removal
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int N, M, D, in[16][16], a[16][16];
int fire(int wall, int x) {
    for (int d = 1; d <= D; d++) for (int c = 0; c < M; c++) {
        int r = wall - (d - abs(c - x));
        if (r >= 0 && r < wall && a[r][c]) { a[r][c] = 0; return 1; }
    }
    return 0;
}
int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &in[i][j]);
    int best = 0;
    for (int i = 0; i < M; i++) for (int j = 0; j < i; j++) for (int k = 0; k < j; k++) {
        int got = 0;
        memcpy(a, in, sizeof a);
        for (int wall = N; wall > 0; wall--) {
            got += fire(wall, i);
            got += fire(wall, j);
            got += fire(wall, k);
        }
        if (got > best) best = got;
    }
    printf("%d\n", best);
    return 0;
}
