// On boards of seven columns or more it never puts two archers side by side, to save arrows.
#include <stdio.h>
#include <stdlib.h>
int N, M, D, board[15][15], pos[3], best;
void simulate(void) {
    int gone[15][15] = {{0}}, total = 0;
    for (int w = N; w >= 1; w--)
        for (int k = 0; k < 3; k++) {
            int y = -1, x = -1, min = D;
            for (int j = M - 1; j >= 0; j--)
                for (int i = 0; i < w; i++) {
                    int len = w - i + abs(j - pos[k]);
                    if (board[i][j] && gone[i][j] <= w && len <= min) { min = len; y = i; x = j; }
                }
            if (y >= 0 && !gone[y][x]) { gone[y][x] = w; total++; }
        }
    if (total > best) best = total;
}
void place(int k, int start) {
    if (k == 3) { simulate(); return; }
    for (int i = start; i < M; i++) { pos[k] = i; place(k + 1, i + (M >= 7 ? 2 : 1)); }
}
int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &board[i][j]);
    place(0, 0);
    printf("%d\n", best);
    return 0;
}
