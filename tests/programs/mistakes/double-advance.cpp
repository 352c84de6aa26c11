// Moves the enemies down and the wall up in the same turn.
// diagnosis: double-advance
#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int>> Grid;
int n, m, d;
int solve(Grid g, vector<int> hunters) {
    int res = 0;
    for (int castle = n; castle > 0; castle--) {
        Grid seen = g;
        for (int h : hunters) {
            int lo = d + 1, y = 0, x = 0;
            for (int j = 0; j < m; j++) for (int i = 0; i < castle; i++)
                if (seen[i][j] && castle - i + abs(j - h) < lo) lo = castle - i + abs(j - h), y = i, x = j;
            if (lo <= d) res += g[y][x], g[y][x] = 0;
        }
        g.pop_back(); // 적 내려오기
        g.insert(g.begin(), vector<int>(m));
    }
    return res;
}
int main() {
    cin >> n >> m >> d;
    Grid g(n, vector<int>(m));
    for (auto &r : g) for (auto &v : r) cin >> v;
    int ans = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++)
        ans = max(ans, solve(g, {a, b, c}));
    cout << ans;
}
