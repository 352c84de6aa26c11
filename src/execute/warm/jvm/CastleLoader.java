import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Loads the program's classes anew for one run, which gives it fresh static fields.
 *
 * <p>No SecurityManager can trap System.exit from JDK 24 on, so each class is edited instead. Code
 * names a member through the constant pool, as a pair of a class and a name. Pointing the pair at
 * another class redirects every use, and moves no instruction:
 *
 * <pre>
 * (java/lang/System, exit)  becomes  (CastleRun, exit)
 * </pre>
 */
final class CastleLoader extends ClassLoader {
    private static final List<String> REDIRECTED = Arrays.asList(
            "java/lang/System.exit",
            "java/io/FileDescriptor.in",
            "java/io/FileDescriptor.out",
            "java/io/FileDescriptor.err");
    /** A class that mentions one of these reaches the real process, or state that the JDK keeps. */
    private static final List<String> UNSUPPORTED =
            Arrays.asList("addShutdownHook", "inheritIO", "/dev/stdin", "/dev/stdout", "/dev/stderr", "java/lang/IO");

    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    /** For each tag in the constant pool but UTF8, the bytes that follow it. */
    private static final int[] ENTRY_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int POOL_COUNT_AT = 8;

    /** The edited classes by name, with null for a name that is not the program's. */
    private static final Map<String, byte[]> EDITED = Collections.synchronizedMap(new HashMap<String, byte[]>());

    private final URLClassLoader program;

    CastleLoader(URLClassLoader program) {
        super(program);
        this.program = program;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(CastleRun.class.getName())) {
            return CastleRun.class;
        }
        // Kotlin's library is too large to load each time, but its readLine keeps a buffer.
        boolean isShared = name.startsWith("java.") || name.startsWith("kotlin.") && !name.startsWith("kotlin.io.");
        byte[] bytes = isShared ? null : edited(name);
        if (bytes == null) {
            return program.loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    private byte[] edited(String name) {
        if (!EDITED.containsKey(name)) {
            URL file = program.findResource(name.replace('.', '/') + ".class");
            try {
                EDITED.put(name, file == null ? null : redirect(read(file)));
            } catch (IOException | RuntimeException unreadable) {
                throw CastleWorker.giveUp();
            }
        }
        return EDITED.get(name);
    }

    private static byte[] read(URL file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        try (InputStream stream = file.openStream()) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                bytes.write(buffer, 0, count);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] redirect(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_AT);
        int[] tags = new int[count];
        int[] starts = new int[count];
        String[] texts = new String[count];
        int end = POOL_COUNT_AT + 2;
        for (int entry = 1; entry < count; entry += tags[entry] == LONG || tags[entry] == DOUBLE ? 2 : 1) {
            tags[entry] = bytes[end++];
            starts[entry] = end;
            if (tags[entry] == UTF8) {
                texts[entry] = new DataInputStream(new ByteArrayInputStream(bytes, end, bytes.length)).readUTF();
                end += 2 + file.getChar(end);
            }
            end += ENTRY_BYTES[tags[entry]];
        }
        if (!Collections.disjoint(UNSUPPORTED, Arrays.asList(texts))) {
            throw CastleWorker.giveUp();
        }
        for (int entry = 1; entry < count; entry++) {
            if (tags[entry] == FIELD || tags[entry] == METHOD) {
                String owner = texts[file.getChar(starts[file.getChar(starts[entry])])];
                String member = texts[file.getChar(starts[file.getChar(starts[entry] + 2)])];
                if (REDIRECTED.contains(owner + "." + member)) {
                    file.putChar(starts[entry], (char) (count + 1));
                }
            }
        }
        file.putChar(POOL_COUNT_AT, (char) (count + 2));
        return withOurClass(bytes, end, count);
    }

    /** Adds two entries at the pool's end: the text "CastleRun", and the class of that name. */
    private static byte[] withOurClass(byte[] bytes, int poolEnd, int firstFreeEntry) throws IOException {
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(edited);
        writer.write(bytes, 0, poolEnd);
        writer.writeByte(UTF8);
        writer.writeUTF(CastleRun.class.getName());
        writer.writeByte(CLASS);
        writer.writeShort(firstFreeEntry);
        writer.write(bytes, poolEnd, bytes.length - poolEnd);
        return edited.toByteArray();
    }
}
