package gridjudge;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Stands in for both output streams, and keeps only the end of what was printed. */
final class Printer extends PrintStream {
    private static final int MOST_KEPT = 8192;

    private final StringBuffer tail = new StringBuffer();

    Printer() {
        super(new ByteArrayOutputStream());
    }

    boolean isEmpty() {
        return tail.length() == 0;
    }

    String take() {
        String text = tail.substring(Math.max(0, tail.length() - MOST_KEPT));
        tail.setLength(0);
        return text;
    }

    /** This skips the encoder, which is most of the cost of a print. */
    @Override
    public void print(String text) {
        if (tail.append(text).length() > 8 * MOST_KEPT) {
            tail.delete(0, tail.length() - MOST_KEPT);
        }
    }

    @Override
    public void print(char character) {
        print(String.valueOf(character));
    }

    @Override
    public void print(int number) {
        print(String.valueOf(number));
    }

    @Override
    public void println() {
        print("\n");
    }

    @Override
    public void println(String line) {
        print(line);
        println();
    }

    @Override
    public void write(int octet) {
        print((char) (octet & 0xFF));
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        print(new String(bytes, offset, length, StandardCharsets.UTF_8));
    }

    @Override
    public void close() {
        // The next game needs it too.
    }
}
