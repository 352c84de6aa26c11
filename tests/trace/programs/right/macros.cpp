// Loops are macros, arrays have run-time sizes, and one test reads like a template.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) (v).begin(), (v).end()
#define Y first
#define X second
#ifdef LOCAL
#define debug(x) cerr << #x << (x) << endl
#else
#define debug(x)
#endif
typedef long long ll;

constexpr int twice(int x) { return 2 * x; }
const int SIDE = twice(8);
const int dy[] = {0, -1, 0}, dx[] = {-1, 0, 1};
int N, M, D;

int main() {
    ios::sync_with_stdio(false);
    cin >> N >> M >> D;
    int origin[N][M];
    rep(i, N) rep(j, M) cin >> origin[i][j];
    vector<bool> stands(M);
    fill(stands.begin(), stands.begin() + 3, true);
    ll answer = -1;
    do {
        int field[SIDE][SIDE];
        rep(i, N) memcpy(field[i], origin[i], sizeof(int) * M);
        auto search = [&](int wall, int from) -> pair<int, int> {
            const int AREA = SIDE * SIDE;
            static bool seen[AREA];
            memset(seen, 0, sizeof seen);
            queue<tuple<int, int, int>> open;
            open.emplace(wall - 1, from, 1);
            while (open.size()) {
                auto [y, x, steps] = open.front();
                open.pop();
                if (field[y][x]) return {y, x};
                if (steps < D) rep(k, 3) {
                    int ny = y + dy[k], nx = x + dx[k];
                    if (ny < wall && ny > -1 && nx < M && nx > -1 && !seen[ny * SIDE + nx]) {
                        seen[ny * SIDE + nx] = true;
                        open.emplace(ny, nx, steps + 1);
                    }
                }
            }
            return {-1, -1};
        };
        ll score = 0;
        for (int wall = N; wall; wall--) {
            vector<pair<int, int>> targets;
            rep(x, M) if (stands[x]) targets.push_back(search(wall, x));
            sort(all(targets));
            for (const auto &target : targets)
                if (target.Y >= 0 && field[target.Y][target.X]) field[target.Y][target.X] = 0, score++;
            debug(score);
        }
        if (answer < 0 || score > answer) answer = score;
    } while (prev_permutation(all(stands)));
    cout << answer << endl;
}
