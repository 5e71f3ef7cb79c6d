package gridjudge;

import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** What a submission calls in the library's place, once Source has rewritten it. */
public final class Hooks {
    static boolean keepsProcess;
    static boolean skipsSleeps = true;
    static Throwable lastOwn;

    /** Stands in for the command that clears the screen, and for its process. */
    public static final class Clearing {
        public Clearing inheritIO() {
            return this;
        }

        public Clearing start() throws IOException {
            return this;
        }

        public int waitFor() throws InterruptedException {
            return 0;
        }
    }

    private Hooks() {
    }

    public static void exit(int status) {
        if (keepsProcess) {
            Series.end(status == 0 ? Series.SUCCEEDED : Series.FAILED);
            throw new Stop("exit", "it called System.exit(" + status + ")");
        }
        System.exit(status);
    }

    /** Marks an exception that could otherwise be taken for the virtual machine's. */
    public static <T extends Throwable> T own(T thrown) {
        lastOwn = thrown;
        return thrown;
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, milliseconds);
    }

    public static void sleep(TimeUnit unit, long count) throws InterruptedException {
        Thread.sleep(skipsSleeps ? 0 : unit.toMillis(count));
        Generator.advanceClock(unit.toMillis(count));
    }
}
