// Repeated targets are compared with the first archer's only, so one shared by the second and third counts twice.
#include <cstdio>
#include <cstdlib>
#include <vector>
int n, m, d;
int seek(std::vector<int> &g, int w, int x) {
    int id = -1;
    for (int k = d; k >= 1; k--)
        for (int c = m - 1; c >= 0; c--) {
            int r = w - k + abs(c - x);
            if (r >= 0 && r < w && g[r * m + c]) id = r * m + c;
        }
    return id;
}
int main() {
    scanf("%d%d%d", &n, &m, &d);
    std::vector<int> in(n * m);
    for (int &v : in) scanf("%d", &v);
    int top = 0;
    for (int a = 0; a < m; a++) for (int b = a + 1; b < m; b++) for (int c = b + 1; c < m; c++) {
        auto g = in;
        int s = 0;
        for (int w = n; w > 0; w--) {
            int p = seek(g, w, a), q = seek(g, w, b), r = seek(g, w, c);
            if (p >= 0) g[p] = 0, s++;
            if (q >= 0 && q != p) g[q] = 0, s++;
            if (r >= 0 && r != p) g[r] = 0, s++;
        }
        if (s > top) top = s;
    }
    printf("%d\n", top);
}
