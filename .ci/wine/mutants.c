/* A program with three mutants, as the search for a fix would build it. It sums its input. */
#include "../../src/repair/driver/driver.c"

/* Windows' own headers declare these names otherwise. */
static int read(long *number) { return scanf("%ld", number) == 1; }
static long div;

int main(void) {
    long number;
    while (castle_step() && (read(&number) || castle_choices[0] == 2)) div += number;
    if (castle_branch(0, castle_choices[0] == 3)) *(volatile int *)0 = 0;
    printf("%ld \n%s\n", div + (castle_choices[0] == 1), "done");
    return 0;
}
