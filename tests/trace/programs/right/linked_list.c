/* Enemies are nodes of a linked list, reached through pointers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum state { MARCHING, HIT };

typedef struct enemy {
    int row, column;
    enum state state;
    struct enemy *next;
} Enemy;

static int n, m, d, best;
static char grid[17][17];
static int archers[3];

static Enemy *muster(void) {
    Enemy *head = NULL;
    for (int column = m; column >= 1; column--)
        for (int row = 1; row <= n; row++)
            if (grid[row][column] == '1') {
                Enemy *node = malloc(sizeof *node);
                *node = (Enemy){.row = row, .column = column, .next = head};
                head = node;
            }
    return head;
}

static Enemy *nearest(Enemy *head, int archer) {
    Enemy *found = NULL;
    int least = d + 1;
    for (Enemy *each = head; each; each = each->next) {
        int distance = n + 1 - each->row + abs(each->column - archer);
        if (distance < least) {
            least = distance;
            found = each;
        }
    }
    return found;
}

static void defend(int *kills) {
    Enemy *head = muster();
    while (head != NULL) {
        register int i;
        for (i = 0; i < 3; i++) {
            Enemy *target = nearest(head, archers[i]);
            if (target) target->state = HIT;
        }
        Enemy **link = &head;
        while (*link) {
            Enemy *node = *link;
            if (node->state == HIT) ++*kills;
            else if (node->row++ < n) {
                link = &node->next;
                continue;
            }
            *link = node->next;
            free(node);
        }
    }
}

static void place(int placed, int from) {
    if (placed == 3) {
        int kills = 0;
        defend(&kills);
        best = MAX(best, kills);
    } else
        for (int column = from; column <= m; column++) {
            archers[placed] = column;
            place(placed + 1, column + 1);
        }
}

int main(void) {
    if (scanf("%d %d %d", &n, &m, &d) != 3) return 1;
    for (int row = 1; row <= n; row++)
        for (int column = 1; column <= m; column++) scanf(" %c", &grid[row][column]);
    place(0, 1);
    printf("%d\n", best);
    exit(0);
}
