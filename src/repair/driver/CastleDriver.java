
/**
 * Runs the mutants of a program on tests. job.rs describes the job and the log. Library names are
 * written in full, since the program that this is added to may define its own.
 */
final class CastleDriver {
    interface Program {
        void run() throws Throwable;
    }

    /** One character for each byte, so that any text passes through unchanged. */
    private static final String BYTES = "ISO-8859-1";
    private static final int FIELDS_OF_A_TEST = 4;

    static final int[] choices = new int[1 << 16];
    static final Error STOP = new Error();
    private static final Error EXIT = new Error();
    private static final byte[] coverage = new byte[1 << 13];
    private static final java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
    private static long stepsLeft;

    static boolean step() {
        if (--stepsLeft < 0) throw STOP;
        return true;
    }

    static boolean branch(int number, boolean isTaken) {
        coverage[number] |= isTaken ? 1 : 2;
        return isTaken;
    }

    static void exit(int code) {
        throw EXIT;
    }

    static void serve(Program program) throws java.io.IOException {
        byte[] job = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("castle.job"));
        String[] fields = new String(job, BYTES).split("\0", -1);
        int allowed = number(fields[0]), branches = number(fields[1]), firstTest = 4, supplied = -1;
        String files = new String(fields[2].getBytes(BYTES), "UTF-8");
        try (java.io.OutputStream log = new java.io.FileOutputStream("castle.log")) {
            for (int task = firstTest + FIELDS_OF_A_TEST * number(fields[3]); task + 2 < fields.length; task += 3) {
                choose(fields[task + 2], true);
                for (int at = number(fields[task]), misses = 0; at < number(fields[task + 1]) && misses <= allowed; at++) {
                    int test = firstTest + FIELDS_OF_A_TEST * at;
                    byte[] input = fields[test + 2].getBytes(BYTES);
                    if (at != supplied) supply(files, input);
                    supplied = at;
                    java.util.Arrays.fill(coverage, 0, branches, (byte) '0');
                    long mostSteps = java.lang.Long.parseLong(fields[test]);
                    char mark = run(program, input, mostSteps);
                    String printed = mark == '-' ? output.toString(BYTES) : "";
                    if (mark == '-' && trimmed(printed).equals(fields[test + 3])) mark = '+';
                    StringBuilder field = new StringBuilder().append(mostSteps - stepsLeft).append(' ');
                    field.append(new String(coverage, 0, branches, BYTES)).append(';').append(mark).append(' ');
                    if (mark == '-') field.append(clipped(printed, number(fields[test + 1])).replace('\0', '?'));
                    log.write(field.append('\0').toString().getBytes(BYTES));
                    misses += mark == '+' ? 0 : mark == '~' ? 3 : 1;
                }
                choose(fields[task + 2], false);
                log.write(0);
            }
        }
    }

    private static int number(String digits) {
        return java.lang.Integer.parseInt(digits);
    }

    private static void choose(String setting, boolean isOn) {
        String[] words = setting.split(" ");
        for (int at = 0; at + 1 < words.length; at += 2) choices[number(words[at])] = isOn ? number(words[at + 1]) : 0;
    }

    private static void supply(String files, byte[] input) {
        for (String name : files.isEmpty() ? new String[0] : files.split("\n")) {
            try (java.io.OutputStream file = new java.io.FileOutputStream(name)) {
                file.write(input);
            } catch (java.io.IOException cannotBeAFile) {
                // The names are guesses.
            }
        }
    }

    /** Gives `-` if the program ends well. */
    private static char run(Program program, byte[] input, long mostSteps) {
        output.reset();
        System.setIn(new java.io.ByteArrayInputStream(input));
        System.setOut(new java.io.PrintStream(output));
        System.setErr(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
        stepsLeft = mostSteps;
        try {
            program.run();
        } catch (Throwable thrown) {
            if (thrown != EXIT && stepsLeft >= 0) return '!';
        }
        return stepsLeft < 0 ? '~' : '-';
    }

    /** Without space at the end of a line, or of the whole. */
    private static String trimmed(String text) {
        StringBuilder kept = new StringBuilder();
        for (int at = 0; at <= text.length(); at++) {
            String spaces = at == text.length() ? " \t\r\n" : text.charAt(at) == '\n' ? " \t\r" : "";
            while (kept.length() > 0 && spaces.indexOf(kept.charAt(kept.length() - 1)) >= 0) kept.setLength(kept.length() - 1);
            if (at < text.length()) kept.append(text.charAt(at));
        }
        return kept.toString();
    }

    private static String clipped(String text, int room) {
        return text.length() <= 2 * room ? text : text.substring(0, room) + "\n...\n" + text.substring(text.length() - room);
    }
}
