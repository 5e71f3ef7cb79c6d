package gridjudge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Runs a class as a program, with any form of main that the newest JDK takes. Output is buffered as
 * in other languages: a system call for each line would use up half of the time limit.
 * It has no lambdas, since the first one slows a start by a third.
 */
final class Launcher {
    private Launcher() {
    }

    public static void main(String[] arguments) throws Throwable {
        bufferOutput();
        runMainOf(Class.forName(arguments[0]));
    }

    static void runMainOf(Class<?> type) throws Throwable {
        Method main = mainOf(type);
        main.setAccessible(true);
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type),
                main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static void bufferOutput() {
        PrintStream out =
            new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
        System.setOut(out);
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                out.flush(); // a prompt is shown before the wait for its answer
                return super.read(into, offset, length);
            }
        }));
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

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
