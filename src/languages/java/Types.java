package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Declared types: their names in the protocol, and how a plan's values are converted to them. */
final class Types {
    private static final Map<Class<?>, String> NAMES = new HashMap<>();
    private static final Map<Class<?>, Class<?>> BOXES = new HashMap<>();
    private static final String POINT = "java.awt.Point";

    static {
        addScalar("int", int.class, Integer.class);
        addScalar("int", long.class, Long.class);
        addScalar("int", short.class, Short.class);
        addScalar("int", byte.class, Byte.class);
        addScalar("other", double.class, Double.class);
        addScalar("other", float.class, Float.class);
        addScalar("bool", boolean.class, Boolean.class);
        addScalar("char", char.class, Character.class);
        addScalar("void", void.class, Void.class);
        NAMES.put(String.class, "text");
        NAMES.put(CharSequence.class, "text");
        NAMES.put(Object.class, "any");
    }

    /** A plan's list. It has no type until it is first passed, and then stays what it became. */
    static final class Items extends ArrayList<Object> {
        private static final long serialVersionUID = 1;
        private transient Object converted;

        Items() {
            super(4);
        }

        Items(Object[] values) {
            super(Arrays.asList(values));
        }
    }

    /** A plan's map. */
    static final class Entries extends LinkedHashMap<Object, Object> {
        private static final long serialVersionUID = 1;

        Entries(Object[] namesAndValues) {
            super(Json.object(namesAndValues));
        }
    }

    private static void addScalar(String name, Class<?> primitive, Class<?> box) {
        BOXES.put(primitive, box);
        NAMES.put(box, name);
    }

    static Object current(Object value) {
        return value instanceof Items && ((Items) value).converted != null
            ? ((Items) value).converted : value;
    }

    private static Class<?> rawClassOf(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        }
        if (type instanceof ParameterizedType) {
            return rawClassOf(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            return Array.newInstance(rawClassOf(partOf(type, 0)), 0).getClass();
        }
        return rawClassOf(type instanceof WildcardType ? ((WildcardType) type).getUpperBounds()[0]
            : ((TypeVariable<?>) type).getBounds()[0]);
    }

    private static Class<?> boxedClassOf(Type type) {
        Class<?> raw = rawClassOf(type);
        return raw.isPrimitive() ? BOXES.get(raw) : raw;
    }

    /** An array's item, or one of a generic type's arguments. */
    private static Type partOf(Type type, int index) {
        if (type instanceof WildcardType) {
            return partOf(((WildcardType) type).getUpperBounds()[0], index);
        }
        if (type instanceof ParameterizedType) {
            Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            return index < arguments.length ? arguments[index] : Object.class;
        }
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        }
        return rawClassOf(type).isArray() ? rawClassOf(type).getComponentType() : Object.class;
    }

    /** An empty one that the type takes, or null. */
    private static Collection<Object> collectionFor(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class) || type == Stream.class) {
            return new ArrayList<>();
        }
        if (type.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        }
        return type == ArrayDeque.class ? new ArrayDeque<>()
            : type.isAssignableFrom(LinkedHashSet.class) ? new LinkedHashSet<>() : null;
    }

    /** A set is not offered as a list, since it would drop a move that is made twice. */
    static String nameOf(Type type) {
        Class<?> raw = boxedClassOf(type);
        if (NAMES.containsKey(raw)) {
            return NAMES.get(raw);
        }
        if (Catalog.keyOf(raw) != null) {
            return (raw.isEnum() ? "enum:" : "class:") + Catalog.keyOf(raw);
        }
        boolean isList = raw.isArray() || raw == Stream.class || collectionFor(raw) != null
            && Iterable.class.isAssignableFrom(raw) && !Set.class.isAssignableFrom(raw);
        return isList ? "[" + nameOf(partOf(type, 0)) + "]"
            : POINT.equals(raw.getName()) ? "[int]" : "other";
    }

    /** Whatever cannot be passed can still be observed, and may be anything. */
    static String nameOfResult(Type type) {
        String name = nameOf(rawClassOf(type) == Optional.class ? partOf(type, 0) : type);
        return name.contains(":") ? name : name.replace("other", "any");
    }

    static String describe(Object value) {
        return value instanceof Items ? "a list" : value instanceof String ? "\"" + value + "\""
            : value == null || NAMES.containsKey(value.getClass()) ? String.valueOf(value)
            : "a value of type " + value.getClass().getSimpleName();
    }

    /** How little the value needs converting, from 0 to 3. */
    static int closeness(Object value, Type type) {
        Class<?> wanted = boxedClassOf(type);
        return !wanted.isInstance(value) ? 0
            : wanted == Object.class ? 1 : wanted == value.getClass() ? 3 : 2;
    }

    static Object convert(Object given, Type type) throws Exception {
        Object value = current(given);
        Class<?> wanted = boxedClassOf(type);
        Object result = null;
        if (value instanceof Items) {
            result = convertItems((Items) value, type);
            ((Items) value).converted = result;
        } else if (wanted.isInstance(value)) {
            return value instanceof Entries ? convertEntries((Entries) value, type) : value;
        } else if (value == null && !rawClassOf(type).isPrimitive()) {
            return null;
        } else if (value instanceof Optional) {
            return convert(Values.unwrapped(value), type);
        } else if (value instanceof Number) {
            result = convertNumber((Number) value, wanted);
        } else if (value instanceof String || value instanceof Character) {
            result = convertText(value.toString(), wanted);
        }
        if (result == null) {
            throw Stop.misfit("takes " + rawClassOf(type).getSimpleName() + ", not "
                + describe(value));
        }
        return result;
    }

    private static Object convertNumber(Number value, Class<?> wanted) {
        Number[] forms = {value.intValue(), value.longValue(), value.shortValue(),
            value.byteValue(), value.doubleValue(), value.floatValue()};
        for (Number form : forms) {
            if (form.getClass() == wanted && form.doubleValue() == value.doubleValue()) {
                return form;
            }
        }
        return null;
    }

    private static Object convertText(String text, Class<?> wanted) throws Exception {
        if (wanted == Character.class && text.length() == 1) {
            return text.charAt(0);
        }
        Object result = wanted.isEnum() ? Access.find(wanted, text) : text;
        return wanted.isInstance(result) ? result : null;
    }

    private static Object convertItems(Items items, Type type) throws Exception {
        Class<?> wanted = rawClassOf(type);
        if (Catalog.isSubmitted(wanted) || POINT.equals(wanted.getName())) {
            return Routine.construct(wanted, items.toArray());
        }
        Type itemType = partOf(type, 0);
        if (wanted.isArray()) {
            Object array = Array.newInstance(wanted.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, convert(items.get(i), itemType));
            }
            return array;
        }
        Collection<Object> collection = collectionFor(wanted);
        for (int i = 0; collection != null && i < items.size(); i++) {
            collection.add(convert(items.get(i), itemType));
        }
        return wanted == Stream.class ? collection.stream() : collection;
    }

    private static Object convertEntries(Entries entries, Type type) throws Exception {
        Map<Object, Object> converted = new LinkedHashMap<>();
        for (Map.Entry<Object, Object> entry : entries.entrySet()) {
            converted.put(convert(entry.getKey(), partOf(type, 0)),
                convert(entry.getValue(), partOf(type, 1)));
        }
        entries.clear();
        entries.putAll(converted);
        return entries;
    }
}
