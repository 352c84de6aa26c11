// Right: a list of enemies that move down.
#include <bits/stdc++.h>
using namespace std;
int main() {
    int N, M, D, ans = 0;
    cin >> N >> M >> D;
    vector<pair<int, int>> enemy;
    for (int i = 0; i < N; i++)
        for (int j = 0, x; j < M; j++)
            if (cin >> x, x) enemy.push_back({i, j});
    vector<int> pick(M, 0);
    fill(pick.end() - 3, pick.end(), 1);
    do {
        auto cur = enemy;
        int cnt = 0;
        while (!cur.empty()) {
            set<int> hit;
            for (int a = 0; a < M; a++) {
                if (!pick[a]) continue;
                tuple<int, int, int> best{D + 1, -1, -1};
                for (int i = 0; i < (int)cur.size(); i++)
                    best = min(best, {N - cur[i].first + abs(cur[i].second - a), cur[i].second, i});
                if (get<2>(best) >= 0) hit.insert(get<2>(best));
            }
            cnt += hit.size();
            vector<pair<int, int>> nxt;
            for (int i = 0; i < (int)cur.size(); i++)
                if (!hit.count(i) && cur[i].first + 1 < N) nxt.push_back({cur[i].first + 1, cur[i].second});
            cur = nxt;
        }
        ans = max(ans, cnt);
    } while (next_permutation(pick.begin(), pick.end()));
    cout << ans << '\n';
}
