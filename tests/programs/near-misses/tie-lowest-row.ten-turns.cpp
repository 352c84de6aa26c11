// Like tie-lowest-row, but it also plays at most ten turns, which shows past ten rows.
#include <bits/stdc++.h>
using namespace std;
const int TURNS = 10;
int n, m, d;
int choose(vector<int> &g, int w, int x) {
    int id = -1, low = d + 1;
    for (int r = w - 1; r >= 0; r--)
        for (int c = 0; c < m; c++)
            if (g[r * m + c] && w - r + abs(c - x) < low) low = w - r + abs(c - x), id = r * m + c;
    return id;
}
int main() {
    cin >> n >> m >> d;
    vector<int> first(n * m);
    for (int &v : first) cin >> v;
    int ans = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
        auto g = first;
        int s = 0;
        for (int t = 0; t < TURNS; t++)
            for (int i : {choose(g, n - t, a), choose(g, n - t, b), choose(g, n - t, c)})
                if (i >= 0 && g[i]) g[i] = 0, s++;
        ans = max(ans, s);
    }
    cout << ans;
}
