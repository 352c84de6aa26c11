// The bounds check compares the column with N, so on a wide board the right-hand enemies are invisible.
#include <bits/stdc++.h>
using namespace std;
int N, M, D, board[20][20], work[20][20];
bool inside(int r, int c) { return r >= 0 && r < N && c >= 0 && c < N; }
void aim(int w, int x, vector<int *> &out) {
    for (int k = 0; k < D; k++)
        for (int s = -k; s <= k; s++) {
            int r = w - 1 - (k - abs(s)), c = x + s;
            if (inside(r, c) && work[r][c]) return out.push_back(&work[r][c]);
        }
}
int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M >> D;
    for (int r = 0; r < N; r++) for (int c = 0; c < M; c++) cin >> board[r][c];
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = 0; b < a; b++) for (int c = 0; c < b; c++) {
        memcpy(work, board, sizeof work);
        int cnt = 0;
        for (int w = N; w > 0; w--) {
            vector<int *> v;
            aim(w, a, v), aim(w, b, v), aim(w, c, v);
            for (int *p : v) if (*p) *p = 0, cnt++;
        }
        ans = max(ans, cnt);
    }
    cout << ans;
}
