// The range is tested on rows and columns separately, so it is a square rather than a diamond.
#include <bits/stdc++.h>
using namespace std;
int n, m, d;
array<array<int, 15>, 15> base;
int defend(int mask) {
    auto g = base;
    int total = 0;
    for (int w = n; w > 0; w--) {
        auto snap = g;
        for (int a = 0; a < m; a++) {
            if (!(mask & (1 << a))) continue;
            int low = INT_MAX, y = 0, x = 0;
            for (int j = max(0, a - d + 1); j < min(m, a + d); j++)
                for (int i = max(0, w - d); i < w; i++)
                    if (snap[i][j] && w - i + abs(a - j) < low) low = w - i + abs(a - j), y = i, x = j;
            if (low != INT_MAX && g[y][x]) g[y][x] = 0, total++;
        }
    }
    return total;
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> base[i][j];
    int ans = 0;
    for (int s = 0; s < (1 << m); s++) if (__builtin_popcount(s) == 3) ans = max(ans, defend(s));
    cout << ans;
}
