/** Counts rounds and calls, or logs blocks. The words in capitals are filled in. */
final class CastleCounters {
    private static final int sites = CASTLE_SITES;
    private static final long[] entries = new long[sites], rounds = new long[sites], depth = new long[sites];
    private static final long[] pass = new long[sites], longestPass = new long[sites];
    private static long steps, nextSnapshot = 1000;

    static void cover(int site) {
        if (entries[site]++ == 0) log(site + " ");
    }

    static void enter(int site) {
        entries[site]++;
        pass[site] = 0;
    }

    static void round(int site) {
        rounds[site]++;
        if (++pass[site] > longestPass[site]) longestPass[site]++;
        if (++steps == nextSnapshot) snapshot();
    }

    static void call(int site) {
        if (depth[site]++ == 0) enter(site);
        round(site);
    }

    static void leave(int site) {
        depth[site]--;
    }

    private static void log(String text) {
        try (java.io.Writer log = new java.io.FileWriter("CASTLE_LOG", true)) {
            log.write(text);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    private static void snapshot() {
        StringBuilder line = new StringBuilder();
        for (int site = 0; site < sites; site++) {
            line.append(entries[site] + " " + rounds[site] + " " + longestPass[site] + " ");
        }
        log(line + "\n");
        if (steps >= CASTLE_STEPS) java.lang.Runtime.getRuntime().halt(0);
        nextSnapshot += nextSnapshot / 4;
    }
}
