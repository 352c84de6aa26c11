// Abandons a placement that is more than three kills behind the best one at half time.
#include <bits/stdc++.h>
using namespace std;
int n, m, d, best, bestHalf;
vector<string> raw;
void test(array<int, 3> xs) {
    auto g = raw;
    int kill = 0, half = 0;
    for (int w = n; w > 0; w--) {
        if (w == n / 2) {
            half = kill;
            if (half + 3 < bestHalf) return; // 가지치기
        }
        for (int x : xs) {
            char *p = nullptr;
            for (int k = 1; k <= d && !p; k++) for (int c = 0; c < m && !p; c++) {
                int r = w - k + abs(c - x);
                if (r >= 0 && r < w && g[r][c] != '0') p = &g[r][c];
            }
            if (p) *p = 'x';
        }
        for (auto &s : g) for (char &ch : s) if (ch == 'x') ch = '0', kill++;
    }
    if (kill > best) best = kill, bestHalf = half;
}
int main() {
    cin >> n >> m >> d;
    raw.assign(n, string(m, '0'));
    for (auto &s : raw) for (char &ch : s) cin >> ch;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) test({a, b, c});
    cout << best;
}
