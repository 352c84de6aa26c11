// Right but too slow: the search has no visited marks, so it queues a cell once for every path to it.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;
struct Node { int y, x, dist; };
int n, m, d, dy[] = {0, -1, 0}, dx[] = {-1, 0, 1};
vector<vector<int>> origin, g;
void bfs(int y0, int x0, set<pair<int, int>> &out) {
    queue<Node> q;
    q.push({y0, x0, 1});
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.dist > d) return;
        if (g[now.y][now.x]) { out.insert({now.y, now.x}); return; }
        for (int k = 0; k < 3; k++) {
            int ny = now.y + dy[k], nx = now.x + dx[k];
            if (ny < 0 || nx < 0 || nx >= m) continue;
            q.push({ny, nx, now.dist + 1});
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
