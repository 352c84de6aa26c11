// The wall moves up, but the scan still covers every row.
// diagnosis: targets-past-wall
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int N, M, D, in[16][16], a[16][16];
int play(int x, int y, int z) {
    int pos[3] = {x, y, z}, cnt = 0;
    memcpy(a, in, sizeof a);
    for (int wall = N; wall > 0; wall--) {
        int *t[3] = {0};
        for (int i = 0; i < 3; i++) {
            int low = D + 1;
            for (int c = 0; c < M; c++) for (int r = 0; r < N; r++) {
                int d = abs(wall - r) + abs(c - pos[i]);
                if (a[r][c] && d < low) low = d, t[i] = &a[r][c];
            }
        }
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
