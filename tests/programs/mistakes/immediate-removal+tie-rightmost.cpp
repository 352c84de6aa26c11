// Removes each victim at once, and ties go to the rightmost.
// diagnosis: immediate-removal+tie-rightmost
#include <bits/stdc++.h>
using namespace std;
int n, m, d;
set<pair<int, int>> enemies; // (열, 행)
int main() {
    cin >> n >> m >> d;
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) {
        int v; cin >> v;
        if (v) enemies.insert({c, r});
    }
    string sel = "111" + string(m - 3, '0');
    size_t ans = 0;
    do {
        auto s = enemies;
        for (int w = n; w > 0; w--) for (int a = 0; a < m; a++) {
            if (sel[a] == '0') continue;
            int lim = d;
            pair<int, int> t{-1, -1};
            for (auto [c, r] : s)
                if (r < w && w - r + abs(c - a) <= lim) lim = w - r + abs(c - a), t = {c, r};
            s.erase(t);
        }
        ans = max(ans, enemies.size() - s.size());
    } while (prev_permutation(sel.begin(), sel.end()));
    cout << ans;
}
