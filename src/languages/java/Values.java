package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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
import java.util.stream.BaseStream;
import java.util.stream.IntStream;

/** Copies the submission's values into the protocol's. */
final class Values {
    private static final int DEEPEST = 4;
    private static final int MOST_ITEMS = 128;
    private static final ClassValue<Boolean> HAS_OWN_TEXT = new ClassValue<Boolean>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Arrays.stream(type.getMethods()).anyMatch(Values::isOwnToString);
        }
    };

    private Values() {
    }

    static boolean hasOwnText(Class<?> type) {
        return HAS_OWN_TEXT.get(type);
    }

    /** The one that the compiler writes for a record is final. */
    private static boolean isOwnToString(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return "toString".equals(method.getName()) && method.getParameterCount() == 0
            && Facts.isSubmitted(owner.getName()) && !(Modifier.isFinal(method.getModifiers())
                && "java.lang.Record".equals(owner.getSuperclass().getName()));
    }

    static Map<String, Object> fieldsOf(Object object, boolean wantsStatics)
        throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Class<?> type = object.getClass(); Facts.isSubmitted(type.getName());
            type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!field.isSynthetic() && !fields.containsKey(field.getName())
                    && (wantsStatics || !Modifier.isStatic(field.getModifiers()))) {
                    field.setAccessible(true);
                    fields.put(field.getName(), field.get(object));
                }
            }
        }
        return fields;
    }

    static Object copy(Object value, int depth) throws IllegalAccessException {
        if (value == null || value instanceof Boolean || value instanceof Integer) {
            return value;
        }
        if (value instanceof CharSequence || value instanceof Character) {
            return value.toString();
        }
        if (value instanceof Number) {
            return Double.isFinite(((Number) value).doubleValue()) ? value : value.toString();
        }
        if (value instanceof Enum) {
            return Json.object("text", value.toString());
        }
        Object inside = unwrapped(value);
        if (inside != value) {
            return copy(inside, depth);
        }
        if (depth > DEEPEST || depth > 0 && sizeOf(value) > MOST_ITEMS) {
            return Json.object();
        }
        Iterator<?> items = itemsOf(value, depth == 0);
        if (items == null) {
            return copyObject(value, depth);
        }
        List<Object> copies = new ArrayList<>();
        while (items.hasNext()) {
            copies.add(copy(items.next(), depth + 1));
        }
        return copies;
    }

    private static Object unwrapped(Object value) {
        if (value instanceof Optional) {
            return ((Optional<?>) value).orElse(null);
        }
        if (value instanceof OptionalInt) {
            return ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
        }
        if (value instanceof Map.Entry) {
            Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
            return Arrays.asList(pair.getKey(), pair.getValue());
        }
        return value instanceof AtomicBoolean ? ((AtomicBoolean) value).get() : value;
    }

    private static int sizeOf(Object value) {
        if (value instanceof Collection) {
            return ((Collection<?>) value).size();
        }
        if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        }
        return value.getClass().isArray() ? Array.getLength(value) : 0;
    }

    /** Null for what is not a sequence. Only an answer may be used up by being read. */
    private static Iterator<?> itemsOf(Object value, boolean isAnswer) {
        if (value.getClass().isArray()) {
            return IntStream.range(0, sizeOf(value)).mapToObj(i -> Array.get(value, i)).iterator();
        }
        if (value instanceof Collection || isAnswer && value instanceof Iterable) {
            return ((Iterable<?>) value).iterator();
        }
        if (isAnswer && value instanceof BaseStream) {
            return ((BaseStream<?, ?>) value).iterator();
        }
        return isAnswer && value instanceof Iterator ? (Iterator<?>) value : null;
    }

    private static Object copyObject(Object value, int depth) throws IllegalAccessException {
        Map<String, Object> fields = new LinkedHashMap<>();
        Map<?, ?> originals = value instanceof Map ? (Map<?, ?>) value : fieldsOf(value, false);
        for (Map.Entry<?, ?> field : originals.entrySet()) {
            fields.put(String.valueOf(field.getKey()), copy(field.getValue(), depth + 1));
        }
        try {
            return hasOwnText(value.getClass())
                ? Json.object("fields", fields, "text", String.valueOf(value.toString()))
                : Json.object("fields", fields);
        } catch (RuntimeException | StackOverflowError unprintable) {
            return Json.object("fields", fields); // the submission itself never asked for the text
        }
    }
}
