package gridjudge;

import java.io.PrintStream;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.junit.Test;
import org.junit.runner.JUnitCore;
import org.junit.runner.Result;
import org.junit.runner.notification.Failure;
import org.junit.runners.model.TestClass;

/** Runs the tests of the classes that the file "names" lists. */
final class Junit4 {
    private static boolean hasTests(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers()) && type.getConstructors().length == 1
            && (junit.framework.TestCase.class.isAssignableFrom(type)
                || !new TestClass(type).getAnnotatedMethods(Test.class).isEmpty());
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream out = System.out; // a test may replace it
        for (String name : Files.readAllLines(Paths.get("names"))) {
            Class<?> type = Class.forName(name, false, Junit4.class.getClassLoader());
            Result result = hasTests(type) ? new JUnitCore().run(type) : new Result();
            for (Failure failure : result.getFailures()) {
                out.println("\n--- FAIL: " + failure.getTestHeader().replaceFirst("\\(.*", ""));
            }
            for (int i = result.getFailureCount(); i < result.getRunCount(); i++) {
                out.println("\n--- PASS: " + name);
            }
        }
        out.println("\n--- END:");
        Runtime.getRuntime().halt(0);
    }
}
