// The best score starts at -1 and is updated only on a kill, so an empty board prints -1.
#include <iostream>
#include <map>
#include <set>
using namespace std;
int N, M, D, answer = -1;
set<pair<int, int>> initial;
void run(int a, int b, int c) {
    auto live = initial;
    int kills = 0;
    for (int w = N; w > 0; w--) {
        set<pair<int, int>> shot;
        for (int x : {a, b, c}) {
            map<pair<int, int>, int> cand;
            for (auto [r, col] : live) if (r < w && w - r + abs(col - x) <= D) cand[{w - r + abs(col - x), col}] = r;
            if (!cand.empty()) shot.insert({cand.begin()->second, cand.begin()->first.second});
        }
        for (auto &e : shot) live.erase(e), answer = max(answer, ++kills);
    }
}
int main() {
    cin >> N >> M >> D;
    for (int r = 0; r < N; r++) for (int c = 0; c < M; c++) { int v; cin >> v; if (v) initial.insert({r, c}); }
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) run(a, b, c);
    cout << answer;
}
