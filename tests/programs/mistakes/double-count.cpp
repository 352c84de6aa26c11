// Scores a point per arrow, so a shared target counts twice.
// diagnosis: double-count
#include <bits/stdc++.h>
using namespace std;
int n, m, d, ori[17][17], arr[17][17], mx;
vector<int> v;
void run() {
    memcpy(arr, ori, sizeof(ori));
    int cnt = 0;
    for (int line = n + 1; line > 1; line--) {
        vector<pair<int, int>> del;
        for (int x : v) {
            vector<tuple<int, int, int>> c;
            for (int i = 1; i < line; i++) for (int j = 1; j <= m; j++)
                if (arr[i][j] && line - i + abs(x - j) <= d) c.emplace_back(line - i + abs(x - j), j, i);
            if (c.empty()) continue;
            auto [dist, j, i] = *min_element(c.begin(), c.end());
            del.push_back({i, j});
        }
        for (auto p : del) arr[p.first][p.second] = 0;
        cnt += del.size();
    }
    mx = max(mx, cnt);
}
void dfs(int s) {
    if (v.size() == 3) return run();
    for (int i = s; i <= m; i++) v.push_back(i), dfs(i + 1), v.pop_back();
}
int main() {
    cin >> n >> m >> d;
    for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) cin >> ori[i][j];
    dfs(1);
    cout << mx;
}
