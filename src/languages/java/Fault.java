package gridjudge;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;

/** One of the compiler's errors, and whether it comes from the lack of something. */
final class Fault {
    private static final String NO_METHOD = "\n.*symbol: +method ";

    /** A version, and what shows the need of it in an error's line of code and its message. */
    private static final Object[][] NEWER_FORMS = {
        {25, "^\\s*import\\s+module\\s|symbol: +variable IO\n|to (super|this) must be first"},
        {22, "'_' is a keyword"},
        {21, "(patterns|null) in switch|(instanceof|case)\\s+[A-Z][\\w.]*\\s*\\("},
        {21, NO_METHOD + "((get|add|remove)(First|Last)|reversed|clamp)\\(.*\n.* java\\."},
        {21, NO_METHOD + "repeat\\(.*\n.*StringBuilder"},
        {17, "\\bsealed\\s+(abstract\\s+)?(class|interface)"},
        {16, "\\brecord\\s+\\w+\\s*[(<]|instanceof\\s+[\\w.]+\\s+\\w|" + NO_METHOD + "toList\\("},
        {15, "text blocks|" + NO_METHOD + "formatted\\("},
        {14, "\\b(case\\b[^:]*|default\\s*)->|(=|return)\\s*switch\\b"},
        {11, NO_METHOD + "(repeat|isBlank|strip|lines)\\(.*\n.*java.lang.String"},
        {10, "symbol: +class var\n"},
        {9, NO_METHOD + "of\\(.*\n.*java.util.(List|Set|Map)"},
    };
    private static final String[] LIBRARY = {"lang", "io", "math", "util", "util/concurrent",
        "util/concurrent/atomic", "util/regex", "text", "time", "nio/file", "awt"};
    private static final String USUAL_NAMES = " String System Math Integer ArrayList Scanner";

    final Source source;
    private final String code;
    private final String message;
    private final long line;

    Fault(Diagnostic<?> error) {
        message = error.getMessage(Locale.ROOT);
        if (!(error.getSource() instanceof Source)) {
            throw new IllegalStateException(message);
        }
        source = (Source) error.getSource();
        code = error.getCode();
        line = error.getLineNumber();
    }

    private String find(String pattern) {
        return Source.find(pattern, message);
    }

    String missingPackage() {
        return find("^package (\\S+) (?:does not exist|is not visible)");
    }

    /** In `Mark.X.name()`, an unknown class is taken for a package. */
    String unknownName() {
        return find("(?:symbol:\\s+\\w+ |^package (?=[A-Z]))([\\w$]+)");
    }

    boolean isAmbiguityWithLibrary() {
        return find("(?s)(is ambiguous).*(class|interface) java\\.util\\.") != null;
    }

    boolean isDuplicateClass() {
        return code.endsWith(".duplicate.class");
    }

    /** A package or a version that is not here, or null. */
    String lack() {
        String thirdParty = find("^package ((?:com|org|net|io|edu|javax|javafx)\\.\\S+) \\w+ not");
        String name = unknownName();
        for (String ending : new String[] {"." + name, ".*"}) {
            for (String imported : source.droppedImports) {
                if (name != null && imported.endsWith(ending)) {
                    return imported.replaceFirst("\\.[A-Z*].*", "");
                }
            }
        }
        return thirdParty != null ? thirdParty
            : "Pair".equals(name) ? "javafx.util.Pair" : newerVersion(); // practice sites import it
    }

    private String newerVersion() {
        int installed = SourceVersion.latestSupported().ordinal();
        String evidence = Source.lineOf(source.code, line) + "\n" + message + "\n";
        for (Object[] form : NEWER_FORMS) {
            if ((int) form[0] > installed
                && Pattern.compile((String) form[1]).matcher(evidence).find()) {
                return "JDK " + form[0] + " or later";
            }
        }
        if (installed < 25 && hasMainOutsideClasses()) {
            return "JDK 25 or later";
        }
        return find("(a preview feature|not supported in -source)") != null ? "a newer JDK" : null;
    }

    /** A stray brace may put it there too, but then the braces do not pair off. */
    private boolean hasMainOutsideClasses() {
        int depth = 0;
        boolean isFound = false;
        Matcher token = Pattern.compile("[{}]|\\bvoid\\s+main\\s*\\(").matcher(source.code);
        while (depth >= 0 && token.find()) {
            isFound |= depth == 0 && token.group().endsWith("(");
            depth += "{".equals(token.group()) ? 1 : "}".equals(token.group()) ? -1 : 0;
        }
        return isFound && depth == 0;
    }

    /** The unknown class, unless it looks like a misspelling or a forgotten import; or null. */
    String neighbour() {
        String name = unknownName();
        if (name == null || !name.matches("[A-Z]\\w*[a-z]\\w*") || source.declares(name)
            || !message.contains(" class " + name) && !source.code.contains(name + ".")) {
            return null;
        }
        boolean isInLibrary = Arrays.stream(LIBRARY).anyMatch(
            home -> ClassLoader.getSystemResource("java/" + home + "/" + name + ".class") != null);
        boolean isMisspelt = source.code.indexOf(name) == source.code.lastIndexOf(name)
            && Arrays.stream((source.code + USUAL_NAMES).split("[^\\w$]+"))
                .anyMatch(word -> !word.equals(name) && isNear(word, name));
        return isInLibrary || isMisspelt ? null : name;
    }

    /** They begin alike, and differ only in two letters that are side by side. */
    private static boolean isNear(String a, String b) {
        int start = 0;
        int end = 0;
        int shorter = Math.min(a.length(), b.length());
        while (start < shorter && a.charAt(start) == b.charAt(start)) {
            start++;
        }
        while (start + end < shorter
            && a.charAt(a.length() - 1 - end) == b.charAt(b.length() - 1 - end)) {
            end++;
        }
        return start > 0 && Math.max(a.length(), b.length()) - start - end <= 2;
    }

    /** As the protocol has it. */
    Map<String, Object> raised() {
        return Json.object("kind", "syntax", "text", message.split("\n")[0], "file", source.name,
            "line", line);
    }

    /** As javac would say it, but quoting the candidate's line, not ours. */
    @Override
    public String toString() {
        return source.name + ":" + line + ": error: " + message + "\n    "
            + Source.lineOf(source.original, line).trim();
    }
}
