package gridjudge;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * Describes a submission, and makes calls in it: Driver OUTPUT. ../README.md gives the protocol.
 * What runs beside a submission has no lambdas, streams or patterns, which are slow to start.
 */
final class Driver {
    private static final int RESERVE_BYTES = 1 << 20;

    private final PrintStream log = System.err;
    private final Printer printer = new Printer();
    private final OutputStream replies = new FileOutputStream(descriptor(4));
    private byte[] reserve; // given up to report that memory has run out

    private List<?> plan;
    private boolean listens;
    private boolean reloads;
    private int patience;

    private TopLevel topLevel;
    private int raisesLeft;

    private Driver() throws ReflectiveOperationException {
        Hooks.keepsProcess = true;
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new Stop("input", "it read standard input");
            }
        });
    }

    /** Halts, so that threads that the submission left do not hold the process open. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        Driver driver = new Driver();
        int status = 1;
        try {
            driver.serve(arguments[0]);
            status = 0;
        } catch (Throwable failure) {
            failure.printStackTrace(driver.log);
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }

    /** /dev/fd would open the file afresh, which not every kind of descriptor allows. */
    private static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(descriptor, number);
        return descriptor;
    }

    private void serve(String output) throws IOException, ReflectiveOperationException {
        send("ready");
        Catalog.read(output);
        topLevel = new TopLevel();
        send("loaded");
        BufferedReader requests = new BufferedReader(
            new InputStreamReader(new FileInputStream(descriptor(3)), StandardCharsets.UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Json request = new Json(line);
            if (request.take('[')) {
                sendLine(play(request));
            } else {
                answer((Map<?, ?>) request.read());
            }
        }
    }

    private void send(Object value) throws IOException {
        sendLine(Json.write(new StringBuilder(), value));
    }

    private void sendLine(StringBuilder line) throws IOException {
        replies.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
    }

    private void answer(Map<?, ?> request) throws IOException, ClassNotFoundException {
        if (request.containsKey("describe")) {
            for (Object fact : Facts.of(topLevel)) {
                send(fact);
            }
            return;
        }
        plan = (List<?>) request.get("plan");
        listens = Boolean.TRUE.equals(request.get("listen"));
        reloads = Boolean.TRUE.equals(request.get("reload"));
        patience = ((Number) request.get("patience")).intValue();
        Hooks.skipsSleeps = listens;
    }

    /** Reads each step when its turn comes, so that a long game takes little memory. */
    private StringBuilder play(Json steps) {
        reserve = reserve == null ? new byte[RESERVE_BYTES] : reserve;
        topLevel = reloads ? new TopLevel() : topLevel;
        raisesLeft = patience;
        Game game = new Game(topLevel);
        StringBuilder reply = new StringBuilder("[");
        for (String separator = ""; !steps.take(']'); separator = ",") {
            Json.write(reply.append(separator), observe((List<?>) steps.read(), game));
            if (raisesLeft == 0) {
                break;
            }
        }
        log.print(printer.take());
        return reply.append(']');
    }

    private Object observe(List<?> step, Game game) {
        try {
            Object value = game.evaluate(plan.get((Integer) step.get(0)), step);
            if (value == Game.DECLINED) {
                return withPrinted(Json.object("declined", true));
            }
            Object copy = Values.copy(value, game.object());
            return hasPrinted() ? withPrinted(Json.object("returned", copy)) : copy;
        } catch (Throwable caught) {
            reserve = caught instanceof OutOfMemoryError
                || caught.getCause() instanceof OutOfMemoryError ? null : reserve;
            return observeRaise(new Raised(caught), game.isBeingMade);
        }
    }

    private boolean hasPrinted() {
        return listens && !printer.isEmpty();
    }

    private Object withPrinted(Map<String, Object> observation) {
        if (hasPrinted()) {
            observation.put("printed", printer.take());
        }
        return observation;
    }

    private Object observeRaise(Raised raised, boolean hasNoGame) {
        Object observation = withPrinted(Json.object("raised", raised.report()));
        boolean isFatal = hasNoGame || "input".equals(raised.kind) || "memory".equals(raised.kind);
        raisesLeft = isFatal ? 0 : raisesLeft - 1;
        if (raisesLeft == 0 || "runtime".equals(raised.kind)) {
            log.print(printer.take() + raised.trace());
        }
        return observation;
    }
}
