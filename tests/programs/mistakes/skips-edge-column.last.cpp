// The third archer's loop stops one short, so nobody ever stands in the last column.
// diagnosis: skips-edge-column
#include <iostream>
#include <vector>
using namespace std;
int N, M, D;
int target(const vector<int> &v, int wall, int x) {
    for (int k = 1; k <= D; k++)
        for (int s = 1 - k; s < k; s++) {
            int r = wall - k + abs(s), c = x + s;
            if (r >= 0 && c >= 0 && c < M && v[r * M + c]) return r * M + c;
        }
    return -1;
}
int main() {
    cin >> N >> M >> D;
    vector<int> board(N * M);
    for (int &x : board) cin >> x;
    int ans = 0;
    for (int i = 0; i < M - 2; i++)
        for (int j = i + 1; j < M - 1; j++)
            for (int k = j + 1; k < M - 1; k++) {
                vector<int> v = board;
                int cnt = 0;
                for (int w = N; w > 0; w--)
                    for (int t : {target(v, w, i), target(v, w, j), target(v, w, k)})
                        if (t != -1 && v[t]) v[t] = 0, cnt++;
                if (ans < cnt) ans = cnt;
            }
    cout << ans << "\n";
}
