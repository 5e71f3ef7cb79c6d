package gridjudge;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Stands in for the library's generators and its clock. All draw from one source, so that seeding
 * reaches those that were made earlier. One that is given a seed keeps its own sequence.
 */
public final class Generator extends Random {
    private static final long serialVersionUID = 1;
    private static final Random SOURCE = new Random();
    private static final long EARLIEST_MS = 1_600_000_000_000L;

    private static long clockMs; // 0 for the real one

    private boolean hasOwnSeed;

    public Generator() {
        hasOwnSeed = false; // the superclass has set one
    }

    public Generator(long seed) {
        setSeed(seed);
    }

    /** Random's first numbers are alike for seeds that are close, so the bits are mixed first. */
    static void seed(long number) {
        long mixed = number * 0x9E3779B97F4A7C15L;
        SOURCE.setSeed((mixed ^ mixed >>> 31) * 0xBF58476D1CE4E5B9L >>> 16);
        clockMs = EARLIEST_MS + (SOURCE.nextLong() >>> 28);
    }

    /** From GRIDJUDGE_SEED, if it is set. */
    static void seedFromEnvironment(long offset) {
        String number = System.getenv("GRIDJUDGE_SEED");
        if (number != null) {
            seed(Long.parseUnsignedLong(number) + offset);
        }
    }

    static void advanceClock(long milliseconds) {
        clockMs += clockMs == 0 ? 0 : milliseconds;
    }

    /** Each reading moves a clock that was set, so that a wait for it ends. */
    public static long currentTimeMillis() {
        return clockMs == 0 ? System.currentTimeMillis() : clockMs++;
    }

    public static long nanoTime() {
        return clockMs == 0 ? System.nanoTime() : clockMs++ * 1_000_000 + SOURCE.nextInt(1_000_000);
    }

    public static Clock clock() {
        return clockMs == 0 ? Clock.systemDefaultZone()
            : Clock.fixed(Instant.ofEpochSecond(0, nanoTime()), ZoneOffset.UTC);
    }

    public static Generator current() {
        return new Generator();
    }

    public static double random() {
        return SOURCE.nextDouble();
    }

    public static void shuffle(List<?> list) {
        shuffle(list, SOURCE);
    }

    public static void shuffle(List<?> list, Random source) {
        Collections.shuffle(list, source);
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        hasOwnSeed = true;
    }

    @Override
    protected int next(int bits) {
        return hasOwnSeed ? super.next(bits) : SOURCE.nextInt() >>> 32 - bits;
    }

    /** ThreadLocalRandom has had this for longer than Random. */
    public int nextInt(int least, int bound) {
        return least + nextInt(bound - least);
    }
}
