// The board shifts down, and the bounds check of the search leaves out its row 0.
// diagnosis: skips-top-row
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int N, M, D, in[16][16], a[16][16];
int *aim(int x) {
    for (int d = 1; d <= D; d++) for (int dx = 1 - d; dx < d; dx++) {
        int r = N - d + abs(dx), c = x + dx;
        if (r > 0 && c >= 0 && c < M && a[r][c]) return &a[r][c];
    }
    return NULL;
}
int play(int x, int y, int z) {
    int cnt = 0;
    memcpy(a, in, sizeof a);
    for (int turn = 0; turn < N; turn++) {
        int *t[3] = {aim(x), aim(y), aim(z)};
        for (int i = 0; i < 3; i++) if (t[i] && *t[i]) *t[i] = 0, cnt++;
        memmove(a[1], a[0], sizeof a[0] * (N - 1));
        memset(a[0], 0, sizeof a[0]);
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
