package gridjudge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** As much JSON as the protocol needs. It reads only what the grader wrote, and trusts it. */
final class Json {
    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    /** Moves past `sign` if it is next. Commas and colons count as spaces. */
    boolean take(char sign) {
        char next = text.charAt(at);
        while (next == ',' || next == ':' || next == ' ') {
            next = text.charAt(++at);
        }
        at += next == sign ? 1 : 0;
        return next == sign;
    }

    Object read() {
        if (take('[')) {
            List<Object> items = new Types.Items();
            while (!take(']')) {
                items.add(read());
            }
            return items;
        }
        if (take('{')) {
            Map<Object, Object> members = new LinkedHashMap<>();
            while (!take('}')) {
                members.put(read(), read());
            }
            return members;
        }
        return take('"') ? readString() : readWord();
    }

    private Object readWord() {
        char first = text.charAt(at);
        if (first >= 'a') {
            at += first == 'f' ? "false".length() : "true".length();
            return first == 'n' ? null : first == 't';
        }
        long sign = take('-') ? -1 : 1;
        long number = 0;
        while (text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            number = 10 * number + text.charAt(at++) - '0';
        }
        if (number > Integer.MAX_VALUE) {
            return sign * number;
        }
        return (int) (sign * number);
    }

    private String readString() {
        StringBuilder string = new StringBuilder();
        for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
            if (c != '\\') {
                string.append(c);
            } else if (text.charAt(at++) == 'u') {
                string.append((char) Integer.parseInt(text.substring(at, at + 4), 16));
                at += 4;
            } else {
                string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at - 1))));
            }
        }
        return string.toString();
    }

    static StringBuilder write(StringBuilder out, Object value) {
        if (value instanceof String) {
            return writeString(out, (String) value);
        }
        String separator = "";
        if (value instanceof List) {
            out.append('[');
            for (Object item : (List<?>) value) {
                write(out.append(separator), item);
                separator = ",";
            }
            return out.append(']');
        }
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
                write(write(out.append(separator), member.getKey()).append(':'), member.getValue());
                separator = ",";
            }
            return out.append('}');
        }
        return value instanceof Integer ? out.append((int) value) : out.append(value);
    }

    private static StringBuilder writeString(StringBuilder out, String string) {
        out.append('"');
        for (char c : string.toCharArray()) {
            if (c == '\n') {
                out.append("\\n");
            } else if (c < ' ' || c == '"' || c == '\\') {
                out.append(c < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(c));
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }
}
