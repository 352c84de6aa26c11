// Right: a breadth-first search for each archer. The tests plant slips in it.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

int n, m, d, board[15][15];
bool dead[15][15], seen[15][15];

pair<int, int> aim(int wall, int archer) {
    const int dr[] = {0, -1, 0}, dc[] = {-1, 0, 1};
    for (auto &row : seen) fill(row, row + 15, false);
    queue<pair<int, int>> cells;
    cells.push({wall - 1, archer});
    while (!cells.empty()) {
        int r, c;
        r = cells.front().first, c = cells.front().second;
        cells.pop();
        if (wall - r + abs(c - archer) > d) continue;
        if (board[r][c] && !dead[r][c]) return {r, c};
        for (int way = 0; way < 3; way++) {
            int nr = r + dr[way], nc = c + dc[way];
            if (nr < 0 || nc < 0 || nc >= m || seen[nr][nc]) continue;
            seen[nr][nc] = true;
            cells.push({nr, nc});
        }
    }
    return {-1, -1};
}

int play(const int *archers) {
    int kills = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) dead[r][c] = false;
    int wall = n;
    do {
        pair<int, int> targets[3];
        for (int a = 0; a < 3; a++) targets[a] = aim(wall, archers[a]);
        for (auto target : targets)
            if (target.first < 0) continue;
            else if (!dead[target.first][target.second]) dead[target.first][target.second] = true, kills++;
    } while (--wall > 0);
    return kills;
}

int main() {
    int best = 0, archers[3] = {};
    cin >> n >> m >> d;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    for (archers[0] = 0; archers[0] < m; archers[0]++)
        for (archers[1] = archers[0] + 1; archers[1] < m; archers[1]++)
            for (archers[2] = archers[1] + 1; archers[2] < m; archers[2]++) best = max(best, play(archers));
    cout << best << '\n';
}
