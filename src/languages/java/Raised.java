package gridjudge;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;

/** What the submission raised, who raised it, and where. */
final class Raised {
    /** The JVM throws these from the submission's own lines, with no throw statement. */
    static final List<String> THROWN_BY_JVM = Arrays.asList("ArrayIndexOutOfBoundsException",
        "NullPointerException", "ArithmeticException", "ClassCastException", "MatchException",
        "NegativeArraySizeException", "ArrayStoreException", "IllegalMonitorStateException");
    private static final int MOST_FRAMES = 5;

    /** A class whose initialiser failed does not say why a second time. */
    private static Throwable failedInitialiser;

    final String kind;
    private final Throwable error;
    private final StackTraceElement[] allFrames;
    private final List<StackTraceElement> frames = new ArrayList<>(); // the submission's

    Raised(Throwable caught) {
        error = causeOf(caught);
        allFrames = error.getStackTrace();
        for (StackTraceElement frame : allFrames) {
            if (Catalog.entryOf(frame.getClassName()) != null) {
                frames.add(frame);
            }
            if ("<clinit>".equals(frame.getMethodName())) {
                noteFailedInitialiser(error);
            }
        }
        kind = kind();
    }

    static void noteFailedInitialiser(Throwable caught) {
        failedInitialiser = causeOf(caught);
    }

    Map<String, Object> report() {
        Map<String, Object> report = error instanceof Stop ? ((Stop) error).report
            : Json.object("kind", kind, "text", text());
        int top = error instanceof StackOverflowError ? 1 : 0; // the call, not where it arrived
        if (frames.size() > top) {
            report.put("file", Catalog.entryOf(frames.get(top).getClassName()).file);
            report.put("line", frames.get(top).getLineNumber());
        }
        return report;
    }

    String trace() {
        StringBuilder trace = new StringBuilder(text()).append('\n');
        for (StackTraceElement frame : frames.subList(0, Math.min(frames.size(), MOST_FRAMES))) {
            trace.append("    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                + frame.getFileName() + ":" + frame.getLineNumber() + ")\n");
        }
        return trace.toString();
    }

    private String text() {
        String text = error.toString().replace('\n', ' ').trim();
        String name = error.getClass().getName();
        return text.startsWith(name) ? text.substring(name.lastIndexOf('.') + 1) : text;
    }

    private static Throwable causeOf(Throwable caught) {
        if (caught instanceof NoClassDefFoundError && failedInitialiser != null) {
            return failedInitialiser;
        }
        boolean isWrapper = caught instanceof InvocationTargetException
            || caught instanceof ExceptionInInitializerError
            || caught instanceof ExecutionException;
        return isWrapper && caught.getCause() != null ? causeOf(caught.getCause()) : caught;
    }

    private String kind() {
        if (error instanceof Stop) {
            return (String) ((Stop) error).report.get("kind");
        }
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        if ("java.awt.HeadlessException".equals(error.getClass().getName())) {
            return "lacks";
        }
        return isOwn() ? "own" : "runtime";
    }

    /** A check such as Objects.requireNonNull counts as a throw statement. */
    private boolean isOwn() {
        if (error == Hooks.lastOwn || Catalog.isSubmitted(error.getClass())) {
            return true;
        }
        boolean isImplicit = error instanceof VirtualMachineError || error instanceof LinkageError
            || THROWN_BY_JVM.contains(error.getClass().getSimpleName());
        for (StackTraceElement frame : allFrames) {
            String owner = frame.getClassName();
            if (!"java.util.Objects".equals(owner) && !owner.startsWith("jdk.internal.util.Prec")) {
                return !isImplicit && Catalog.entryOf(owner) != null;
            }
            isImplicit = !frame.getMethodName().startsWith("check")
                && !"requireNonNull".equals(frame.getMethodName());
        }
        return false;
    }
}
