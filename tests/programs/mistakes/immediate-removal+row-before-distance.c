// Removes each victim at once, and takes the leftmost in range in the lowest row.
// diagnosis: immediate-removal+row-before-distance
#include <stdio.h>
#include <stdlib.h>
typedef struct { int cell[15][15]; } Map;
int N, M, D;
int attack(Map *p, int wall, int x) {
    for (int i = wall - 1; i >= 0; i--)
        for (int j = 0; j < M; j++)
            if (p->cell[i][j] == 1 && wall - i + abs(j - x) <= D) {
                p->cell[i][j] = 0;
                return 1;
            }
    return 0;
}
int main() {
    static Map first;
    int result = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &first.cell[i][j]);
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        Map now = first;
        int sum = 0;
        for (int w = N; w > 0; w--) {
            sum += attack(&now, w, a);
            sum += attack(&now, w, b);
            sum += attack(&now, w, c);
        }
        if (result < sum) result = sum;
    }
    printf("%d\n", result);
    return 0;
}
