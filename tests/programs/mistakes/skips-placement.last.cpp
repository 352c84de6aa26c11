// A while loop in place of do-while skips the first permutation, the three rightmost columns.
// diagnosis: skips-placement
#include <bits/stdc++.h>
using namespace std;
int n, m, d, g[15][15];
int calc(const vector<int> &on) {
    int died[15][15] = {}, ret = 0;
    for (int t = 1; t <= n; t++)
        for (int a = 0; a < m; a++) {
            if (!on[a]) continue;
            int w = n - t + 1, lo = d + 1, *p = nullptr;
            for (int x = 0; x < m; x++) for (int y = 0; y < w; y++)
                if (g[y][x] && (!died[y][x] || died[y][x] == t) && w - y + abs(x - a) < lo)
                    lo = w - y + abs(x - a), p = &died[y][x];
            if (p && !*p) *p = t, ret++;
        }
    return ret;
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> g[i][j];
    vector<int> on(m);
    on[m - 1] = on[m - 2] = on[m - 3] = 1;
    int ans = m == 3 ? calc(on) : 0; // 경우가 하나뿐일 때
    while (next_permutation(on.begin(), on.end())) ans = max(ans, calc(on));
    cout << ans;
}
