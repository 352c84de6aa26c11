// The global queue is not emptied after a hit, so the next search starts with the last one's cells.
#include <bits/stdc++.h>
using namespace std;
struct Node { int r, c, d; };
int N, M, D, src[15][15], cur[15][15];
queue<Node> q;
int bfs(int row, int col) {
    bool vis[15][15] = {};
    q.push({row, col, 1});
    while (!q.empty()) {
        Node p = q.front(); q.pop();
        if (p.r < 0 || p.r > row || p.c < 0 || p.c >= M || p.d > D || vis[p.r][p.c]) continue;
        vis[p.r][p.c] = true;
        if (cur[p.r][p.c]) return p.r * 15 + p.c;
        q.push({p.r, p.c - 1, p.d + 1});
        q.push({p.r - 1, p.c, p.d + 1});
        q.push({p.r, p.c + 1, p.d + 1});
    }
    return -1;
}
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> src[i][j];
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        memcpy(cur, src, sizeof src);
        int cnt = 0;
        for (int r = N - 1; r >= 0; r--)
            for (int t : set<int>{bfs(r, a), bfs(r, b), bfs(r, c)}) if (t >= 0) cur[t / 15][t % 15] = 0, cnt++;
        ans = max(ans, cnt);
    }
    cout << ans;
}
