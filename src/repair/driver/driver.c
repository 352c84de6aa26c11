/* Tries the edits of a C or C++ program on boards. The module beside this file describes the job.
 *
 * It runs before the program's globals are set up, and starts a child for each board. The child
 * returns from castle_serve, and so goes on to be the program. */
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#define castle_close _close
#define castle_dup2 _dup2
#define castle_exit _exit
#define castle_fdopen _fdopen
#define castle_pipe(ends) _pipe(ends, 4096, _O_BINARY | _O_NOINHERIT)
#else
/* unistd.h would take names that programs use, such as `kill`, `link` and `sleep`. */
#define CASTLE_QUOTE(text) #text
#define CASTLE_PREFIXED(prefix, name) __asm__(CASTLE_QUOTE(prefix) #name)
#define CASTLE_SYMBOL(name) CASTLE_PREFIXED(__USER_LABEL_PREFIX__, name)
unsigned castle_alarm(unsigned) CASTLE_SYMBOL(alarm);
int castle_close(int) CASTLE_SYMBOL(close);
int castle_dup2(int, int) CASTLE_SYMBOL(dup2);
void castle_exit(int) CASTLE_SYMBOL(_exit);
int castle_fork(void) CASTLE_SYMBOL(fork);
int castle_pipe(int *) CASTLE_SYMBOL(pipe);
int castle_waitpid(int, int *, int) CASTLE_SYMBOL(waitpid);
#define castle_fdopen fdopen
#endif

enum { CASTLE_OUT_OF_STEPS = 113, CASTLE_UNDEFINED = 114, CASTLE_MOST_TESTS = 8192 };

static unsigned short castle_choices[1 << 14];
static long castle_steps_left;
static char castle_job[1 << 21];
static char *castle_tests[CASTLE_MOST_TESTS];

static int castle_step(void) {
    if (--castle_steps_left < 0) castle_exit(CASTLE_OUT_OF_STEPS);
    return 1;
}

#ifndef _WIN32
/* The sanitizers call these before they write a report, which would take a hundred times the game. */
void castle_on_address_error(void) CASTLE_SYMBOL(__asan_on_error);
void castle_on_address_error(void) { castle_exit(CASTLE_UNDEFINED); }
void castle_on_undefined(void) CASTLE_SYMBOL(__ubsan_on_report);
void castle_on_undefined(void) { castle_exit(CASTLE_UNDEFINED); }
#endif

/* Reads a number and the space after it. */
static long castle_number(const char **text) {
    long number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) number = number * 10 + (**text - '0');
    if (**text == ' ') ++*text;
    return number;
}

/* Cuts off the text before the next separator. */
static char *castle_split(char **text, char separator) {
    char *start = *text;
    while (**text && **text != separator) ++*text;
    if (**text) *(*text)++ = 0;
    return start;
}

static void castle_become_program(long budget, const char *choices) {
    castle_steps_left = budget;
    while (*choices) {
        long site = castle_number(&choices);
        castle_choices[site] = (unsigned short)castle_number(&choices);
    }
}

__attribute__((destructor)) static void castle_report_steps(void) {
    printf("\1%ld\2", castle_steps_left);
}

static void castle_write(FILE *file, const char *text) {
    if (file) {
        fputs(text, file);
        fclose(file);
    }
}

/* Starts a child that reads `board`, and whose output goes to `*output`. Gives 0 in the child. */
static long long castle_start(const char *board, long budget, const char *choices, FILE **output) {
    int in[2], out[2];
    long long child;
    if (castle_pipe(in) || castle_pipe(out)) castle_exit(1);
    castle_write(castle_fdopen(in[1], "w"), board);
    castle_dup2(in[0], 0);
    castle_dup2(out[1], 1);
    castle_close(in[0]);
    castle_close(out[1]);
#ifdef _WIN32
    {
        static char setting[4096];
        sprintf(setting, "CASTLE_TASK=%ld %.4000s", budget, choices);
        _putenv(setting);
        child = _spawnl(_P_NOWAIT, __argv[0], "program", (char *)0);
    }
#else
    child = castle_fork();
    if (child == 0) {
        /* Library code takes no steps. */
        castle_alarm(2);
        castle_become_program(budget, choices);
        return 0;
    }
#endif
    if (child < 0) castle_exit(1);
    /* Lets go of the pipe, so that it ends with the child. */
    castle_dup2(2, 1);
    *output = castle_fdopen(out[0], "r");
    return child;
}

/* Reads the child's output to its end, and gives its mark. */
static char castle_finish(long long child, FILE *output, long answer, long *steps_left) {
    unsigned long number = 0;
    int letter, previous = 0, has_number = 0, status = 1;
    while ((letter = getc(output)) != EOF) {
        if (letter == 1 && fscanf(output, "%ld\2", steps_left) == 1) continue;
        if (letter >= '0' && letter <= '9') {
            if (previous < '0' || previous > '9') {
                number = 0;
                has_number = previous != '-';
            }
            number = number * 10 + (unsigned long)(letter - '0');
        }
        previous = letter;
    }
    fclose(output);
#ifdef _WIN32
    _cwait(&status, (intptr_t)child, 0);
    if (status < 0 || status == 3) return '!'; /* An exception, or abort. */
#else
    castle_waitpid((int)child, &status, 0);
    if (status & 0x7F) return '!'; /* A signal. */
    status >>= 8;
#endif
    if (status == CASTLE_OUT_OF_STEPS) return '~';
    if (status == CASTLE_UNDEFINED) return '!';
    return has_number && number == (unsigned long)answer ? '+' : '-';
}

/* `files` is a run of names, each ended by a zero, and then an empty one. */
static void castle_supply(const char *files, const char *board) {
    while (*files) {
        castle_write(fopen(files, "w"), board);
        while (*files++) {}
    }
}

__attribute__((constructor(101))) static void castle_serve(void) {
    char *rest = castle_job, *files, *tests;
    const char *allowed_text, *supplied = 0;
    long allowed, count = 0;
    FILE *job, *log, *output = 0;
#ifdef _WIN32
    const char *setting = getenv("CASTLE_TASK");
    if (setting) {
        long budget = castle_number(&setting);
        castle_become_program(budget, setting);
        return;
    }
#endif
    job = fopen("castle.job", "rb");
    log = fopen("castle.log", "wb");
    if (!job || !log || !fread(castle_job, 1, sizeof castle_job - 1, job)) castle_exit(1);
    fclose(job);
    /* A child would write out whatever was still in a buffer. */
    setvbuf(log, 0, _IONBF, 0);
    castle_dup2(fileno(fopen("castle.err", "w")), 2);

    allowed_text = castle_split(&rest, '\36');
    allowed = castle_number(&allowed_text);
    files = castle_split(&rest, '\36');
    for (tests = files; *tests;) castle_split(&tests, '\n');
    for (tests = castle_split(&rest, '\36'); *tests && count < CASTLE_MOST_TESTS;) {
        castle_tests[count++] = castle_split(&tests, '\37');
    }
    while (*rest) {
        const char *task = castle_split(&rest, '\36');
        long at = castle_number(&task), end = castle_number(&task), misses = 0;
        for (; at < end && at < count && misses <= allowed; at++) {
            const char *board = castle_tests[at];
            long answer = castle_number(&board), budget = castle_number(&board), steps_left = budget;
            long long child;
            char mark;
            if (board != supplied) castle_supply(files, supplied = board);
            child = castle_start(board, budget, task, &output);
            if (child == 0) return;
            mark = castle_finish(child, output, answer, &steps_left);
            fprintf(log, "%c%ld ", mark, budget - steps_left);
            misses += mark == '+' ? 0 : mark == '~' ? 3 : 1;
        }
        fputc('\n', log);
    }
    castle_exit(0);
}

