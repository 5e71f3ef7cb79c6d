package gridjudge;

import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs the tests of the classes that the file "names" lists. */
final class Junit5 implements TestExecutionListener {
    private final PrintStream out = System.out; // a test may replace it

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            out.println("\n--- FAIL: " + test.getDisplayName());
        } else if (test.isTest() && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
            out.println("\n--- PASS: " + test.getDisplayName());
        }
    }

    public static void main(String[] arguments) throws Exception {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String name : Files.readAllLines(Paths.get("names"))) {
            request.selectors(DiscoverySelectors.selectClass(name));
        }
        Junit5 listener = new Junit5();
        LauncherFactory.create().execute(request.build(), listener);
        listener.out.println("\n--- END:");
        Runtime.getRuntime().halt(0);
    }
}
