/* Counts rounds and calls, or logs blocks. The words in capitals that are not defined here are filled in. */
#include <stdio.h>
#include <stdlib.h>

static struct {
    long long entries, rounds, pass, longest_pass, depth;
} castle_sites[CASTLE_SITES];
static long long castle_steps, castle_next_snapshot = 1000;

static void castle_snapshot(void) {
    FILE *log = fopen("CASTLE_LOG", "a");
    for (int site = 0; log && site < CASTLE_SITES; site++) {
        /* Older Windows libraries cannot print a long long. */
        fprintf(log, "%ld %ld %ld ", (long)castle_sites[site].entries, (long)castle_sites[site].rounds,
                (long)castle_sites[site].longest_pass);
    }
    if (log) {
        fputs("\n", log);
        fclose(log);
    }
    if (castle_steps >= CASTLE_STEPS) exit(0);
    castle_next_snapshot += castle_next_snapshot / 4;
}

static void castle_cover(int site) {
    FILE *log = castle_sites[site].entries++ ? NULL : fopen("CASTLE_LOG", "a");
    if (log) {
        fprintf(log, "%d ", site);
        fclose(log);
    }
}

static void castle_enter(int site) {
    castle_sites[site].entries++;
    castle_sites[site].pass = 0;
}

static void castle_round(int site) {
    castle_sites[site].rounds++;
    if (++castle_sites[site].pass > castle_sites[site].longest_pass) castle_sites[site].longest_pass++;
    if (++castle_steps == castle_next_snapshot) castle_snapshot();
}

static int castle_call(int site) {
    if (castle_sites[site].depth++ == 0) castle_enter(site);
    castle_round(site);
    return site;
}

static void castle_leave(int *site) { castle_sites[*site].depth--; }

#define CASTLE_CALL(site) int castle_site __attribute__((cleanup(castle_leave))) = castle_call(site)
