import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** A javac that stays alive. Each input holds its arguments, one to a line. */
public final class CastleCompiler extends CastleWorker {
    /** Higher exit codes mean that javac itself has failed. */
    private static final int SOURCE_ERROR = 1;

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();

    private CastleCompiler(String streams) {
        super(streams);
    }

    public static void main(String[] arguments) throws IOException {
        new CastleCompiler(arguments[0]).serve();
    }

    @Override
    int runOnce(FileInputStream stdin, FileOutputStream stdout, FileOutputStream stderr) throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(stdin, StandardCharsets.UTF_8));
        List<String> arguments = new ArrayList<>();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            arguments.add(line);
        }
        int code = javac.run(null, stdout, stderr, arguments.toArray(new String[0]));
        if (code > SOURCE_ERROR) {
            throw giveUp();
        }
        return code;
    }

    @Override
    boolean isFit() {
        return true;
    }
}
