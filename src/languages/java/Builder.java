package gridjudge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a submission: Builder FOLDER OUTPUT SOURCE...
 * Beside the classes it leaves "outline", for the driver, and "result". The first line of that is
 * "done", "refused" or "lacks", and the rest is the programs, the errors, or what is lacking.
 */
final class Builder {
    private static final Pattern TEST_FILE = Pattern.compile("(^|/)(tests?/|Test)|Tests?\\.java$");
    private static final Pattern UNKNOWN_SYMBOL = Pattern.compile("symbol:\\s+\\w+ ([\\w$]+)");
    private static final Pattern THIRD_PARTY_PACKAGE =
        Pattern.compile("package ((?:com|org|net|io|edu|javax|javafx)\\.\\S+) does not exist");

    private final List<Source> sources = new ArrayList<>();
    private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    private final List<String> missingImports = new ArrayList<>();
    private final Path output;
    private Outline outline;

    private Builder(Path output) {
        this.output = output;
    }

    public static void main(String[] arguments) throws IOException {
        Builder builder = new Builder(Files.createDirectories(Paths.get(arguments[1])));
        for (String path : Arrays.asList(arguments).subList(2, arguments.length)) {
            if (!path.endsWith("/module-info.java") && !path.endsWith("/package-info.java")) {
                builder.sources.add(new Source(Paths.get(arguments[0]), Paths.get(path)));
            }
        }
        Files.write(builder.output.resolve("result"), builder.build());
    }

    private List<String> build() throws IOException {
        compile();
        if (hasError("package (org\\.junit|junit|org\\.testng)\\S* does not exist")
            && !sources.stream().allMatch(Builder::isTest) && sources.removeIf(Builder::isTest)) {
            compile();
        }
        if (dropMissingImports()) {
            compile();
        }
        if (hasError("(?s)is ambiguous.*(class|interface) java\\.util\\.")) {
            sources.forEach(Source::dropUsualImports);
            compile();
        }
        if (errors.isEmpty()) {
            Files.write(output.resolve("outline"), outline.classes);
            return Arrays.asList("done", String.join("\n", outline.programs));
        }
        String lacking = lacking();
        return lacking != null ? Arrays.asList("lacks", lacking) : Arrays.asList("refused", said());
    }

    private static boolean isTest(Source source) {
        return TEST_FILE.matcher(source.name).find();
    }

    private void compile() {
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        // Joining strings inline spares each start of a program some 20 ms.
        List<String> options = Arrays.asList("-g", "-parameters", "-nowarn", "-implicit:none",
            "-XDstringConcat=inline", "-d", output.toString());
        JavaCompiler.CompilationTask task = ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, collector, options, null, sources);
        outline = new Outline();
        task.setProcessors(Collections.singleton(outline));
        boolean isCompiled = task.call();
        errors.clear();
        errors.addAll(collector.getDiagnostics());
        errors.removeIf(error -> error.getKind() != Diagnostic.Kind.ERROR);
        if (!isCompiled && errors.isEmpty()) {
            throw new IllegalStateException("the compiler failed without a reason");
        }
    }

    private boolean hasError(String pattern) {
        return errors.stream().map(error -> error.getMessage(Locale.ROOT))
            .anyMatch(message -> Pattern.compile(pattern).matcher(message).find());
    }

    /** Editors leave imports that nothing uses. */
    private boolean dropMissingImports() {
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (error.getCode().endsWith("doesnt.exist") && error.getSource() instanceof Source) {
                missingImports.add(((Source) error.getSource()).dropImportAt(error.getPosition()));
            }
        }
        missingImports.removeIf(name -> name == null);
        return !missingImports.isEmpty();
    }

    /** What the errors come from the lack of, or null when they are the candidate's. */
    private String lacking() {
        if (hasError("a preview feature|not supported in -source")) {
            return "a newer JDK";
        }
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            Matcher thirdParty = THIRD_PARTY_PACKAGE.matcher(error.getMessage(Locale.ROOT));
            if (thirdParty.find()) {
                return thirdParty.group(1);
            }
            Matcher symbol = UNKNOWN_SYMBOL.matcher(error.getMessage(Locale.ROOT));
            String home = symbol.find() ? homeOf(symbol.group(1)) : null;
            if (home != null) {
                return home;
            }
        }
        return null;
    }

    /** The missing package that an unknown name may have come from, or null. */
    private String homeOf(String symbol) {
        for (String ending : Arrays.asList("." + symbol, ".*")) {
            for (String imported : missingImports) {
                if (imported.endsWith(ending)) {
                    return imported.replaceFirst("\\.[A-Z*].*", "");
                }
            }
        }
        return "Pair".equals(symbol) ? "javafx.util.Pair" : null; // practice sites import it
    }

    /** As javac would say it, but quoting the candidate's lines, not ours. */
    private String said() {
        List<String> lines = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            String message = "error: " + error.getMessage(Locale.ROOT);
            if (error.getSource() instanceof Source) {
                Source source = (Source) error.getSource();
                message = source.name + ":" + error.getLineNumber() + ": " + message + "\n    "
                    + source.originalLine(error.getLineNumber()).trim();
            }
            lines.add(message);
        }
        return String.join("\n", lines);
    }
}
