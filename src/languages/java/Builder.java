package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a submission: Builder FOLDER OUTPUT SOURCE...
 * Beside the classes it leaves "catalog", for the driver, and "result". The first line of that is
 * "done", "refused" or "lacks", and the rest is the programs, the errors, or what is lacking.
 */
final class Builder {
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    private final Path output;
    private final List<Source> sources = new ArrayList<>();
    private final Map<Source, Map<String, Object>> passedOver = new LinkedHashMap<>();
    private List<Fault> faults;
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
        builder.save("result", builder.build());
    }

    private void save(String name, Object text) throws IOException {
        Files.write(output.resolve(name), text.toString().getBytes(StandardCharsets.UTF_8));
    }

    private String build() throws IOException {
        passOverTests();
        do {
            compile();
        } while (!faults.isEmpty() && (mendImports() || passOverFiles() || dropStandIns()));
        if (!faults.isEmpty()) {
            return failure();
        }
        save("catalog", Json.write(new StringBuilder(), Json.object("classes", outline.classes(),
            "passed over", new ArrayList<>(passedOver.values()))));
        return "done\n" + outline.programs();
    }

    /** No framework is on the class path. Where there are only tests, the game is among them. */
    private void passOverTests() {
        boolean hasOnlyTests = !hasGameBeside(Collections.emptySet());
        for (Source source : sources) {
            source.isTest &= !hasOnlyTests;
            String framework = Source.find("\\b(org\\.junit|org\\.testng)\\b", source.code);
            if (source.isTest && framework != null) {
                passedOver.put(source, source.lacking(framework));
            }
        }
        sources.removeAll(passedOver.keySet());
    }

    private boolean hasGameBeside(Set<Source> leftOut) {
        return sources.stream().anyMatch(source -> !source.isTest && !leftOut.contains(source));
    }

    private void compile() {
        DiagnosticCollector<JavaFileObject> collector = new DiagnosticCollector<>();
        // Joining strings inline spares each start of a program some 20 ms.
        List<String> options = Arrays.asList("-g", "-parameters", "-nowarn", "-implicit:none",
            "-XDstringConcat=inline", "-d", output.toString());
        outline = new Outline();
        JavaCompiler.CompilationTask task =
            compiler.getTask(null, outline.watching(files), collector, options, null, sources);
        task.setProcessors(Collections.singleton(outline));
        boolean isCompiled = task.call();
        faults = collector.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR).map(Fault::new)
            .collect(Collectors.toList());
        if (!isCompiled && faults.isEmpty()) {
            throw new IllegalStateException("the compiler failed without a reason");
        }
    }

    /** This and the next two return whether they changed anything. */
    private boolean mendImports() {
        boolean isChanged = false;
        for (Fault fault : faults) {
            if (fault.missingPackage() != null) {
                isChanged |= fault.source.dropImportsFrom(fault.missingPackage());
            } else if (fault.isAmbiguityWithLibrary()) {
                isChanged |= fault.source.hasUsualImports;
                fault.source.hasUsualImports = false;
            }
        }
        return isChanged;
    }

    private boolean dropStandIns() {
        boolean isChanged = false;
        for (Fault fault : faults) {
            isChanged |= fault.source.hasStandIns;
            fault.source.hasStandIns = false;
        }
        return isChanged;
    }

    /** Leaves out broken tests, second copies of a class, and files that need what is not here. */
    private boolean passOverFiles() {
        Map<Source, Map<String, Object>> leftOut = new LinkedHashMap<>();
        for (Fault fault : faults) {
            String lack = lackBehind(fault);
            if (lack != null && lack.matches(".*JDK.*|lombok.*") && !fault.source.isTest) {
                return false; // unlike a window's package, these may be needed by the game itself
            } else if (lack != null) {
                leftOut.putIfAbsent(fault.source, fault.source.lacking(lack));
            } else if (fault.source.isTest || fault.source.name.endsWith("Tester.java")
                || fault.isDuplicateClass()) {
                leftOut.putIfAbsent(fault.source, fault.raised());
            }
        }
        if (!hasGameBeside(leftOut.keySet())) {
            return false;
        }
        passedOver.putAll(leftOut);
        return sources.removeAll(leftOut.keySet());
    }

    /** A file that needs one that was passed over lacks the same. */
    private String lackBehind(Fault fault) {
        String name = fault.unknownName();
        for (Map.Entry<Source, Map<String, Object>> other : passedOver.entrySet()) {
            if (name != null && other.getKey().declares(name)) {
                return (String) other.getValue().get("package");
            }
        }
        return fault.lack();
    }

    private String failure() {
        StringBuilder errors = new StringBuilder("refused\n");
        for (Fault fault : faults) {
            if (lackBehind(fault) != null) {
                return "lacks\n" + lackBehind(fault);
            }
            errors.append(fault).append('\n');
        }
        String neighbour = sources.size() == 1 ? faults.get(0).neighbour() : null;
        return neighbour != null ? "lacks\n./" + neighbour + ".java" : errors.toString();
    }
}
