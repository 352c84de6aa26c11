// Waits for a key, as programs written in Visual Studio do.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    while (getchar() != EOF) {}
    puts("6");
    fflush(stdout);
    system("pause >nul");
    return 0;
}
