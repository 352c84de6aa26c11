// Takes the leftmost enemy in range in the lowest row that has one.
// diagnosis: row-before-distance
#include <algorithm>
#include <iostream>
using namespace std;
int N, M, D, src[225], cur[225];
int pick(int wall, int x) {
    for (int r = wall - 1; r >= 0; r--) // 가까운 줄부터
        for (int c = 0; c < M; c++)
            if (cur[r * M + c] && wall - r + abs(c - x) <= D) return r * M + c;
    return -1;
}
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N * M; i++) cin >> src[i];
    int answer = 0;
    for (int a = 0; a < M - 2; a++) for (int b = a + 1; b < M - 1; b++) for (int c = b + 1; c < M; c++) {
        copy(src, src + 225, cur);
        int score = 0;
        for (int wall = N; wall > 0; wall--)
            for (int t : {pick(wall, a), pick(wall, b), pick(wall, c)})
                if (t >= 0 && cur[t]) cur[t] = 0, score++;
        answer = max(answer, score);
    }
    cout << answer << endl;
}
