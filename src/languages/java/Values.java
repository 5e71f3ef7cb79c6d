package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.BaseStream;

/** Copies the submission's values into the protocol's. */
final class Values {
    private static final int DEEPEST = 6;
    private static final int MOST_ITEMS = 128;

    private final Object[] enclosing = new Object[DEEPEST + 1];
    private final Object game;

    private Values(Object game) {
        this.game = game;
    }

    /** Of all objects, only the game is shown with its static fields. */
    static Object copy(Object value, Object game) throws ReflectiveOperationException {
        return new Values(game).copy(value, 0);
    }

    static Object unwrapped(Object value) {
        if (value instanceof Optional) {
            return ((Optional<?>) value).orElse(null);
        }
        if (value instanceof OptionalInt) {
            return ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
        }
        if (value instanceof AtomicReference) {
            return ((AtomicReference<?>) value).get();
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
            return Arrays.asList(pair.getKey(), pair.getValue());
        }
        return value instanceof AtomicBoolean ? ((AtomicBoolean) value).get() : value;
    }

    static int sizeOf(Object value) {
        if (value instanceof Collection) {
            return ((Collection<?>) value).size();
        }
        if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        }
        return value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    static String nameOfKey(Object key) {
        return key instanceof Enum ? ((Enum<?>) key).name() : String.valueOf(key);
    }

    private Object copy(Object given, int depth) throws ReflectiveOperationException {
        Object value = unwrapped(given);
        if (value == null || value instanceof Boolean || value instanceof Integer) {
            return value;
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return value.toString();
        }
        if (value instanceof Number && !Catalog.isSubmitted(value.getClass())) {
            return Double.isFinite(((Number) value).doubleValue()) ? value : value.toString();
        }
        if (value instanceof Enum) {
            return labelled(Json.object("member", nameOfKey(value)), value,
                ((Enum<?>) value).getDeclaringClass());
        }
        if (depth > DEEPEST || depth > 0 && sizeOf(value) > MOST_ITEMS || encloses(value, depth)) {
            return Json.object();
        }
        enclosing[depth] = value;
        List<Object> items = copyItems(value, depth);
        return items != null ? items
            : labelled(Json.object("fields", copyFields(value, depth)), value, value.getClass());
    }

    private boolean encloses(Object value, int depth) {
        for (int i = 0; i < depth; i++) {
            if (enclosing[i] == value) {
                return true;
            }
        }
        return false;
    }

    /** Null for what is not a sequence. */
    private List<Object> copyItems(Object value, int depth) throws ReflectiveOperationException {
        Iterator<?> items = iteratorOf(value, depth == 0);
        if (items == null && !value.getClass().isArray()) {
            return null;
        }
        int size = sizeOf(value);
        List<Object> copies = new ArrayList<>(size);
        for (int i = 0; items == null ? i < size : items.hasNext(); i++) {
            copies.add(copy(items == null ? Array.get(value, i) : items.next(), depth + 1));
        }
        return copies;
    }

    /** Only an answer may be used up by being read. */
    private Iterator<?> iteratorOf(Object value, boolean isOutermost) {
        boolean isAnswer = isOutermost && value != game;
        if (value instanceof Collection || isAnswer && value instanceof Iterable) {
            return ((Iterable<?>) value).iterator();
        }
        if (isAnswer && value instanceof BaseStream) {
            return ((BaseStream<?, ?>) value).iterator();
        }
        return isAnswer && value instanceof Iterator ? (Iterator<?>) value : null;
    }

    private Object copyFields(Object value, int depth) throws ReflectiveOperationException {
        Map<String, Object> copies = new LinkedHashMap<>();
        Object entries = value instanceof TopLevel ? ((TopLevel) value).globalValues() : value;
        if (entries instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) entries).entrySet()) {
                copies.put(nameOfKey(entry.getKey()), copy(entry.getValue(), depth + 1));
            }
        }
        for (Field field : Members.ofValue(value).fields.values()) {
            if (value instanceof Class ? Access.isStatic(field)
                : value == game || !Access.isStatic(field)) {
                copies.put(field.getName(), copy(field.get(value), depth + 1));
            }
        }
        return copies;
    }

    private static Object labelled(Map<String, Object> copy, Object value, Class<?> type) {
        if (Catalog.keyOf(type) != null) {
            copy.put("class", Catalog.keyOf(type));
        }
        try {
            if (Members.of(value.getClass()).hasOwnText) {
                copy.put("text", String.valueOf(value.toString()));
            }
        } catch (RuntimeException | StackOverflowError unprintable) {
            return copy; // the submission itself never asked for the text
        }
        return copy;
    }
}
