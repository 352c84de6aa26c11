// The logic is right, but the answer is returned to main and never printed.
// diagnosis: no-output
#include <bits/stdc++.h>
using namespace std;
int N, M, D, A[15][15];
int solution() {
    int answer = 0;
    for (int s = 7; s < 1 << M; s++) if (bitset<15>(s).count() == 3) {
        set<pair<int, int>> dead;
        for (int w = N; w; w--) {
            auto old = dead;
            for (int a = 0; a < M; a++) if (s >> a & 1) {
                bool done = false;
                for (int k = 1; k <= D && !done; k++) for (int c = 0; c < M && !done; c++) {
                    int r = w - k + abs(c - a);
                    if (r >= 0 && r < w && A[r][c] && !old.count({r, c})) dead.insert({r, c}), done = true;
                }
            }
        }
        answer = max(answer, (int)dead.size());
    }
    return answer;
}
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> A[i][j];
    solution();
}
