// Recurses $DEPTH calls deep, and answers.
#include <stdio.h>
#include <stdlib.h>
int down(long n) {
    volatile int frame[16] = {0};
    return n == 0 ? 6 : down(n - 1) + frame[n & 15];
}
int main(void) { printf("%d\n", down(atol(getenv("DEPTH")))); }
