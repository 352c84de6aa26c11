// Victims are marked 2 and cleared only in the last D - 1 rows, so one shot at full height keeps drawing arrows for a turn.
#include <bits/stdc++.h>
using namespace std;
int N, M, D, o[15][15], t[15][15];
void mark(int w, int x) {
    for (int k = 1; k <= D; k++)
        for (int c = 0; c < M; c++) {
            int r = w - k + abs(c - x);
            if (r >= 0 && r < w && t[r][c] > 0) { t[r][c] = 2; return; }
        }
}
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> o[i][j];
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        memcpy(t, o, sizeof o);
        int cnt = 0;
        for (int w = N; w > 0; w--) {
            mark(w, a); mark(w, b); mark(w, c);
            for (int i = w - 1; i >= 0 && (i > w - D || i == w - 1); i--)
                for (int j = 0; j < M; j++) if (t[i][j] == 2) t[i][j] = 0, cnt++;
        }
        ans = max(ans, cnt);
    }
    cout << ans;
}
