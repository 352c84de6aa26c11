// Neither the board nor the score is reset between placements.
// diagnosis: counts-every-enemy
#include <cstdio>
#include <cstdlib>
int n, m, d, map[15][15], archer[3], score, answer;
void play() {
    for (int w = n; w > 0; w--) {
        int *hit[3] = {};
        for (int k = 0; k < 3; k++) {
            int near = d + 1;
            for (int x = 0; x < m; x++) for (int y = 0; y < w; y++) {
                int len = w - y + abs(x - archer[k]);
                if (map[y][x] && len < near) near = len, hit[k] = &map[y][x];
            }
        }
        for (int *p : hit) if (p && *p) *p = 0, score++;
    }
    if (score > answer) answer = score;
}
void choose(int k, int from) {
    if (k == 3) return play();
    for (archer[k] = from; archer[k] < m; archer[k]++) choose(k + 1, archer[k] + 1);
}
int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int y = 0; y < n; y++) for (int x = 0; x < m; x++) scanf("%d", &map[y][x]);
    choose(0, 0);
    printf("%d\n", answer);
}
