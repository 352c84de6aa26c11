// Right, although archers may share a cell: that never changes the answer.
#include <cstdio>
#include <cstdlib>
#include <cstring>
int N, M, D, A[16][16], B[16][16], ans;
int *aim(int w, int x) {
    for (int d = 1; d <= D; d++)
        for (int c = 0; c < M; c++) {
            int r = w - d + abs(c - x);
            if (r >= 0 && r < w && B[r][c]) return &B[r][c];
        }
    return nullptr;
}
int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    for (int a = 0; a < M; a++)
        for (int b = a; b < M; b++)
            for (int c = b; c < M; c++) {
                memcpy(B, A, sizeof A);
                int s = 0;
                for (int w = N; w; w--) {
                    int *t[] = {aim(w, a), aim(w, b), aim(w, c)};
                    for (int *p : t)
                        if (p && *p) *p = 0, s++;
                }
                if (s > ans) ans = s;
            }
    printf("%d", ans);
}
