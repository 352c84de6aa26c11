// The search tests nx > 0, so it never steps sideways or upward into the first column.
#include <bits/stdc++.h>
using namespace std;
#define FOR(i, a, b) for (int i = a; i < b; i++)
int n, m, d, A[15][15], B[15][15], dx[] = {-1, 0, 1}, dy[] = {0, -1, 0}, none;
int *bfs(int sy, int sx) {
    vector<pair<int, int>> q{{sy, sx}};
    bool v[15][15] = {};
    v[sy][sx] = 1;
    FOR(h, 0, (int)q.size()) {
        auto [y, x] = q[h];
        if (sy - y + abs(sx - x) >= d) break;
        if (B[y][x]) return &B[y][x];
        FOR(k, 0, 3) {
            int ny = y + dy[k], nx = x + dx[k];
            if (ny >= 0 && nx > 0 && nx < m && !v[ny][nx]) v[ny][nx] = 1, q.push_back({ny, nx});
        }
    }
    return &none;
}
int main() {
    cin >> n >> m >> d;
    FOR(i, 0, n) FOR(j, 0, m) cin >> A[i][j];
    int ans = 0;
    FOR(a, 0, m) FOR(b, a + 1, m) FOR(c, b + 1, m) {
        memcpy(B, A, sizeof A);
        int s = 0;
        for (int y = n; y--;) for (int *p : {bfs(y, a), bfs(y, b), bfs(y, c)}) s += *p, *p = 0;
        ans = max(ans, s);
    }
    cout << ans;
}
