
/**
 * Tries the edits of a program on boards. The module beside this file describes the job. Library
 * names are written in full, since the program that this is added to may define its own.
 */
final class CastleDriver {
    interface Program {
        void run() throws Throwable;
    }

    static final int[] choices = new int[1 << 16];
    static final Error STOP = new Error();
    private static final Error EXIT = new Error();
    private static final java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
    private static long stepsLeft;

    static boolean step() {
        if (--stepsLeft < 0) throw STOP;
        return true;
    }

    static void exit(int code) {
        throw EXIT;
    }

    static void serve(Program program) throws java.io.IOException {
        byte[] job = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("castle.job"));
        String[] records = new String(job, "UTF-8").split("\036");
        int allowed = Integer.parseInt(records[0]);
        String[] tests = records[2].split("\037");
        String supplied = null;
        try (java.io.OutputStream log = new java.io.FileOutputStream("castle.log")) {
            for (int record = 3; record < records.length; record++) {
                String[] task = records[record].split(" ");
                choose(task, true);
                StringBuilder marks = new StringBuilder();
                int end = Integer.parseInt(task[1]);
                for (int at = Integer.parseInt(task[0]), misses = 0; at < end && misses <= allowed; at++) {
                    String[] test = tests[at].split(" ", 3);
                    if (!test[2].equals(supplied)) supply(records[1], supplied = test[2]);
                    long budget = Long.parseLong(test[1]);
                    char mark = play(program, test[2], Long.parseLong(test[0]), budget);
                    marks.append(mark).append(budget - stepsLeft).append(' ');
                    misses += mark == '+' ? 0 : mark == '~' ? 3 : 1;
                }
                choose(task, false);
                log.write(marks.append('\n').toString().getBytes());
            }
        }
    }

    private static void choose(String[] task, boolean isOn) {
        for (int at = 2; at + 1 < task.length; at += 2) {
            choices[Integer.parseInt(task[at])] = isOn ? Integer.parseInt(task[at + 1]) : 0;
        }
    }

    private static void supply(String files, String board) {
        for (String name : files.isEmpty() ? new String[0] : files.split("\n")) {
            try (java.io.OutputStream file = new java.io.FileOutputStream(name)) {
                file.write(board.getBytes());
            } catch (java.io.IOException cannotBeAFile) {
                // The names are guesses.
            }
        }
    }

    private static char play(Program program, String board, long answer, long budget) {
        output.reset();
        System.setIn(new java.io.ByteArrayInputStream(board.getBytes()));
        System.setOut(new java.io.PrintStream(output));
        stepsLeft = budget;
        try {
            program.run();
        } catch (Throwable thrown) {
            if (thrown != EXIT) return stepsLeft < 0 ? '~' : '!';
        }
        return lastNumber(output.toByteArray()) == answer ? '+' : '-';
    }

    /** Negative if there is none. */
    private static long lastNumber(byte[] text) {
        long number = -1;
        boolean isNegative = false;
        for (int at = 0; at < text.length; at++) {
            if (text[at] < '0' || text[at] > '9') continue;
            if (at == 0 || text[at - 1] < '0' || text[at - 1] > '9') {
                number = 0;
                isNegative = at > 0 && text[at - 1] == '-';
            }
            number = number * 10 + text[at] - '0';
        }
        return isNegative ? -1 : number;
    }
}
