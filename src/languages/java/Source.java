package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** A submitted file, as the compiler is to see it. No change moves any code to another line. */
final class Source extends SimpleJavaFileObject {
    private static final Pattern NOT_CODE = Pattern.compile(
        "//[^\r\n]*|/\\*.*?\\*/|\"\"\"(?:\\\\.|[^\\\\\"]++|\"(?!\"\"))*+\"\"\""
        + "|\"(?:\\\\.|[^\\\\\"\n]++)*+\"|'(?:\\\\.|[^\\\\'\n])++'", Pattern.DOTALL);
    private static final String USUAL_IMPORTS =
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

    final String name;
    private final String original;
    private final StringBuilder text;
    private final StringBuilder code; // the same, with blanks for comments and literals

    Source(Path folder, Path path) throws IOException {
        super(path.toUri(), Kind.SOURCE);
        name = folder.relativize(path).toString();
        original = decode(Files.readAllBytes(path));
        text = new StringBuilder(original);
        code = new StringBuilder(original);
        for (Matcher found = NOT_CODE.matcher(original); found.find();) {
            blank(code, found.start(), found.end());
        }
        addHooks();
        replace("\\A(\\s*package\\b[^;]*;)?()", 2, USUAL_IMPORTS);
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text.toString();
    }

    /** So a file may hold any public classes. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }

    String originalLine(long number) {
        String[] lines = original.split("\r\n|\r|\n");
        return number >= 1 && number <= lines.length ? lines[(int) number - 1] : "";
    }

    void dropUsualImports() {
        replace("(" + Pattern.quote(USUAL_IMPORTS) + ")", 1, "");
    }

    /** Blanks the import statement around a position, if any, and returns what it named. */
    String dropImportAt(long position) {
        Matcher found = Pattern.compile("\\bimport\\s+(?:static\\s+)?([^;]+);").matcher(code);
        while (found.find()) {
            if (found.start() <= position && position < found.end()) {
                String imported = found.group(1).replaceAll("\\s", "");
                blank(text, found.start(), found.end());
                return imported;
            }
        }
        return null;
    }

    /** Latin-1 takes any bytes, and agrees with Windows-1252 on nearly every letter. */
    private static String decode(byte[] bytes) {
        String utf8 = new String(bytes, StandardCharsets.UTF_8);
        return utf8.startsWith("\ufeff") || !utf8.contains("\ufffd")
            ? utf8.replace("\ufeff", "") : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private void addHooks() {
        replace("(?<![\\w.])((?:java\\.lang\\.)?System|Runtime\\.getRuntime\\(\\))"
            + "\\s*(?:\\.|::)\\s*(?:exit|halt)\\b", 1, "gridjudge.Hooks");
        replace("\\bimport\\s+static\\s+java\\.lang\\.System\\.\\*;()", 1,
            "import static gridjudge.Hooks.exit;");
        String thrown = "\\bthrow\\s+()new\\s+(?:java\\.lang\\.)?(?:" + Raised.BY_THE_MACHINE
            + ")\\s*\\([^;]*\\)()\\s*;";
        replace(thrown, 2, ")");
        replace(thrown, 1, "gridjudge.Hooks.own(");
    }

    /** Replaces one group of each match in the code. */
    private void replace(String pattern, int group, String replacement) {
        Matcher found = Pattern.compile(pattern).matcher(code.toString());
        int length = code.length();
        while (found.find()) {
            int shift = code.length() - length;
            text.replace(found.start(group) + shift, found.end(group) + shift, replacement);
            code.replace(found.start(group) + shift, found.end(group) + shift, replacement);
        }
    }

    private static void blank(StringBuilder within, int start, int end) {
        for (int i = start; i < end; i++) {
            if (!Character.isWhitespace(within.charAt(i))) {
                within.setCharAt(i, ' ');
            }
        }
    }
}
