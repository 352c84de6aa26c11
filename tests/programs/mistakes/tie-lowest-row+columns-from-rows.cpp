// Ties go to the lowest row, then the leftmost, and the archers' columns are drawn from N.
// diagnosis: tie-lowest-row+columns-from-rows
#include <bits/stdc++.h>
using namespace std;
int n, m, d, a[16][16], t[16][16];
int *look(int w, int x) {
    int *p = &t[15][15], low = d + 1; // 빈 칸
    for (int i = w - 1; i >= 0; i--)
        for (int j = 0; j < m; j++)
            if (t[i][j] && w - i + abs(x - j) < low) low = w - i + abs(x - j), p = &t[i][j];
    return p;
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> a[i][j];
    int ret = 0, k = min(n, m);
    for (int x = 0; x < k; x++) for (int y = x + 1; y < k; y++) for (int z = y + 1; z < k; z++) {
        memcpy(t, a, sizeof t);
        int cnt = 0;
        for (int w = n; w; w--)
            for (int *p : {look(w, x), look(w, y), look(w, z)}) cnt += exchange(*p, 0);
        ret = max(ret, cnt);
    }
    cout << ret << "\n";
}
