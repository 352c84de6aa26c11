// Each victim is removed at once, and archers may share a cell.
// diagnosis: immediate-removal
#include <bits/stdc++.h>
using namespace std;
int n, m, d, a[15][15], b[15][15], pos[3], ans;
void go(int idx, int from) {
    if (idx < 3) {
        for (int i = from; i < m; i++) pos[idx] = i, go(idx + 1, i);
        return;
    }
    memcpy(b, a, sizeof a);
    int cnt = 0;
    for (int w = n; w > 0; w--)
        for (int p : pos) {
            int mn = d + 1, y = -1, x = -1;
            for (int j = 0; j < m; j++)
                for (int i = 0; i < w; i++)
                    if (b[i][j] && w - i + abs(j - p) < mn) mn = w - i + abs(j - p), y = i, x = j;
            if (y != -1) b[y][x] = 0, cnt++;
        }
    ans = max(ans, cnt);
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> a[i][j];
    go(0, 0);
    cout << ans;
}
