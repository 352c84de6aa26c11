// The nearest distance starts at 10, so an enemy exactly 10 away is never chosen.
#include <bits/stdc++.h>
using namespace std;
const int MAX_D = 10;
int n, m, d;
vector<pair<int, int>> foes;
int play(vector<int> xs) {
    vector<char> dead(foes.size());
    for (int w = n; w > 0; w--) {
        vector<int> hit;
        for (int x : xs) {
            int best = MAX_D, who = -1;
            for (size_t i = 0; i < foes.size(); i++) {
                int len = w - foes[i].second + abs(foes[i].first - x);
                if (!dead[i] && foes[i].second < w && len <= d && len < best) best = len, who = i;
            }
            if (who != -1) hit.push_back(who);
        }
        for (int i : hit) dead[i] = 1;
    }
    return count(dead.begin(), dead.end(), 1);
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0, v; i < n * m && cin >> v; i++) if (v) foes.emplace_back(i % m, i / m);
    sort(foes.begin(), foes.end());
    int ans = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) ans = max(ans, play({a, b, c}));
    cout << ans << endl;
}
