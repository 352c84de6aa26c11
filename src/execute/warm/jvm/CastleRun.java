import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarFile;

/** Runs a program again and again, each time as the java launcher would. */
public final class CastleRun extends CastleWorker {
    /** What the program gets for the members of FileDescriptor with these names. */
    public static FileDescriptor in, out, err;

    /** Each keeps its stack and its run's classes. */
    private static final int MOST_ABANDONED_THREADS = 300;
    private static final int GRACE_MILLISECONDS = 20;
    private static final String UNNAMED = "Thread-";

    private static CastleRun worker;

    private final URLClassLoader program;
    private final String mainClass;
    private final Properties properties = System.getProperties();
    private final Locale locale = Locale.getDefault();
    private final Set<Thread> abandoned = new HashSet<>();
    private final AtomicReference<Integer> exitCode = new AtomicReference<>();
    private volatile boolean hasMainThrown;
    private volatile int firstThreadNumber;

    private final ThreadGroup group = new ThreadGroup("main") {
        /** A new JVM numbers its unnamed threads from 0. */
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            if (thread.getName().matches(UNNAMED + "\\d{1,9}")) {
                thread.setName(UNNAMED + (numberOf(thread) - firstThreadNumber));
            }
            super.uncaughtException(thread, thrown);
        }
    };

    private CastleRun(String streams, File classes, String mainClass) throws IOException {
        super(streams);
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        this.program = new URLClassLoader(new URL[] {classes.getCanonicalFile().toURI().toURL()}, platform);
        this.mainClass = mainClass;
    }

    /** Takes the streams' folder, and then either a folder of classes and the main one, or a jar. */
    public static void main(String[] arguments) throws IOException {
        File classes = new File(arguments[1]);
        worker = new CastleRun(arguments[0], classes, arguments.length > 2 ? arguments[2] : mainClassOf(classes));
        worker.serve();
    }

    private static String mainClassOf(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** Stands for System.exit. It never returns: an exception would run the caller's catch and finally blocks. */
    public static void exit(int code) {
        if (worker.exitCode.compareAndSet(null, File.separatorChar == '/' ? code & 0xFF : code)) {
            worker.interrupt();
        }
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    @Override
    int runOnce(FileInputStream stdin, FileOutputStream stdout, FileOutputStream stderr) throws Exception {
        reset(stdin, stdout, stderr);
        Thread main = new MainThread(arguments());
        main.setContextClassLoader(new CastleLoader(program));
        main.start();
        try {
            for (Thread awaited = main; awaited != null; awaited = anyNonDaemon()) {
                awaited.join();
            }
        } catch (InterruptedException exited) {
            return exitCode.get();
        }
        return hasMainThrown ? 1 : 0;
    }

    private void reset(FileInputStream stdin, FileOutputStream stdout, FileOutputStream stderr) throws IOException {
        in = stdin.getFD();
        out = stdout.getFD();
        err = stderr.getFD();
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(new PrintStream(new BufferedOutputStream(new CheckedOutput(out)), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(stderr), true, "UTF-8") {
            /** Keeps the worker out of a stack trace that the program prints itself. */
            @Override
            public void println(Object line) {
                if (!(line instanceof String && ((String) line).startsWith("\tat CastleRun$"))) {
                    super.println(line);
                }
            }
        });
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Thread.setDefaultUncaughtExceptionHandler(null);
        firstThreadNumber = numberOf(new Thread()) + 1;
        exitCode.set(null);
        hasMainThrown = false;
    }

    /** A thread that waits without a deadline can be left behind, since nothing remains to wake it. */
    @Override
    boolean isFit() throws InterruptedException {
        for (Thread thread : liveThreads()) {
            for (int waited = 0; thread.isAlive() && thread.getState() != State.WAITING; waited++) {
                if (waited == GRACE_MILLISECONDS) {
                    return false;
                }
                thread.join(1);
            }
            abandoned.add(thread);
        }
        return abandoned.size() < MOST_ABANDONED_THREADS;
    }

    private Thread anyNonDaemon() {
        for (Thread thread : liveThreads()) {
            if (!thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    private List<Thread> liveThreads() {
        Thread[] threads = new Thread[2 * group.activeCount() + 16];
        List<Thread> live = new ArrayList<>(Arrays.asList(threads).subList(0, group.enumerate(threads)));
        live.removeAll(abandoned);
        return live;
    }

    private static int numberOf(Thread unnamed) {
        return Integer.parseInt(unnamed.getName().substring(UNNAMED.length()));
    }

    /** A PrintStream hides a full disk, and the output that was cut short would pass for the program's. */
    private static final class CheckedOutput extends FileOutputStream {
        CheckedOutput(FileDescriptor file) {
            super(file);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            try {
                super.write(bytes, start, length);
            } catch (IOException failure) {
                if (getFD().valid()) {
                    throw giveUp();
                }
                throw failure;
            }
        }
    }

    private final class MainThread extends Thread {
        private final String[] arguments;

        MainThread(String[] arguments) {
            super(group, "main");
            this.arguments = arguments;
        }

        @Override
        public void run() {
            // Unlike reflection, a method handle leaves no frames in a stack trace.
            MethodHandle main = findMain(getContextClassLoader());
            try {
                Class.forName(mainClass, true, getContextClassLoader());
                main.invokeExact(arguments);
            } catch (Throwable thrown) {
                hasMainThrown = true;
                dropOurFrames(thrown, Collections.newSetFromMap(new IdentityHashMap<Throwable, Boolean>()));
                getUncaughtExceptionHandler().uncaughtException(this, thrown);
            }
        }
    }

    private MethodHandle findMain(ClassLoader loader) {
        try {
            Method main = Class.forName(mainClass, false, loader).getDeclaredMethod("main", String[].class);
            int modifiers = main.getModifiers();
            // From JDK 25, main need not be public.
            boolean mayBeHidden = Double.parseDouble(properties.getProperty("java.specification.version")) >= 25;
            boolean isVisible = Modifier.isPublic(modifiers) || mayBeHidden && !Modifier.isPrivate(modifiers);
            if (isVisible && Modifier.isStatic(modifiers) && main.getReturnType() == void.class) {
                main.setAccessible(true);
                return MethodHandles.lookup().unreflect(main);
            }
            throw giveUp();
        } catch (ReflectiveOperationException | LinkageError unusual) {
            throw giveUp();
        }
    }

    private static void dropOurFrames(Throwable thrown, Set<Throwable> seen) {
        if (thrown == null || !seen.add(thrown)) {
            return;
        }
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && isOurs(frames[kept - 1].getClassName())) {
            kept--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
        dropOurFrames(thrown.getCause(), seen);
    }

    private static boolean isOurs(String className) {
        return className.equals(MainThread.class.getName()) || className.equals(Class.class.getName());
    }
}
