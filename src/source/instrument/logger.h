/* No message about the logger is to be taken for one about a line of the program. */
#line 1000000
/* Only these headers, since a program may use the names in any other for its variables. */
#include <stdio.h>
#ifdef __cplusplus
#include <type_traits>
#endif

static short castle_words[@BYTES@ / 2 + 8];
static int castle_length;

__attribute__((destructor)) static void castle_save(void) {
    FILE *log = fopen("@LOG@", "wb");
    if (log) {
        fwrite(castle_words, 2, castle_length, log);
        fclose(log);
    }
}

static void castle_word(long long value) {
    if (castle_length < @BYTES@ / 2) castle_words[castle_length++] = value == (short)value ? (short)value : 32767;
}

static void castle_tick(int site) { castle_word(8 * site); }

static void castle_integer(int site, long long value) {
    castle_word(8 * site + 1);
    castle_word(value);
}

/* A small struct is logged as the ints that its bytes make, so that its fields need not be known. */
static void castle_struct(int site, const void *start, size_t size) {
    int ints[7], count = size < sizeof ints ? (int)size / 4 : 7;
    if (count == 0 || size > 64) return;
    __builtin_memcpy(ints, start, 4 * count);
    castle_word(8 * site + count);
    for (int i = 0; i < count; i++) castle_word(ints[i]);
}

static void castle_part(int site, size_t at, long long value) {
    if (value == 0) return;
    castle_word(8 * site + 2);
    castle_word(at);
    castle_word(value);
}

/* Only the lowest byte of each `unit` is a part, since the padding after a bool may hold anything. */
static void castle_element(int site, const void *start, size_t size, size_t unit) {
    castle_tick(site);
    for (size_t at = 0; at < size / unit && at < 36; at++) castle_part(site, at, ((const signed char *)start)[at * unit]);
}

static void castle_array(int site, int index, const void *start, size_t size, size_t element, size_t unit) {
    castle_integer(site, index);
    for (size_t at = 0; at < size / element && at < 1024; at++)
        castle_element(site, (const char *)start + at * element, element, unit);
}

#ifdef __cplusplus
/* Of the overloads that fit, the one with the highest rank is chosen. */
template <int Rank> struct CastleRank : CastleRank<Rank - 1> {};
template <> struct CastleRank<0> {};
template <bool Holds> using CastleIf = typename std::enable_if<Holds>::type;

template <class T> CastleIf<std::is_integral<T>::value> castle_log(int site, const T &value, CastleRank<3>) {
    castle_integer(site, value);
}
template <class T>
auto castle_log(int site, const T &list, CastleRank<3>)
    -> CastleIf<std::is_integral<typename T::value_type>::value && sizeof(list.size() + list[0])> {
    if (list.size() == 0 || list.size() > 7) return;
    castle_word(8 * site + list.size());
    for (size_t i = 0; i < list.size(); i++) castle_word(list[i]);
}
template <class T, class = typename T::value_type> void castle_log(int, const T &, CastleRank<2>) {}
template <class T> CastleIf<std::is_class<T>::value> castle_log(int site, const T &value, CastleRank<1>) {
    castle_struct(site, &value, sizeof value);
}
template <class T> void castle_log(int, const T &, CastleRank<0>) {}

template <class T>
auto castle_parts(int site, const T &row, CastleRank<1>)
    -> CastleIf<std::is_integral<typename T::value_type>::value && (sizeof(row.begin()) > 0)> {
    size_t at = 0;
    castle_tick(site);
    for (auto part = row.begin(); part != row.end() && at < 36; ++part) castle_part(site, at++, *part);
}
template <class T> void castle_parts(int site, const T &record, CastleRank<0>) {
    castle_element(site, &record, sizeof record, 4);
}
template <class T>
auto castle_watch(int site, int index, const T &container, CastleRank<1>) -> CastleIf<(sizeof(container.begin()) > 0)> {
    size_t count = 0;
    castle_integer(site, index);
    for (auto at = container.begin(); at != container.end() && count++ < 1024; ++at) castle_parts(site, *at, CastleRank<1>());
}
template <class T> void castle_watch(int site, int index, const T &, CastleRank<0>) { castle_integer(site, index); }

/* T is a reference unless the value is a temporary, which is moved out so that nothing dangles. */
template <class T> T castle_value(int site, T &&value) {
    castle_log(site, value, CastleRank<3>());
    return static_cast<T &&>(value);
}
template <class T> T castle_pointer(int site, T &&pointer) {
    castle_log(site, *pointer, CastleRank<3>());
    return static_cast<T &&>(pointer);
}
#define CASTLE_VALUE(...) castle_value(__VA_ARGS__)
#define CASTLE_OBJECT(...) castle_value(__VA_ARGS__)
#define CASTLE_POINTER(...) castle_pointer(__VA_ARGS__)
#else
/* The kinds are those of __builtin_classify_type: 1 is an integer, and 12 a struct. */
static void castle_log(int site, const void *start, size_t size, int kind) {
    if (kind == 12) castle_struct(site, start, size);
    if (kind == 1 && size == 8) castle_integer(site, *(const long long *)start);
    if (kind == 1 && size == 4) castle_integer(site, *(const int *)start);
    if (kind == 1 && size == 2) castle_integer(site, *(const short *)start);
    if (kind == 1 && size == 1) castle_integer(site, *(const signed char *)start);
}
#define CASTLE_LOG(site, object) castle_log(site, &(object), sizeof(object), __builtin_classify_type(object))
#define CASTLE_VALUE(site, ...) \
    ({ __auto_type castle_##site = (__VA_ARGS__); CASTLE_LOG(site, castle_##site); castle_##site; })
#define CASTLE_POINTER(site, ...) \
    ({ __auto_type castle_##site = (__VA_ARGS__); CASTLE_LOG(site, *castle_##site); castle_##site; })
#define CASTLE_OBJECT(site, ...) (*CASTLE_POINTER(site, &(__VA_ARGS__)))
#endif
