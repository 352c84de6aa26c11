// Enemies are known by their place in a list, and each archer has statements of its own.
#include <cstdio>

int n, m, d, count, map[15][15], index[225][2];

int abs(int x) { return x < 0 ? -x : x; }

namespace wall {
class Battle {
    bool gone[225] = {};
    int turn = 0;

    int aim(int archer) const {
        int best = -1, nearest = d + 1;
        for (int i = 0; i < count; ++i) {
            int ahead = n - turn - index[i][0];
            if (gone[i] || ahead < 1) continue;
            int distance = ahead + abs(archer - index[i][1]);
            if (distance < nearest) nearest = distance, best = i;
        }
        return best;
    }

public:
    int kills = 0;
    void fight(int left, int middle, int right);
};

void Battle::fight(int left, int middle, int right) {
    for (; turn < n; ++turn) {
        int first = aim(left), second = aim(middle), third = aim(right);
        if (first != -1 && !gone[first]) {
            gone[first] = true;
            ++kills;
        }
        if (second != -1 && !gone[second]) {
            gone[second] = true;
            ++kills;
        }
        if (third != -1 && !gone[third]) {
            gone[third] = true;
            ++kills;
        }
    }
}
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < m; ++j) scanf("%d", &map[i][j]);
    for (int j = 0; j < m; ++j)
        for (int i = 0; i < n; ++i)
            if (map[i][j]) index[count][0] = i, index[count++][1] = j;
    int max = 0;
    for (int i = 0; i < m; ++i)
        for (int j = i + 1; j < m; ++j)
            for (int k = j + 1; k < m; ++k) {
                wall::Battle *battle = new wall::Battle;
                battle->fight(i, j, k);
                if (max < battle->kills) max = battle->kills;
                delete battle;
            }
    printf("%d\n", max);
}
