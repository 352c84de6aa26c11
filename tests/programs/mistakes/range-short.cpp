// Tests distance < D, so it reaches D - 1.
// diagnosis: range-short
#include <bits/stdc++.h>
using namespace std;
struct Enemy { int y, x; bool alive; };
int N, M, D;
int game(vector<Enemy> e, array<int, 3> archers) {
    int killed = 0;
    for (int t = 0; t < N; t++) {
        vector<Enemy *> shot;
        for (int a : archers) {
            Enemy *p = nullptr;
            auto key = [&](Enemy &v) { return make_pair(N - v.y + abs(v.x - a), v.x); };
            for (auto &v : e)
                if (v.alive && key(v).first < D && (!p || key(v) < key(*p))) p = &v;
            if (p) shot.push_back(p);
        }
        for (auto p : shot) killed += p->alive, p->alive = false;
        for (auto &v : e) if (++v.y == N) v.alive = false;
    }
    return killed;
}
int main() {
    cin >> N >> M >> D;
    vector<Enemy> e;
    for (int i = 0, v; i < N * M; i++) { cin >> v; if (v) e.push_back({i / M, i % M, true}); }
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++)
        ans = max(ans, game(e, {a, b, c}));
    cout << ans;
}
