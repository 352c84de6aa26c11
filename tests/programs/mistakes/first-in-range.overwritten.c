// The nearest distance is never updated, so the last enemy in range of a scan from the bottom wins.
// diagnosis: first-in-range
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int N, M, D, in[16][16], a[16][16];
int *aim(int wall, int x) {
    int nearest = D, *target = NULL;
    for (int r = wall - 1; r >= 0; r--) for (int c = 0; c < M; c++)
        if (a[r][c] && wall - r + abs(c - x) <= nearest) target = &a[r][c];
    return target;
}
int play(int x, int y, int z) {
    int cnt = 0;
    memcpy(a, in, sizeof a);
    for (int wall = N; wall > 0; wall--) {
        int *t[3] = {aim(wall, x), aim(wall, y), aim(wall, z)};
        for (int i = 0; i < 3; i++) if (t[i] && *t[i]) *t[i] = 0, cnt++;
    }
    return cnt;
}
int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &in[i][j]);
    int best = 0;
    for (int i = 0; i < M; i++) for (int j = i + 1; j < M; j++) for (int k = j + 1; k < M; k++) {
        int got = play(i, j, k);
        if (got > best) best = got;
    }
    printf("%d\n", best);
    return 0;
}
