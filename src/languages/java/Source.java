package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A submitted file, as the compiler is to see it. No change moves any code to another line. */
final class Source extends SimpleJavaFileObject {
    private static final Pattern NOT_CODE = Pattern.compile(
        "//[^\r\n]*|/\\*.*?\\*/|\"\"\"(?:\\\\.|[^\\\\\"]++|\"(?!\"\"))*+\"\"\""
        + "|\"(?:\\\\.|[^\\\\\"\n]++)*+\"|'(?:\\\\.|[^\\\\'\n])++'", Pattern.DOTALL);
    private static final Pattern TEST_FILE =
        Pattern.compile("(^|/)(tests?/|Test([A-Z_]\\w*)?\\.java$)|(Tests?|TestCase)\\.java$");
    private static final String USUAL_IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    /** What may come before the name of a library's class. */
    private static final String START = "(?<![\\w.])(?:java\\.(?:[a-z]+\\.)+)?";

    final String name;
    final String original;
    final String code; // with blanks for comments and literals
    final Set<String> droppedImports = new LinkedHashSet<>();
    boolean isTest;
    boolean hasUsualImports = true;
    boolean hasStandIns = true;

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder textAsCode = new StringBuilder();

    Source(Path folder, Path path) throws IOException {
        super(path.toUri(), Kind.SOURCE);
        name = folder.relativize(path).toString();
        isTest = TEST_FILE.matcher(name).find();
        original = decode(Files.readAllBytes(path));
        StringBuilder blanked = new StringBuilder(original);
        for (Matcher found = NOT_CODE.matcher(original); found.find();) {
            for (int i = found.start(); i < found.end(); i++) {
                blanked.setCharAt(i, original.charAt(i) <= ' ' ? original.charAt(i) : ' ');
            }
        }
        code = blanked.toString();
    }

    /** Latin-1 takes any bytes, and agrees with Windows-1252 on nearly every letter. */
    private static String decode(byte[] bytes) {
        String utf8 = new String(bytes, StandardCharsets.UTF_8);
        return utf8.startsWith("\ufeff") || !utf8.contains("\ufffd")
            ? utf8.replace("\ufeff", "") : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** So a file may hold any public classes. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    static String lineOf(String text, long number) {
        String[] lines = text.split("\r\n|\r|\n");
        return number >= 1 && number <= lines.length ? lines[(int) number - 1] : "";
    }

    /** The first group of the first match, or null. */
    static String find(String pattern, String within) {
        Matcher found = Pattern.compile(pattern).matcher(within);
        return found.find() ? found.group(1) : null;
    }

    boolean declares(String type) {
        return find("\\b(class|interface|enum|record)\\s+\\Q" + type + "\\E\\b", code) != null;
    }

    /** As the protocol has it. */
    Map<String, Object> lacking(String lack) {
        return Json.object("kind", "lacks", "text", "it needs " + lack, "package", lack,
            "file", name);
    }

    /** Editors leave imports that nothing uses. False if it had none left from that package. */
    boolean dropImportsFrom(String missing) {
        int count = droppedImports.size();
        Matcher found = Pattern.compile("\\bimport\\s+(?:static\\s+)?(" + Pattern.quote(missing)
            + "\\.[\\w$.*]+)\\s*;").matcher(code);
        while (found.find()) {
            droppedImports.add(found.group(1));
        }
        return droppedImports.size() > count;
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        text.replace(0, text.length(), original);
        textAsCode.replace(0, textAsCode.length(), code);
        for (String imported : droppedImports) {
            replace("\\b(import\\s+(?:static\\s+)?" + Pattern.quote(imported) + "\\s*;)", "");
        }
        if (hasStandIns) {
            addStandIns();
        }
        replace("(" + START + "(?:System|Runtime\\.getRuntime\\(\\))\\s*\\.\\s*(?:exit|halt))\\b",
            "gridjudge.Hooks.exit");
        replace("(" + START + "System)\\s*::\\s*exit\\b", "gridjudge.Hooks");
        replace("\\bimport\\s+static\\s+java\\.lang\\.System\\.\\*;()",
            "import static gridjudge.Hooks.exit;");
        String made = "new\\s+" + START + "(?:" + String.join("|", Raised.THROWN_BY_JVM) + ")\\b";
        replace("\\bthrow\\s+" + made + "[^;]*()\\)\\s*;", ")");
        replace("\\bthrow\\s+()" + made + "[^;]*\\)\\s*;", "gridjudge.Hooks.own(");
        replace("\\A(?:\\s*package\\b[^;]*;)?()", hasUsualImports ? USUAL_IMPORTS : "");
        return text.toString();
    }

    /** For random numbers, the clock, sleeps and clearing the screen. They may not compile. */
    private void addStandIns() {
        replace("(?<!import )(" + START + "(?:Secure|ThreadLocal|Splittable)Random)\\b",
            "gridjudge.Generator");
        replace("\\bnew\\s+(" + START + "Random)\\s*\\(\\s*\\)(?!\\s*\\{)", "gridjudge.Generator");
        replace("(" + START + "(?:Math(?=\\.random\\b)|Collections(?=\\.shuffle\\b)"
            + "|System(?=\\.(?:currentTimeMillis|nanoTime)\\b)))", "gridjudge.Generator");
        replace("\\bnew\\s+" + START + "Date\\(()\\)", "gridjudge.Generator.currentTimeMillis()");
        replace("\\b(?:Instant|Local(?:Date)?Time)\\.now\\(()\\)", "gridjudge.Generator.clock()");
        replace("(" + START + "Thread)\\.sleep\\b", "gridjudge.Hooks");
        replace("()" + START + "TimeUnit\\.[A-Z]+\\.sleep\\(", "gridjudge.Hooks.sleep(");
        replace(START + "TimeUnit\\.[A-Z]+(\\.sleep\\()", ", ");
        if (original.contains("cls\"") || original.contains("\"clear\"")) {
            String arguments = "\\((?:[^();]|\\([^();]*\\))*\\)";
            replace("(new\\s+ProcessBuilder" + arguments + ")", "new gridjudge.Hooks.Clearing()");
            replace("(Runtime\\.getRuntime\\(\\)\\.exec" + arguments + ")",
                "new gridjudge.Hooks.Clearing().start()");
        }
    }

    /** Replaces the first group of each match in the code, and keeps its line ends. */
    private void replace(String pattern, String replacement) {
        Matcher found = Pattern.compile(pattern).matcher(textAsCode.toString());
        int length = text.length();
        while (found.find()) {
            int shift = text.length() - length;
            String whole = replacement + found.group(1).replaceAll("[^\r\n]", "");
            text.replace(found.start(1) + shift, found.end(1) + shift, whole);
            textAsCode.replace(found.start(1) + shift, found.end(1) + shift, whole);
        }
    }
}
