// An archer with no target breaks out of the loop, so the archers to its right lose their shot.
#include <iostream>
#include <vector>
using namespace std;
int row, col, range_, ans;
vector<vector<int>> mapp;
void start(vector<vector<int>> v, int p0, int p1, int p2) {
    int point = 0;
    for (int line = row; line > 0; line--) {
        vector<pair<int, int>> list;
        for (int p : {p0, p1, p2}) {
            int ty = -1, tx = -1, td = 1e9;
            for (int x = 0; x < col; x++) for (int y = 0; y < line; y++)
                if (v[y][x] == 1 && td > line - y + abs(x - p)) ty = y, tx = x, td = line - y + abs(x - p);
            if (td > range_) break;
            list.push_back(make_pair(ty, tx));
        }
        for (auto &e : list) { point += v[e.first][e.second]; v[e.first][e.second] = 0; }
    }
    if (point > ans) ans = point;
}
int main() {
    cin >> row >> col >> range_;
    mapp.resize(row, vector<int>(col));
    for (int y = 0; y < row; y++) for (int x = 0; x < col; x++) cin >> mapp[y][x];
    for (int i = 0; i < col; i++) for (int j = i + 1; j < col; j++) for (int k = j + 1; k < col; k++) start(mapp, i, j, k);
    cout << ans << endl;
}
