#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n, m, d;
int board[15][15], grid[15][15];

int play(vector<int> archers) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) grid[r][c] = board[r][c];
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
        vector<pair<int, int>> targets;
        for (int archer : archers) {
            int nearest = 100, row = -1, column = -1;
            for (int c = 0; c < m; c++) {
                for (int r = 0; r < wall; r++) {
                    int distance = wall - r + abs(c - archer);
                    if (grid[r][c] == 1 && distance < nearest) {
                        nearest = distance;
                        row = r;
                        column = c;
                    }
                }
            }
            if (nearest < d) targets.push_back({row, column});
        }
        for (auto target : targets) {
            kills += grid[target.first][target.second];
            grid[target.first][target.second] = 0;
        }
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, play({a, b, c}));
    cout << best << endl;
}
