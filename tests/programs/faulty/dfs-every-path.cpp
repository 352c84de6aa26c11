// A four-way depth-first search walks every path of length D, which takes exponential time.
#include <bits/stdc++.h>
using namespace std;
int n, m, d, a[15][15], b[15][15], wall;
int dy[] = {0, -1, 0, 1}, dx[] = {-1, 0, 1, 0};
array<int, 3> best;
void dfs(int y, int x, int len) {
    if (b[y][x]) { best = min(best, {len, x, y}); return; }
    if (len == d) return;
    for (int k = 0; k < 4; k++) {
        int ny = y + dy[k], nx = x + dx[k];
        if (ny >= 0 && ny < wall && nx >= 0 && nx < m) dfs(ny, nx, len + 1);
    }
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> a[i][j];
    int ans = 0;
    for (int i = 0; i < m; i++) for (int j = i + 1; j < m; j++) for (int k = j + 1; k < m; k++) {
        memcpy(b, a, sizeof a);
        int cnt = 0;
        for (wall = n; wall; wall--) {
            vector<array<int, 3>> v;
            for (int x : {i, j, k}) { best = {99, 0, 0}; dfs(wall - 1, x, 1); v.push_back(best); }
            for (auto [len, x, y] : v) if (len != 99 && b[y][x]) b[y][x] = 0, cnt++;
        }
        ans = max(ans, cnt);
    }
    cout << ans;
}
