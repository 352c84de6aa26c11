// Plays each archer alone and unites their victims.
// diagnosis: solo-union
#include <bits/stdc++.h>
using namespace std;
int n, m, d, g[15][15];
bitset<225> solo[15]; // 열마다 잡는 적을 미리 계산
void shoot(int x, int wall) {
    for (int k = 1; k <= d; k++)
        for (int c = 0; c < m; c++) {
            int r = wall - k + abs(c - x);
            if (r < 0 || r >= wall || !g[r][c] || solo[x][r * m + c]) continue;
            solo[x][r * m + c] = true;
            return;
        }
}
int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> g[i][j];
    for (int x = 0; x < m; x++)
        for (int wall = n; wall > 0; wall--) shoot(x, wall);
    size_t ans = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++)
        ans = max(ans, (solo[a] | solo[b] | solo[c]).count());
    cout << ans << '\n';
}
