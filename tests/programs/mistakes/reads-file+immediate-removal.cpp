// Reads input.txt instead of standard input, and removes each victim at once.
// diagnosis: reads-file+immediate-removal
#include <cstdio>
#include <cstdlib>
#include <cstring>
int N, M, D, in[15][15], used[15][15];
int shot(int w, int x) {
    for (int k = 1; k <= D; k++)
        for (int j = 0; j < M; j++) {
            int i = w - k + abs(j - x);
            if (i >= 0 && i < w && in[i][j] && !used[i][j]) return used[i][j] = 1;
        }
    return 0;
}
int main() {
    freopen("input.txt", "r", stdin);
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &in[i][j]);
    int sol = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        memset(used, 0, sizeof used);
        int sum = 0;
        for (int w = N; w > 0; w--) { sum += shot(w, a); sum += shot(w, b); sum += shot(w, c); }
        if (sum > sol) sol = sum;
    }
    printf("%d\n", sol);
}
