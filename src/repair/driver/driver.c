/* Runs the mutants of a C or C++ program on tests. job.rs describes the job and the log.
 *
 * It runs before the program's globals are set up, and starts a child for each test. The child
 * returns from castle_serve, and so goes on to be the program. Its streams are files, which hold
 * any amount. */
#include <stdio.h>

/* Any other header would take names that programs use, such as `read`, `kill` and `div`. */
#define CASTLE_QUOTE(text) #text
#define CASTLE_PREFIXED(prefix, name) __asm__(CASTLE_QUOTE(prefix) #name)
#define CASTLE_SYMBOL(name) CASTLE_PREFIXED(__USER_LABEL_PREFIX__, name)
void *castle_reallocate(void *, size_t) CASTLE_SYMBOL(realloc);
void castle_exit(int) CASTLE_SYMBOL(_exit);
#ifdef _WIN32
char *castle_getenv(const char *) CASTLE_SYMBOL(getenv);
int castle_putenv(const char *) CASTLE_SYMBOL(_putenv);
size_t castle_spawn(int, const wchar_t *, const wchar_t *, ...) CASTLE_SYMBOL(_wspawnl);
#ifdef _WIN64
unsigned long castle_own_path(void *, wchar_t *, unsigned long) __asm__("GetModuleFileNameW");
#else
unsigned long __stdcall castle_own_path(void *, wchar_t *, unsigned long) __asm__("_GetModuleFileNameW@12");
#endif
#else
int castle_fork(void) CASTLE_SYMBOL(fork);
int castle_set_timer(int, const long *, long *) CASTLE_SYMBOL(setitimer);
int castle_waitpid(int, int *, int) CASTLE_SYMBOL(waitpid);
#endif

enum { CASTLE_OUT_OF_STEPS = 113, CASTLE_CRASHED = 114, CASTLE_IS_CHILD = -1 };

struct castle_test {
    long most_steps, room;
    const char *input, *answer;
};

static unsigned short castle_choices[1 << 14];
static char castle_coverage[1 << 13];
static long castle_most_steps, castle_steps_left, castle_branches;

/* The child begins its field in the log, and the parent ends it. */
__attribute__((destructor)) static void castle_report(void) {
    FILE *log = fopen("castle.log", "ab");
    long at;
    if (!log) return;
    fprintf(log, "%ld ", castle_most_steps - castle_steps_left);
    for (at = 0; at < castle_branches; at++) fputc('0' + castle_coverage[at], log);
    fclose(log);
}

static void castle_stop(int code) {
    castle_report();
    castle_exit(code);
}

static int castle_step(void) {
    if (--castle_steps_left < 0) castle_stop(CASTLE_OUT_OF_STEPS);
    return 1;
}

static int castle_branch(int number, int is_taken) {
    castle_coverage[number] |= is_taken ? 1 : 2;
    return is_taken;
}

#ifndef _WIN32
/* The sanitizers call these before they write a report, which would take a hundred times the test. */
void castle_on_address_error(void) CASTLE_SYMBOL(__asan_on_error);
void castle_on_address_error(void) { castle_exit(CASTLE_CRASHED); }
void castle_on_undefined(void) CASTLE_SYMBOL(__ubsan_on_report);
void castle_on_undefined(void) { castle_exit(CASTLE_CRASHED); }
#endif

/* Reads a number, and the byte that ends it. */
static long castle_number(const char **text) {
    long number = 0;
    for (; **text >= '0' && **text <= '9'; ++*text) number = number * 10 + (**text - '0');
    ++*text;
    return number;
}

static const char *castle_field(const char **text) {
    const char *field = *text;
    while (*(*text)++) {}
    return field;
}

/* Reads a file into `*text`, with a zero after it, and gives its length. */
static long castle_read(const char *path, char **text) {
    FILE *file = fopen(path, "rb");
    long length = file && !fseek(file, 0, SEEK_END) ? ftell(file) : 0;
    *text = (char *)castle_reallocate(*text, (size_t)length + 1);
    if (!*text) castle_exit(1);
    if (file) {
        rewind(file);
        length = (long)fread(*text, 1, (size_t)length, file);
        fclose(file);
    }
    (*text)[length] = 0;
    return length;
}

static void castle_write(const char *path, const char *text) {
    FILE *file;
    /* Some file systems write a file to disk at once if it was emptied first. */
    remove(path);
    if (!(file = fopen(path, "wb"))) return;
    fputs(text, file);
    fclose(file);
}

static void castle_supply(const char *files, const char *input) {
    char path[1024];
    int length;
    castle_write("castle.in", input);
    for (; sscanf(files, " %1023[^\n]%n", path, &length) == 1; files += length) castle_write(path, input);
}

/* `task` is the most steps, the branches to record, and pairs of a site and its choice. */
static void castle_become_program(const char *task) {
    castle_most_steps = castle_steps_left = castle_number(&task);
    castle_branches = castle_number(&task);
    while (task[-1] && *task) {
        long site = castle_number(&task);
        castle_choices[site] = (unsigned short)castle_number(&task);
    }
    if (!freopen("castle.in", "r", stdin) || !freopen("castle.out", "w", stdout)) castle_exit(CASTLE_CRASHED);
}

/* Runs a child to its end, and gives its exit code. */
static int castle_run(char *variable, const char *task) {
#ifdef _WIN32
    static wchar_t path[1 << 15];
    int code;
    castle_own_path(0, path, 1 << 15);
    castle_putenv(variable);
    code = (int)castle_spawn(0, path, L"program", (wchar_t *)0);
    /* An exception, or abort. */
    return code < 0 || code == 3 ? CASTLE_CRASHED : code;
#else
    /* Library code takes no steps, so processor time is limited too. */
    static const long three_seconds[4] = {0, 0, 3, 0};
    int status = 1, child = castle_fork();
    if (child < 0) castle_exit(1);
    if (child == 0) {
        castle_set_timer(2 /* ITIMER_PROF */, three_seconds, 0);
        castle_become_program(task);
        return CASTLE_IS_CHILD;
    }
    castle_waitpid(child, &status, 0);
    return status & 0x7F ? CASTLE_CRASHED : status >> 8;
#endif
}

/* Whether they differ only by space at the end of a line, or of the whole. */
static int castle_is_answer(const char *output, const char *end, const char *answer) {
    for (;; output++, answer++) {
        if (*answer == '\n' || !*answer) {
            while (*output == ' ' || *output == '\t' || *output == '\r' || (*output == '\n' && !*answer)) output++;
        }
        if (!*answer || *output != *answer) return !*answer && output == end;
    }
}

static void castle_log_output(FILE *log, const char *output, long length, long room) {
    long at;
    for (at = 0; at < length; at++) {
        if (at == room && length > 2 * room) {
            fputs("\n...\n", log);
            at = length - room;
        }
        fputc(output[at] ? output[at] : '?', log);
    }
}

/* Ends the field of a test whose child gave `code`, and gives its misses. */
static int castle_finish(FILE *log, const struct castle_test *test, int code) {
    static char *output;
    long length = castle_read("castle.out", &output);
    char mark = code == CASTLE_OUT_OF_STEPS ? '~' : code == CASTLE_CRASHED ? '!' : '-';
    remove("castle.out");
    if (mark == '-' && castle_is_answer(output, output + length, test->answer)) mark = '+';
    fprintf(log, ";%c ", mark);
    if (mark == '-') castle_log_output(log, output, length, test->room);
    fputc(0, log);
    return mark == '+' ? 0 : mark == '~' ? 3 : 1;
}

__attribute__((constructor(101))) static void castle_serve(void) {
    static char variable[4096];
    char *job = 0;
    const char *rest, *files;
    struct castle_test *tests;
    long allowed, branches, count, at, supplied = -1;
    FILE *log;
#ifdef _WIN32
    if ((rest = castle_getenv("CASTLE_TASK"))) {
        castle_become_program(rest);
        return;
    }
#endif
    log = fopen("castle.log", "ab");
    if (!log || !castle_read("castle.job", &job) || !freopen("castle.err", "w", stderr)) castle_exit(1);
    rest = job;
    allowed = castle_number(&rest);
    branches = castle_number(&rest);
    files = castle_field(&rest);
    count = castle_number(&rest);
    tests = (struct castle_test *)castle_reallocate(0, (size_t)(count + 1) * sizeof *tests);
    for (at = 0; at < count; at++) {
        tests[at].most_steps = castle_number(&rest);
        tests[at].room = castle_number(&rest);
        tests[at].input = castle_field(&rest);
        tests[at].answer = castle_field(&rest);
    }
    while (*rest) {
        long first = castle_number(&rest), end = castle_number(&rest), misses = 0;
        const char *choices = castle_field(&rest);
        for (at = first; at < end && misses <= allowed; at++) {
            int code;
            if (at != supplied) castle_supply(files, tests[supplied = at].input);
            sprintf(variable, "CASTLE_TASK=%ld %ld %.4000s", tests[at].most_steps, branches, choices);
            /* The child appends to the log, and would write out a copy of whatever is still buffered. */
            fflush(log);
            code = castle_run(variable, variable + sizeof "CASTLE_TASK");
            if (code == CASTLE_IS_CHILD) return;
            misses += castle_finish(log, &tests[at], code);
        }
        fputc(0, log);
    }
    fflush(log);
    castle_exit(0);
}

