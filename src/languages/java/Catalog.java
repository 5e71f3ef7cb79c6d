package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the build learnt of the submission, and reflection cannot tell. */
final class Catalog {
    /** By binary name, in the order of the source. */
    static final Map<String, Entry> CLASSES = new LinkedHashMap<>();
    static final Map<String, Entry> BY_KEY = new LinkedHashMap<>();

    static String output;
    static List<?> passedOver;

    static final class Entry {
        final String name;
        final String key;
        final String file;
        final boolean isTest;
        final List<?> methods; // their names, in the order of the source

        private Entry(Map<?, ?> entry) {
            name = (String) entry.get("name");
            key = (String) entry.get("key");
            file = (String) entry.get("file");
            isTest = (Boolean) entry.get("test");
            methods = (List<?>) entry.get("methods");
        }
    }

    static void read(String folder) throws IOException {
        output = folder;
        String text = new String(Loader.contentOf(folder + "/catalog"), StandardCharsets.UTF_8);
        Map<?, ?> catalog = (Map<?, ?>) new Json(text).read();
        passedOver = (List<?>) catalog.get("passed over");
        for (Object each : (List<?>) catalog.get("classes")) {
            Entry entry = new Entry((Map<?, ?>) each);
            CLASSES.put(entry.name, entry);
            BY_KEY.putIfAbsent(entry.key, entry);
        }
    }

    /** Null for a library's class. An anonymous or local class goes by the class around it. */
    static Entry entryOf(String className) {
        Entry entry = CLASSES.get(className);
        int inner = className.lastIndexOf('$');
        return entry == null && inner > 0 ? entryOf(className.substring(0, inner)) : entry;
    }

    static boolean isSubmitted(Class<?> type) {
        return type.getClassLoader() instanceof Loader && !type.isArray();
    }

    /** Null for a class that a plan cannot name. */
    static String keyOf(Class<?> type) {
        Entry entry = CLASSES.get(type.getName());
        return entry == null ? null : entry.key;
    }
}
