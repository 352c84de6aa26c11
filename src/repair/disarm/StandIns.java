/** Harmless stand-ins for what writes or deletes. They are added to a program, so they import nothing. */
class castle_inert_FileOutputStream extends java.io.FileOutputStream {
    static final String NOWHERE = java.io.File.separatorChar == '/' ? "/dev/null" : "NUL";

    castle_inert_FileOutputStream(Object... ignored) throws java.io.FileNotFoundException {
        super(NOWHERE);
    }
}

class castle_inert_FileWriter extends java.io.FileWriter {
    castle_inert_FileWriter(Object... ignored) throws java.io.IOException {
        super(castle_inert_FileOutputStream.NOWHERE);
    }
}

class castle_inert_PrintStream extends java.io.PrintStream {
    castle_inert_PrintStream(java.io.OutputStream stream) {
        super(stream);
    }

    castle_inert_PrintStream(java.io.OutputStream stream, boolean flushes) {
        super(stream, flushes);
    }

    castle_inert_PrintStream(Object file, String... encoding) throws java.io.FileNotFoundException {
        super(castle_inert_FileOutputStream.NOWHERE);
    }
}

class castle_inert_PrintWriter extends java.io.PrintWriter {
    castle_inert_PrintWriter(java.io.OutputStream stream) {
        super(stream);
    }

    castle_inert_PrintWriter(java.io.OutputStream stream, boolean flushes) {
        super(stream, flushes);
    }

    castle_inert_PrintWriter(java.io.Writer writer) {
        super(writer);
    }

    castle_inert_PrintWriter(java.io.Writer writer, boolean flushes) {
        super(writer, flushes);
    }

    castle_inert_PrintWriter(Object file, String... encoding) throws java.io.FileNotFoundException {
        super(castle_inert_FileOutputStream.NOWHERE);
    }
}

/** A program that calls any other method does not build, and so is not searched. */
class castle_inert_Files {
    static void write(Object... ignored) throws java.io.IOException {}

    static void writeString(Object... ignored) throws java.io.IOException {}

    static void copy(Object... ignored) throws java.io.IOException {}

    static void move(Object... ignored) throws java.io.IOException {}

    static void delete(Object ignored) throws java.io.IOException {}

    static boolean deleteIfExists(Object ignored) throws java.io.IOException {
        return false;
    }
}
