// Scans from the bottom row, so among equally near enemies it takes the lowest, then the leftmost.
// diagnosis: tie-lowest-row
#include <bits/stdc++.h>
using namespace std;
int N, M, D;
int simulate(vector<vector<int>> v, vector<int> archer) {
    int kill = 0;
    for (; !v.empty(); v.pop_back()) {
        int h = v.size();
        set<pair<int, int>> target;
        for (int a : archer) {
            int near = D + 1;
            pair<int, int> p;
            for (int i = h - 1; i >= 0; i--)
                for (int j = 0; j < M; j++)
                    if (v[i][j] && h - i + abs(a - j) < near) near = h - i + abs(a - j), p = {i, j};
            if (near <= D) target.insert(p);
        }
        for (auto [i, j] : target) v[i][j] = 0, kill++;
    }
    return kill;
}
int main() {
    cin >> N >> M >> D;
    vector<vector<int>> v(N, vector<int>(M));
    for (auto &r : v) for (auto &x : r) cin >> x;
    int res = 0;
    for (int i = 0; i < M; i++) for (int j = i + 1; j < M; j++) for (int k = j + 1; k < M; k++)
        res = max(res, simulate(v, {i, j, k}));
    cout << res << "\n";
}
