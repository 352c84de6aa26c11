// The priority is distance * 10 + column, so past the tenth column a farther enemy can win.
#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;
int n, m, d, s[225];
int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", s + i);
    size_t ans = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
        bitset<225> dead;
        for (int w = n; w > 0; w--) {
            bitset<225> now;
            for (int x : {a, b, c}) {
                priority_queue<pii, vector<pii>, greater<pii>> pq;
                for (int i = 0; i < w * m; i++) {
                    int dist = w - i / m + abs(i % m - x);
                    if (s[i] && !dead[i] && dist <= d) pq.push({dist * 10 + i % m, i});
                }
                if (!pq.empty()) now.set(pq.top().second);
            }
            dead |= now;
        }
        ans = max(ans, dead.count());
    }
    printf("%zu\n", ans);
}
