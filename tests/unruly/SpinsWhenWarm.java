// In a worker, leaves a mark and then spins.
public class Main {
    public static void main(String[] arguments) throws Exception {
        if (Main.class.getClassLoader() != ClassLoader.getSystemClassLoader()) {
            new java.io.File(System.getenv("DESK"), "begun").createNewFile();
            while (true) {}
        }
    }
}
