// Moving the enemies down never clears the top row, so its enemies are duplicated.
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;
int N, M, D, input[15][15], field[15][15];
void down() {
    for (int i = N - 1; i > 0; i--)
        for (int j = 0; j < M; j++) field[i][j] = field[i - 1][j];
}
int attack(int a, int b, int c) {
    int mark[15][15] = {}, cnt = 0;
    for (int x : {a, b, c}) {
        int len = D + 1, *p = 0;
        for (int j = 0; j < M; j++) for (int i = 0; i < N; i++)
            if (field[i][j] && N - i + abs(j - x) < len) len = N - i + abs(j - x), p = &mark[i][j];
        if (p) *p = 1;
    }
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) if (mark[i][j]) field[i][j] = 0, cnt++;
    return cnt;
}
int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &input[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        memcpy(field, input, sizeof input);
        int sum = 0;
        for (int t = 0; t < N; t++) sum += attack(a, b, c), down();
        ans = max(ans, sum);
    }
    printf("%d", ans);
}
