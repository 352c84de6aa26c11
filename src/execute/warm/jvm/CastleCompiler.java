import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** A javac that stays alive. Each run is one compilation. */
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
        int code = javac.run(null, stdout, stderr, arguments());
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
