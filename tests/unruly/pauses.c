// Waits for a key, as programs written in Visual Studio do.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    puts("6");
    fflush(stdout);
    system("pause >nul");
    return 0;
}
