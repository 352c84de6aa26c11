// Measures in a straight line cut to an integer (ties go to the leftmost, then the lowest).
// diagnosis: euclidean-distance
#include <cmath>
#include <cstring>
#include <iostream>
using namespace std;
int N, M, D, MAP[15][15], C_MAP[15][15], Answer;
int Dist(int x, int y, int xx, int yy) { return sqrt((x - xx) * (x - xx) + (y - yy) * (y - yy)); }
int Target(int Wall, int Pos) {
    int Min = D + 1, Idx = -1;
    for (int j = 0; j < M; j++)
        for (int i = Wall - 1; i >= 0; i--)
            if (C_MAP[i][j] && Dist(i, j, Wall, Pos) < Min) Min = Dist(i, j, Wall, Pos), Idx = i * 15 + j;
    return Idx;
}
int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> MAP[i][j];
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        memcpy(C_MAP, MAP, sizeof(MAP));
        int Kill = 0;
        for (int w = N; w > 0; w--) {
            int T[3] = {Target(w, a), Target(w, b), Target(w, c)};
            for (int t : T) if (t != -1 && C_MAP[t / 15][t % 15]) C_MAP[t / 15][t % 15] = 0, Kill++;
        }
        if (Kill > Answer) Answer = Kill;
    }
    cout << Answer << endl;
}
