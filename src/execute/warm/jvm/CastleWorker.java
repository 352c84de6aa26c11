import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** Answers the judge's requests, as recipe.rs describes. All the workers' code is Java 8. */
abstract class CastleWorker extends Thread {
    private final Semaphore requests = new Semaphore(0);
    private final PrintStream replies = System.out;
    private final String streams;

    CastleWorker(String streams) {
        super("worker");
        this.streams = streams;
    }

    /** Does one run, and gives its exit code. */
    abstract int runOnce(FileInputStream stdin, FileOutputStream stdout, FileOutputStream stderr) throws Exception;

    /** Whether the last run has left nothing that could disturb another. */
    abstract boolean isFit() throws InterruptedException;

    /** Those of the current run. */
    final String[] arguments() throws IOException {
        File file = new File(streams, "arguments");
        if (!file.exists()) {
            return new String[0];
        }
        String[] parts = new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8).split("\0", -1);
        return Arrays.copyOf(parts, parts.length - 1);
    }

    /** Ends the worker, so that the judge starts a new process for this input. */
    static Error giveUp() {
        Runtime.getRuntime().halt(1);
        return new AssertionError();
    }

    /** This thread only listens, so that it notices the judge's death even during a run. */
    final void serve() throws IOException {
        start();
        InputStream judge = new FileInputStream(FileDescriptor.in);
        while (judge.read() >= 0) {
            requests.release();
        }
        throw giveUp();
    }

    @Override
    public final void run() {
        try {
            replies.println("ready");
            while (true) {
                requests.acquireUninterruptibly();
                int code;
                try (FileInputStream stdin = new FileInputStream(new File(streams, "stdin"));
                        FileOutputStream stdout = new FileOutputStream(new File(streams, "stdout"), true);
                        FileOutputStream stderr = new FileOutputStream(new File(streams, "stderr"), true)) {
                    code = runOnce(stdin, stdout, stderr);
                }
                replies.println((isFit() ? "exit " : "last ") + code);
            }
        } catch (Throwable failure) {
            throw giveUp();
        }
    }
}
