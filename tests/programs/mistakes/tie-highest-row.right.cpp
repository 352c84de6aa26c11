// A max-heap with the column left unnegated sends ties to the highest row, then the rightmost.
// diagnosis: tie-highest-row
#include <bits/stdc++.h>
using namespace std;
int n, m, d, board[20][20];
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> board[i][j];
    int best = 0;
    for (int mask = 0; mask < 1 << m; mask++) {
        if (__builtin_popcount(mask) != 3) continue;
        bitset<400> dead;
        for (int w = n; w >= 1; w--) {
            auto next = dead;
            for (int a = 0; a < m; a++) if (mask >> a & 1) {
                priority_queue<array<int, 3>> pq;
                for (int i = 0; i < w; i++) for (int j = 0; j < m; j++) {
                    int dist = w - i + abs(j - a);
                    if (board[i][j] && !dead[i * 20 + j] && dist <= d) pq.push({-dist, -i, j});
                }
                if (pq.size()) next[-pq.top()[1] * 20 + pq.top()[2]] = 1;
            }
            dead = next;
        }
        best = max(best, (int)dead.count());
    }
    cout << best;
}
