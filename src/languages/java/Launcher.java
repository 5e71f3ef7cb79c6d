package gridjudge;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs a program, with any form of main that the newest JDK takes: Launcher OUTPUT CLASS WORD...
 * Away from a terminal, output is buffered: a system call a line would use half of the time limit.
 */
final class Launcher {
    public static void main(String[] arguments) throws IOException {
        if (System.getenv("GRIDJUDGE_SEED") == null) { // else it is at a terminal
            bufferOutput();
        }
        Generator.seedFromEnvironment(0);
        if (!run(arguments[0], arguments[1], Arrays.copyOfRange(arguments, 2, arguments.length))) {
            System.exit(1);
        }
    }

    /** Loads the classes afresh. After an uncaught raise, prints its trace and returns false. */
    static boolean run(String output, String name, String... arguments) throws IOException {
        try {
            Class<?> type = new Loader(output).loadClass(name);
            Method main = mainOf(type);
            main.setAccessible(true);
            boolean isStatic = Modifier.isStatic(main.getModifiers());
            main.invoke(isStatic ? null : instanceOf(type),
                main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
            return true;
        } catch (Throwable caught) {
            if (!(caught.getCause() instanceof Stop)) {
                Catalog.read(output);
                System.out.flush();
                // java.c looks for the heading.
                System.err.print("Uncaught exception:\n" + new Raised(caught).trace());
            }
            return false;
        }
    }

    private static void bufferOutput() {
        PrintStream out =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(out);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                out.flush();
            }
        });
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return type.getDeclaredMethod("main");
        }
    }

    /** Unlike Routine.construct, this fails as the java command would, which a report quotes. */
    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
