// Right, although it never compares columns: a search that goes left, up, right meets the leftmost first.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;
int n, m, d, dy[] = {0, -1, 0}, dx[] = {-1, 0, 1};
vector<vector<int>> origin, g;
void bfs(int y0, int x0, set<pair<int, int>> &out) {
    int dist[15][15] = {};
    queue<pair<int, int>> q;
    q.push({y0, x0});
    dist[y0][x0] = 1;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        if (dist[y][x] > d) return;
        if (g[y][x]) { out.insert({y, x}); return; }
        for (int k = 0; k < 3; k++) { // 좌, 상, 우
            int ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || nx >= m || dist[ny][nx]) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
}
int main() {
    cin >> n >> m >> d;
    origin.assign(n, vector<int>(m));
    for (auto &row : origin) for (int &v : row) cin >> v;
    int ret = 0;
    for (int i = 0; i < m; i++) for (int j = i + 1; j < m; j++) for (int k = j + 1; k < m; k++) {
        g = origin;
        int cnt = 0;
        for (int y = n - 1; y >= 0; y--) {
            set<pair<int, int>> s;
            for (int x : {i, j, k}) bfs(y, x, s);
            for (auto p : s) g[p.first][p.second] = 0, cnt++;
        }
        ret = max(ret, cnt);
    }
    cout << ret << endl;
}
