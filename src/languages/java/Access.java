package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A plan's `get`, `item` and `call`, on any value. A class stands for its static members. */
final class Access {
    static final Object ABSENT = new Object();

    static Object get(Object given, String name) throws Exception {
        Object holder = Values.unwrapped(given);
        Object value = holder == null ? null : find(holder, name);
        if (value != ABSENT) {
            return value;
        }
        if (holder instanceof Map) {
            return null;
        }
        for (Routine accessor : Members.ofValue(holder).methodsCalled(name)) {
            if (accessor.target.getParameterCount() == 0 && !(holder instanceof Class)) {
                return call(holder, name, new Object[0]);
            }
        }
        throw Stop.absent(name, holder instanceof TopLevel ? ((TopLevel) holder).valueNames()
            : Members.ofValue(holder).fields.keySet());
    }

    /** A field, a map's entry or a nested class, or else ABSENT. */
    static Object find(Object holder, String name) throws ReflectiveOperationException {
        Field field = Members.ofValue(holder).fields.get(name);
        if (field != null && (!(holder instanceof Class) || isStatic(field))) {
            return field.get(holder);
        }
        if (holder instanceof TopLevel) {
            return ((TopLevel) holder).find(name);
        }
        if (holder instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) holder).entrySet()) {
                if (Values.nameOfKey(entry.getKey()).equals(name)) {
                    return entry.getValue();
                }
            }
        } else if (holder instanceof Class) {
            for (Class<?> nested : ((Class<?>) holder).getDeclaredClasses()) {
                if (nested.getSimpleName().equals(name)) {
                    return nested;
                }
            }
        }
        return holder.getClass().isArray() && "length".equals(name) ? Array.getLength(holder)
            : ABSENT;
    }

    static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    static Object item(Object given, Object index) throws Exception {
        Object holder = Values.unwrapped(given);
        if (holder instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) holder).entrySet()) {
                if (index != null && index.equals(entry.getKey())) {
                    return entry.getValue();
                }
            }
        }
        if (holder == null || holder instanceof Map) {
            return get(holder, Values.nameOfKey(index));
        }
        int size = holder instanceof String ? ((String) holder).length() : Values.sizeOf(holder);
        if (!(index instanceof Integer) || (int) index < 0 || (int) index >= size) {
            throw Stop.misfit(Types.describe(holder) + " has no item " + index);
        }
        int at = (int) index;
        if (holder instanceof Collection) {
            return (holder instanceof List ? (List<?>) holder
                : new ArrayList<Object>((Collection<?>) holder)).get(at);
        }
        return holder instanceof String ? ((String) holder).charAt(at) : Array.get(holder, at);
    }

    static Object call(Object receiver, String name, Object[] arguments) throws Exception {
        if (receiver instanceof TopLevel) {
            return ((TopLevel) receiver).call(name, arguments, null);
        }
        List<Routine> overloads = Members.ofValue(receiver).methodsCalled(name);
        if (!overloads.isEmpty()) {
            return Routine.call(overloads, receiver, arguments);
        }
        Object inside = Values.unwrapped(receiver);
        if (inside != receiver) {
            return inside == null ? null : call(inside, name, arguments);
        }
        Object nested = receiver instanceof Class ? find(receiver, name) : ABSENT;
        if (nested instanceof Class) {
            return Routine.construct((Class<?>) nested, arguments);
        }
        throw Stop.absent(name, Members.ofValue(receiver).methods.keySet());
    }
}
