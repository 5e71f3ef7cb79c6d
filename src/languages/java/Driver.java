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
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;

/** Describes a Java submission, and makes calls in it. ../README.md gives the protocol. */
final class Driver {
    private static final int RESERVE_BYTES = 1 << 20;

    private final PrintStream log = System.err;
    private final Printer printer = new Printer();
    private final OutputStream replies = new FileOutputStream(descriptor(4));
    private Facts facts;
    private byte[] reserve; // given up to report that memory has run out

    private List<?> calls;
    private Routine[] routines;
    private boolean listens;
    private long patience;

    private final Map<String, Object> nested = new HashMap<>(); // this game's, by their spelling
    private Object object;
    private Object lastValue;
    private boolean skips;
    private long raisesLeft;

    private Driver() throws ReflectiveOperationException {
        Hooks.isDriven = true;
        System.setOut(printer);
        System.setErr(printer);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new Raised.Stop("input", "it read standard input");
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

    private void serve(String outlinePath) throws IOException, ReflectiveOperationException {
        send("ready");
        facts = new Facts(Files.readAllLines(Paths.get(outlinePath)));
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

    private void answer(Map<?, ?> request) throws IOException {
        if (request.containsKey("describe")) {
            for (Object fact : facts.all) {
                send(fact);
            }
            return;
        }
        calls = (List<?>) request.get("calls");
        listens = (Boolean) request.get("listen");
        patience = (Long) request.get("patience");
        routines = calls.stream().map(call -> (List<?>) call)
            .map(call -> facts.routines.get(call.get(call.size() - 1)))
            .map(target -> target == null ? null : new Routine(target)).toArray(Routine[]::new);
    }

    /** Reads each step when its turn comes, so that a long game takes little memory. */
    private StringBuilder play(Json steps) {
        reserve = reserve == null ? new byte[RESERVE_BYTES] : reserve;
        raisesLeft = patience;
        skips = false;
        StringBuilder reply = new StringBuilder("[");
        for (String separator = ""; !steps.take(']'); separator = ",") {
            List<?> step = (List<?>) steps.read();
            Json.write(reply.append(separator), observe(((Long) step.remove(0)).intValue(), step));
            if (raisesLeft == 0) {
                break;
            }
        }
        object = null;
        lastValue = null;
        nested.clear();
        log.print(printer.take());
        return reply.append(']');
    }

    private Object observe(int index, List<?> arguments) {
        List<?> call = (List<?>) calls.get(index);
        if (skips || "unless".equals(call.get(0))) {
            skips = !skips && lastReturned((Boolean) call.get(1));
            return null;
        }
        try {
            makeNestedObjects(arguments);
            Object value = perform(call, routines[index], arguments);
            lastValue = Values.copy(value instanceof Future ? ((Future<?>) value).get() : value, 0);
            return listens && !printer.isEmpty()
                ? Json.object("returned", lastValue, "printed", printer.take()) : lastValue;
        } catch (Throwable caught) {
            reserve = null;
            lastValue = null;
            return observeRaise(new Raised(caught), "constructor".equals(call.get(0)));
        }
    }

    @SuppressWarnings("unchecked")
    private void makeNestedObjects(List<?> arguments) throws ReflectiveOperationException {
        for (int i = 0; i < arguments.size(); i++) {
            Object argument = arguments.get(i);
            if (argument instanceof Map && ((Map<?, ?>) argument).containsKey("object")) {
                ((List<Object>) arguments).set(i, nestedObject((Map<?, ?>) argument));
            }
        }
    }

    private Object nestedObject(Map<?, ?> spelling) throws ReflectiveOperationException {
        String key = spelling.toString();
        if (!nested.containsKey(key)) {
            Routine maker = new Routine(facts.routines.get(spelling.get("object")));
            nested.put(key, maker.call(null, (List<?>) spelling.get("from")));
        }
        return nested.get(key);
    }

    private boolean lastReturned(boolean truth) {
        return lastValue instanceof Number ? ((Number) lastValue).doubleValue() == (truth ? 1 : 0)
            : Boolean.valueOf(truth).equals(lastValue);
    }

    private Object perform(List<?> call, Routine routine, List<?> arguments)
        throws ReflectiveOperationException {
        switch ((String) call.get(0)) {
            case "constructor":
                object = null; // or two would have to fit in memory
                object = routine.call(null, arguments);
                return null;
            case "fields":
                return Values.fieldsOf(object, true);
            case "field":
                return Values.fieldsOf(object, true).get(call.get(1));
            default:
                return routine.call(object, arguments);
        }
    }

    private Object observeRaise(Raised raised, boolean isInConstructor) {
        Map<String, Object> observation = Json.object("raised", raised.report());
        if (listens && !printer.isEmpty()) {
            observation.put("printed", printer.take());
        }
        raisesLeft = isInConstructor || raised.kind.matches("input|memory") ? 0 : raisesLeft - 1;
        if (raisesLeft == 0 || "runtime".equals(raised.kind)) {
            log.print(printer.take() + raised.trace());
        }
        return observation;
    }
}
