package gridjudge;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;

/** What a step raised, and who raised it. */
final class Raised {
    /** These come from the submission's own lines without a throw statement. */
    static final String BY_THE_MACHINE = "(?:ArrayIndexOutOfBounds|NullPointer|Arithmetic|ClassCast"
        + "|NegativeArraySize|ArrayStore|IllegalMonitorState|Match)Exception";
    private static final String CHECKERS = "java.util.Objects|jdk.internal.util.Preconditions.*";
    private static final int MOST_FRAMES = 5;

    /** A class whose initialiser failed does not say why a second time. */
    private static Throwable failedInitialiser;

    final String kind;
    private final Throwable error;
    private final StackTraceElement[] frames;

    /** An Error, so that a loop that asks again after any Exception still ends. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;
        private final String kind;

        Stop(String kind, String text) {
            super(text);
            this.kind = kind;
        }

        @Override
        public String toString() {
            return getMessage();
        }
    }

    Raised(Throwable caught) {
        error = causeOf(caught);
        frames = Arrays.stream(error.getStackTrace())
            .filter(frame -> Facts.isSubmitted(frame.getClassName()))
            .toArray(StackTraceElement[]::new);
        if (Arrays.stream(frames).anyMatch(frame -> "<clinit>".equals(frame.getMethodName()))) {
            failedInitialiser = error;
        }
        kind = kind();
    }

    Map<String, Object> report() {
        int top = error instanceof StackOverflowError ? 1 : 0; // the call, not where it arrived
        return Json.object("kind", kind, "text", text(),
            "line", frames.length > top ? frames[top].getLineNumber() : null);
    }

    String trace() {
        return Arrays.stream(frames).limit(MOST_FRAMES).map(frame -> "    at " + frame + "\n")
            .collect(Collectors.joining("", text() + "\n", ""));
    }

    private String text() {
        return error.toString().replaceFirst("^([a-z]\\w*\\.)+", "").replaceAll("\\s+", " ").trim();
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
            return ((Stop) error).kind;
        }
        if (error instanceof OutOfMemoryError) {
            return "memory";
        }
        if ("java.awt.HeadlessException".equals(error.getClass().getName())) {
            return "lacks";
        }
        return isOwn() ? "own" : "runtime";
    }

    private boolean isOwn() {
        if (error == Hooks.lastOwn || Facts.isSubmitted(error.getClass().getName())) {
            return true;
        }
        boolean isUnasked = error instanceof VirtualMachineError || error instanceof LinkageError
            || error.getClass().getSimpleName().matches(BY_THE_MACHINE);
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches(CHECKERS)) {
                return !isUnasked && Facts.isSubmitted(frame.getClassName());
            }
            isUnasked = !frame.getMethodName().matches("check.*|requireNonNull");
        }
        return false;
    }
}
