// Like tie-rightmost, but its masks also stop at 4096, so columns past the twelfth are never manned.
#include <bits/stdc++.h>
using namespace std;
int N, M, D, G[15][15];
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> G[i][j];
    int ans = 0;
    for (int s = 0; s < min(1 << M, 4096); s++) {
        if (__builtin_popcount(s) != 3) continue;
        int at[15][15] = {}, cnt = 0;
        for (int w = N; w > 0; w--)
            for (int a = 0; a < M; a++) {
                if (~s >> a & 1) continue;
                int low = D, *p = nullptr;
                for (int j = 0; j < M; j++)
                    for (int i = 0; i < w; i++)
                        if (G[i][j] && at[i][j] <= w && w - i + abs(j - a) <= low) low = w - i + abs(j - a), p = &at[i][j];
                if (p && !*p) *p = w, cnt++;
            }
        ans = max(ans, cnt);
    }
    cout << ans << '\n';
}
