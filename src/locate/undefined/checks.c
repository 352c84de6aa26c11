/* Linked into the checked copy of a program. It compiles as C and as C++. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

volatile int castle_line;
static int filled_variables, fill_byte;

void castle_return(int *line) { castle_line = *line; }

void castle_fill(int variable, void *start, size_t bytes) {
    memset(start, variable < filled_variables ? fill_byte : 0, bytes);
}

static void report_line(int signal_number) {
    fprintf(stderr, "castle: stopped on line %d\n", castle_line);
    fflush(stderr);
    _Exit(signal_number);
}

/* A sanitizer's own handler gives a better report. Windows has no way to ask, and no sanitizer. */
static void catch_unless_handled(int signal_number) {
#ifndef _WIN32
    struct sigaction earlier;
    if (sigaction(signal_number, NULL, &earlier) == 0 && earlier.sa_handler != SIG_DFL) return;
#endif
    signal(signal_number, report_line);
}

__attribute__((constructor)) static void start(void) {
    FILE *file = fopen("CASTLE_FILL_FILE", "r");
    if (file) {
        if (fscanf(file, "%d %d", &filled_variables, &fill_byte) != 2) filled_variables = 0;
        fclose(file);
    }
    catch_unless_handled(SIGABRT);
    catch_unless_handled(SIGFPE);
    catch_unless_handled(SIGILL);
    catch_unless_handled(SIGSEGV);
}

#ifdef __cplusplus
}
#endif
