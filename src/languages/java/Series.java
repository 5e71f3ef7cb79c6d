package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * Runs a program afresh on each of many inputs: Series OUTPUT CLASS plain|typed.
 * ../build_env.h gives the contract. A plain series stops at the first run that fails.
 */
final class Series {
    static final char WAITING = 'w';
    static final char SUCCEEDED = 'e';
    static final char FAILED = 'x';

    private static final int TYPED_MARK = 0x1E;
    private static final OutputStream OUTPUTS =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    private static boolean isTyped;
    private static volatile char ending; // of this run; 0 until it has one

    /** What is printed after the end, by a `finally` block, would never have been. */
    private static final class Screen extends OutputStream {
        @Override
        public void write(int octet) throws IOException {
            write(new byte[] {(byte) octet}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (ending != 0) {
                return;
            }
            int start = offset;
            for (int i = offset; i < offset + length; i++) {
                if (bytes[i] == 0 || isTyped && bytes[i] == TYPED_MARK) {
                    OUTPUTS.write(bytes, start, i - start);
                    OUTPUTS.write(!isTyped ? '?' : bytes[i] == 0 ? ' ' : TYPED_MARK - 1);
                    start = i + 1;
                }
            }
            OUTPUTS.write(bytes, start, offset + length - start);
        }
    }

    /** Gives a line at a time, as a terminal does. */
    private static final class Keyboard extends InputStream {
        private static byte[] lines; // static, since java.lang.IO keeps the first run's stream
        private static int at;

        Keyboard(byte[] input) {
            lines = input;
            at = 0;
        }

        @Override
        public int read() throws IOException {
            if (ending != 0) { // it catches even an Error, and would ask for ever
                abandon();
            }
            if (at == lines.length) {
                end(WAITING);
                throw new Stop("input", "there are no more lines");
            }
            if (at == 0 || lines[at - 1] == '\n') {
                OUTPUTS.write(TYPED_MARK);
            }
            return lines[at++] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = 0;
            while (count < length && (count == 0 || into[offset + count - 1] != '\n')) {
                into[offset + count++] = (byte) read();
            }
            return count;
        }
    }

    public static void main(String[] arguments) throws IOException {
        isTyped = "typed".equals(arguments[2]);
        Hooks.keepsProcess = true;
        InputStream inputs = System.in;
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        int count = 0;
        for (int next = inputs.read(); next >= 0; next = inputs.read()) {
            if (next > 0) {
                input.write(next);
            } else {
                Generator.seedFromEnvironment(isTyped ? 0 : count++);
                run(arguments[0], arguments[1], input.toByteArray());
                input.reset();
            }
        }
        OUTPUTS.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void run(String output, String name, byte[] input) throws IOException {
        int threads = Thread.activeCount();
        ending = 0;
        System.setIn(new BufferedInputStream(
            isTyped ? new Keyboard(input) : new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(new Screen()));
        if (isTyped) {
            System.setErr(System.out);
        }
        end(Launcher.run(output, name) ? SUCCEEDED : FAILED);
        if (Thread.activeCount() > threads || !isTyped && ending != SUCCEEDED) {
            abandon();
        }
        OUTPUTS.write(0);
        if (isTyped) {
            OUTPUTS.write(ending);
        }
    }

    /** Only a run's first ending counts. */
    static void end(char how) {
        ending = ending == 0 ? how : ending;
    }

    /** For a program that cannot be run so. This input and the rest are left with no output. */
    private static void abandon() throws IOException {
        OUTPUTS.flush();
        Runtime.getRuntime().halt(1);
    }
}
