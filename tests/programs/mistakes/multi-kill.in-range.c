// One arrow kills every enemy in range.
// diagnosis: multi-kill
#include <stdio.h>
#include <stdlib.h>
int n, m, d, field[15][15];
int count(int a, int b, int c) {
    int archer[3] = {a, b, c}, dead[15][15] = {0}, sum = 0;
    for (int wall = n; wall > 0; wall--)
        for (int k = 0; k < 3; k++)
            for (int i = 0; i < wall; i++)
                for (int j = 0; j < m; j++)
                    if (field[i][j] && !dead[i][j] && wall - i + abs(j - archer[k]) <= d) {
                        dead[i][j] = 1;
                        sum++;
                    }
    return sum;
}
int main(void) {
    int best = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", field[i] + j);
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
        int s = count(a, b, c);
        best = s > best ? s : best;
    }
    printf("%d", best);
    return 0;
}
