package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A declared type: its name in the protocol, and how an argument becomes one. */
final class Slot {
    private static final Map<Class<?>, Slot> SCALARS = new HashMap<>();
    private static final Slot OTHER = new Slot("other", value -> value);
    private static final List<Supplier<Collection<Object>>> LISTS =
        Arrays.asList(ArrayList::new, LinkedList::new, ArrayDeque::new);

    static {
        addScalar("int", value -> ((Long) value).intValue(), int.class, Integer.class);
        addScalar("int", value -> ((Long) value).shortValue(), short.class, Short.class);
        addScalar("int", value -> ((Long) value).byteValue(), byte.class, Byte.class);
        addScalar("int", value -> value, long.class, Long.class);
        addScalar("bool", value -> value, boolean.class, Boolean.class);
        addScalar("char", value -> ((String) value).charAt(0), char.class, Character.class);
        addScalar("text", value -> value, String.class, CharSequence.class);
        addScalar("void", value -> null, void.class, Void.class);
        addScalar("any", Slot::untyped, Object.class);
    }

    final String name;
    final Conversion conversion;

    interface Conversion {
        Object apply(Object value) throws ReflectiveOperationException;
    }

    private Slot(String name, Conversion conversion) {
        this.name = name;
        this.conversion = conversion;
    }

    static Slot of(Type type) {
        Class<?> raw = rawClassOf(type);
        Type[] arguments = type instanceof ParameterizedType
            ? ((ParameterizedType) type).getActualTypeArguments() : new Type[0];
        if (SCALARS.containsKey(raw)) {
            return SCALARS.get(raw);
        }
        if (type instanceof WildcardType) {
            return of(((WildcardType) type).getUpperBounds()[0]);
        }
        if (raw.isArray()) {
            return arrayOf(type instanceof GenericArrayType
                ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType());
        }
        if (Facts.isSubmitted(raw.getName()) || "java.awt.Point".equals(raw.getName())) {
            return raw.isEnum() ? memberOf(raw) : builtFromNumbers(raw, arguments);
        }
        return listOf(raw, arguments.length == 1 ? arguments[0] : Object.class);
    }

    /** Whatever cannot be passed can still be observed, and may be anything. */
    static String nameOfResult(Type type) {
        return of(type).name.replace("other", "any");
    }

    private static void addScalar(String name, Conversion conversion, Class<?>... types) {
        for (Class<?> type : types) {
            SCALARS.put(type, new Slot(name, conversion));
        }
    }

    private static Class<?> rawClassOf(Type type) {
        if (type instanceof ParameterizedType) {
            return rawClassOf(((ParameterizedType) type).getRawType());
        }
        if (type instanceof GenericArrayType) {
            Type item = ((GenericArrayType) type).getGenericComponentType();
            return Array.newInstance(rawClassOf(item), 0).getClass();
        }
        if (type instanceof WildcardType) {
            return rawClassOf(((WildcardType) type).getUpperBounds()[0]);
        }
        return type instanceof TypeVariable
            ? rawClassOf(((TypeVariable<?>) type).getBounds()[0]) : (Class<?>) type;
    }

    private static List<?> itemsOf(Object value) {
        return (List<?>) (value instanceof Map ? ((Map<?, ?>) value).get("tuple") : value);
    }

    private static Object untyped(Object value) {
        if (value instanceof List || value instanceof Map) {
            List<Object> items = new ArrayList<>(itemsOf(value));
            items.replaceAll(Slot::untyped);
            return items;
        }
        return value instanceof Long ? (Object) ((Long) value).intValue() : value;
    }

    private static Slot arrayOf(Type itemType) {
        Slot item = of(itemType);
        Class<?> itemClass = rawClassOf(itemType);
        return new Slot("[" + item.name + "]", value -> {
            List<?> items = itemsOf(value);
            Object array = Array.newInstance(itemClass, items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, item.conversion.apply(items.get(i)));
            }
            return array;
        });
    }

    private static Slot listOf(Class<?> type, Type itemType) {
        for (Supplier<Collection<Object>> maker : LISTS) {
            boolean isList = Iterable.class.isAssignableFrom(type) && type.isInstance(maker.get());
            if (isList || type == Stream.class) {
                Slot item = of(itemType);
                return new Slot("[" + item.name + "]", value -> {
                    Collection<Object> list = maker.get();
                    for (Object each : itemsOf(value)) {
                        list.add(item.conversion.apply(each));
                    }
                    return isList ? list : list.stream();
                });
            }
        }
        return OTHER;
    }

    private static Slot memberOf(Class<?> type) {
        return new Slot("enum:" + type.getName(), value -> {
            Field member = type.getDeclaredField((String) ((Map<?, ?>) value).get("member"));
            member.setAccessible(true);
            return member.get(null);
        });
    }

    /** Such as Move(int row, int col), or a generic pair of Integers. */
    private static Slot builtFromNumbers(Class<?> type, Type[] arguments) {
        boolean holdsIntegers =
            arguments.length > 0 && Arrays.stream(arguments).allMatch(Integer.class::equals);
        Map<Integer, Routine> byCount = new HashMap<>();
        for (Constructor<?> constructor : Facts.constructorsOf(type)) {
            List<Parameter> parameters = Facts.parametersOf(constructor);
            if (parameters.size() > 1 && parameters.stream()
                .map(parameter -> SCALARS.getOrDefault(parameter.getType(), OTHER).name)
                .allMatch(name -> "int".equals(name) || holdsIntegers && "any".equals(name))) {
                byCount.putIfAbsent(parameters.size(), new Routine(constructor));
            }
        }
        return byCount.isEmpty() ? OTHER : new Slot("[int]", value -> {
            List<?> numbers = itemsOf(value);
            if (!byCount.containsKey(numbers.size())) {
                throw new Raised.Stop("lacks",
                    type.getSimpleName() + " is not built from " + numbers.size() + " numbers");
            }
            return byCount.get(numbers.size()).call(null, numbers);
        });
    }
}
