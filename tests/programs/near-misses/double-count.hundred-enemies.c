// Like double-count, but it also keeps only the first 100 enemies.
#include <stdio.h>
#include <stdlib.h>
#define CAP 100
int n, m, d, cnt, R[CAP], C[CAP];
int play(int *x) {
    int dead[CAP] = {0}, score = 0;
    for (int w = n; w > 0; w--) {
        int hit[3], h = 0;
        for (int k = 0; k < 3; k++) {
            int key = (d + 1) * 16, who = -1;
            for (int i = 0; i < cnt; i++) {
                int v = (w - R[i] + abs(C[i] - x[k])) * 16 + C[i];
                if (!dead[i] && R[i] < w && v < key) key = v, who = i;
            }
            if (who >= 0) hit[h++] = who;
        }
        for (score += h; h--;) dead[hit[h]] = 1;
    }
    return score;
}
int main(void) {
    int v, ans = 0, x[3];
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) { scanf("%d", &v); if (v && cnt < CAP) R[cnt] = i / m, C[cnt++] = i % m; }
    for (x[0] = 0; x[0] < m; x[0]++) for (x[1] = x[0] + 1; x[1] < m; x[1]++) for (x[2] = x[1] + 1; x[2] < m; x[2]++)
        if ((v = play(x)) > ans) ans = v;
    printf("%d\n", ans);
    return 0;
}
