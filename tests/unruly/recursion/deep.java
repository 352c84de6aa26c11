// Recurses $DEPTH calls deep, and answers.
public class Main {
    static int down(long n) { return n == 0 ? 6 : down(n - 1); }

    public static void main(String[] args) {
        System.out.println(down(Long.parseLong(System.getenv("DEPTH"))));
    }
}
