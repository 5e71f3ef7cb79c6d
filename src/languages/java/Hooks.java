package gridjudge;

/** What a submission calls once Source has rewritten it. In a program they change nothing. */
public final class Hooks {
    static boolean isDriven;
    static Throwable lastOwn;

    private Hooks() {
    }

    public static void exit(int status) {
        if (isDriven) {
            throw new Raised.Stop("exit", "it called System.exit(" + status + ")");
        }
        System.exit(status);
    }

    public static void halt(int status) {
        exit(status);
    }

    /** Marks an exception that could otherwise be taken for the virtual machine's. */
    public static <T extends Throwable> T own(T thrown) {
        lastOwn = thrown;
        return thrown;
    }
}
