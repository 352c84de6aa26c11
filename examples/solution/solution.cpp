#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <utility>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
using Cell = pair<int, int>;

const Cell NOBODY = {-1, -1};
int n, m, d;

// Nearest first, then from the left, so the first enemy met is the target.
Cell aim(const Grid &grid, int wall, int archer) {
    for (int distance = 1; distance <= d; distance++) {
        for (int column = archer - distance + 1; column < archer + distance; column++) {
            int row = wall - distance + abs(column - archer);
            if (row >= 0 && column >= 0 && column < m && grid[row][column] == 1)
                return {row, column};
        }
    }
    return NOBODY;
}

// The grid is passed by value, so every game has a copy of its own.
int play(Grid grid, const vector<int> &archers) {
    int kills = 0;
    // The wall moves up, which is the same as the enemies moving down.
    for (int wall = n; wall > 0; wall--) {
        // All three aim before anyone dies. A set holds a shared target once.
        set<Cell> targets;
        for (int archer : archers) {
            Cell target = aim(grid, wall, archer);
            if (target != NOBODY) targets.insert(target);
        }
        for (Cell target : targets) {
            grid[target.first][target.second] = 0;
            kills++;
        }
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    Grid board(n, vector<int>(m));
    for (auto &row : board)
        for (int &cell : row) cin >> cell;

    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++)
                best = max(best, play(board, {a, b, c}));
    cout << best << '\n';
}
