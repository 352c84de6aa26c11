// Victims are erased by index in ascending order, so each erase shifts the later ones onto the wrong enemy.
#include <bits/stdc++.h>
using namespace std;
struct P { int r, c; };
int N, M, D;
int sim(vector<P> v, vector<int> ar) {
    int res = 0;
    while (v.size()) {
        set<size_t> idx;
        for (int a : ar) {
            auto len = [&](P p) { return N - p.r + abs(p.c - a); };
            auto it = min_element(v.begin(), v.end(), [&](P p, P q) { return len(p) != len(q) ? len(p) < len(q) : p.c < q.c; });
            if (len(*it) <= D) idx.insert(it - v.begin());
        }
        res += idx.size();
        for (size_t i : idx) if (i < v.size()) v.erase(v.begin() + i);
        for (P &p : v) p.r++;
        while (v.size() && v.back().r == N) v.pop_back();
    }
    return res;
}
int main() {
    cin >> N >> M >> D;
    vector<P> v;
    for (int r = 0; r < N; r++) for (int c = 0, x; c < M; c++) { cin >> x; if (x) v.push_back({r, c}); }
    int ans = 0;
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) ans = max(ans, sim(v, {a, b, c}));
    cout << ans;
}
