/* Stands for an instrumented program. Its one site selects a right or a faulty way to double a number. */
#include "../../src/repair/driver/driver.c"

/* Windows' <io.h> has these names too. */
static int write;
static int read(void) {
    int number = 0;
    scanf("%d", &number);
    return number;
}

int main(void) {
    volatile int *nowhere = 0;
    write = read();
    switch (castle_choices[0]) {
    case 1: write *= 2; break;
    case 2: while (castle_step()) {} break;
    case 3: *nowhere = 1; break;
    }
    printf("%d\n", write);
    return 0;
}
