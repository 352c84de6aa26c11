/* Harmless stand-ins for what writes, deletes or starts a process. */
#include <stdio.h>

#ifdef _WIN32
#define CASTLE_NOWHERE "NUL"
#else
#define CASTLE_NOWHERE "/dev/null"
#endif

#ifdef __cplusplus
#define CASTLE_ALSO_IN_STD(name) namespace std { using ::name; }
#else
#define CASTLE_ALSO_IN_STD(name)
#endif

#define CASTLE_IDLE(name) static int name(const char *castle_target, ...) { return 0; } CASTLE_ALSO_IN_STD(name)

static FILE *castle_inert_fopen(const char *path, const char *mode) {
    return *mode == 'r' ? fopen(path, "r") : fopen(CASTLE_NOWHERE, "w");
}
CASTLE_ALSO_IN_STD(castle_inert_fopen)

static FILE *castle_inert_freopen(const char *path, const char *mode, FILE *stream) {
    return *mode == 'r' ? freopen(path, "r", stream) : freopen(CASTLE_NOWHERE, "w", stream);
}
CASTLE_ALSO_IN_STD(castle_inert_freopen)

#if CASTLE_HAS_STREAMS
#include <fstream>

struct castle_inert_ofstream : std::ofstream {
    castle_inert_ofstream() {}
    template <class Path> explicit castle_inert_ofstream(const Path &path, openmode = out) { open(path); }
    template <class Path> void open(const Path &, openmode = out) { std::ofstream::open(CASTLE_NOWHERE); }
};
CASTLE_ALSO_IN_STD(castle_inert_ofstream)

struct castle_inert_fstream : std::fstream {
    castle_inert_fstream() {}
    template <class Path> explicit castle_inert_fstream(const Path &path, openmode mode = in) { open(path, mode); }
    template <class Path> void open(const Path &path, openmode mode = in) {
        if (mode & in) std::fstream::open(path, in);
        else std::fstream::open(CASTLE_NOWHERE, out);
    }
};
CASTLE_ALSO_IN_STD(castle_inert_fstream)
#endif
