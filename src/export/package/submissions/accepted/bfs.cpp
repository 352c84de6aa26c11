// Each archer searches breadth first: left, up, right. That order meets the leftmost nearest enemy first.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;
using Grid = std::vector<std::vector<int>>;

int n, m, d;

void aim(const Grid &grid, int archer, std::set<Cell> &targets) {
    Grid distance(n, std::vector<int>(m, 0));
    std::queue<Cell> queue;
    auto visit = [&](int row, int column, int steps) {
        if (row < 0 || column < 0 || column >= m || steps > d || distance[row][column]) return;
        distance[row][column] = steps;
        queue.push({row, column});
    };
    for (visit(n - 1, archer, 1); !queue.empty(); queue.pop()) {
        int row = queue.front().first, column = queue.front().second;
        if (grid[row][column]) {
            targets.insert({row, column});
            return;
        }
        int steps = distance[row][column] + 1;
        visit(row, column - 1, steps);
        visit(row - 1, column, steps);
        visit(row, column + 1, steps);
    }
}

int play(Grid grid, const std::vector<int> &archers) {
    int kills = 0;
    for (int turn = 0; turn < n; turn++) {
        std::set<Cell> targets;
        for (int archer : archers) aim(grid, archer, targets);
        for (Cell target : targets) grid[target.first][target.second] = 0;
        kills += targets.size();
        grid.pop_back();
        grid.insert(grid.begin(), std::vector<int>(m, 0));
    }
    return kills;
}

int main() {
    std::cin >> n >> m >> d;
    Grid grid(n, std::vector<int>(m));
    for (auto &row : grid)
        for (int &cell : row) std::cin >> cell;
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = std::max(best, play(grid, {a, b, c}));
    std::cout << best << '\n';
}
