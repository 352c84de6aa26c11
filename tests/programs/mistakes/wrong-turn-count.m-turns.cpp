// Plays M turns instead of N.
// diagnosis: wrong-turn-count
#include <bits/stdc++.h>
using namespace std;
int N, M, D;
deque<vector<int>> origin, dq;
pair<int, int> aim(int x) {
    for (int d = 1; d <= D; d++)
        for (int c = 0; c < M; c++) {
            int r = N - d + abs(c - x);
            if (0 <= r && r < N && dq[r][c]) return {r, c};
        }
    return {-1, -1};
}
int main() {
    cin >> N >> M >> D;
    origin.assign(N, vector<int>(M));
    for (auto &row : origin) for (int &x : row) cin >> x;
    int ans = 0;
    for (int i = 0; i < M; i++) for (int j = i + 1; j < M; j++) for (int k = j + 1; k < M; k++) {
        dq = origin;
        int sum = 0;
        for (int turn = 0; turn < M; turn++) {
            for (auto [r, c] : set{aim(i), aim(j), aim(k)})
                if (r != -1) dq[r][c] = 0, sum++;
            dq.pop_back();
            dq.emplace_front(M, 0);
        }
        ans = max(ans, sum);
    }
    cout << ans << '\n';
}
