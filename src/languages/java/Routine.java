package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;

/** A method or a constructor, and the choice among overloads. */
final class Routine {
    final Executable target;

    /** 1 for an inner class's constructor, which takes the outer object first. */
    private final int hidden;
    private Type[] types;

    Routine(Executable target) {
        this.target = target;
        boolean isInner = owner().isMemberClass() && !Modifier.isStatic(owner().getModifiers());
        hidden = target instanceof Constructor && isInner ? 1 : 0;
        if (Catalog.isSubmitted(owner())) {
            target.setAccessible(true);
        }
    }

    /** Whether reflection may call it. */
    static boolean isOpen(Executable routine) {
        Class<?> owner = routine.getDeclaringClass();
        return Catalog.isSubmitted(owner) || owner.getName().startsWith("java.")
            && Modifier.isPublic(owner.getModifiers() & routine.getModifiers());
    }

    Class<?> owner() {
        return target.getDeclaringClass();
    }

    boolean isStatic() {
        return Modifier.isStatic(target.getModifiers());
    }

    List<Parameter> parameters() {
        return Arrays.asList(target.getParameters()).subList(hidden, target.getParameterCount());
    }

    private Type[] types() {
        if (types == null) {
            Type[] all = target.getGenericParameterTypes(); // with or without the hidden one
            int count = target.getParameterCount() - hidden;
            types = Arrays.copyOfRange(all, all.length - count, all.length);
        }
        return types;
    }

    /** Calls the closest that takes the values. Empties `values`, to free their memory. */
    static Object call(List<Routine> overloads, Object receiver, Object[] values) throws Exception {
        List<Routine> untried = overloads;
        Stop firstMisfit = null;
        while (true) {
            Routine closest = closestOf(untried, values);
            Object[] arguments;
            try {
                arguments = closest.convert(values);
            } catch (Stop misfit) {
                firstMisfit = firstMisfit == null ? misfit : firstMisfit;
                untried = new ArrayList<>(untried);
                untried.remove(closest);
                if (untried.isEmpty()) {
                    throw Stop.misfit(closest.name() + " " + firstMisfit.getMessage());
                }
                continue;
            }
            Arrays.fill(values, null);
            return closest.invoke(receiver, arguments);
        }
    }

    private String name() {
        return target instanceof Method ? target.getName() : owner().getSimpleName();
    }

    private static Routine closestOf(List<Routine> overloads, Object[] values) {
        Routine best = overloads.get(0);
        for (int i = 1; i < overloads.size(); i++) {
            Routine other = overloads.get(i);
            best = other.closeness(values) > best.closeness(values) ? other : best;
        }
        return best;
    }

    private int closeness(Object[] values) {
        if (values.length != types().length) {
            return -1;
        }
        int sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += Types.closeness(values[i], types[i]);
        }
        return sum;
    }

    private Object[] convert(Object[] given) throws Exception {
        Object[] values = gathered(given);
        if (values.length != types.length) {
            throw Stop.misfit("takes " + types.length
                + (types.length == 1 ? " argument, not " : " arguments, not ") + values.length);
        }
        Object[] arguments = new Object[hidden + values.length];
        for (int i = 0; i < values.length; i++) {
            arguments[hidden + i] = Types.convert(values[i], types[i]);
        }
        return arguments;
    }

    /** Puts in one list the values that are meant for a variadic parameter. */
    private Object[] gathered(Object[] values) {
        int last = types().length - 1;
        if (!target.isVarArgs() || values.length < last || values.length == types.length
            && (values[last] instanceof Types.Items
                || Types.closeness(values[last], types[last]) > 0)) {
            return values;
        }
        Object[] gathered = Arrays.copyOf(values, types.length);
        gathered[last] = new Types.Items(Arrays.copyOfRange(values, last, values.length));
        return gathered;
    }

    private Object invoke(Object receiver, Object[] arguments) throws Exception {
        if (target instanceof Constructor) {
            if (hidden > 0) {
                arguments[0] = outerObject(receiver);
            }
            return ((Constructor<?>) target).newInstance(arguments);
        }
        if (!isStatic() && !owner().isInstance(receiver)) {
            throw Stop.misfit(name() + " is not static");
        }
        Object result = ((Method) target).invoke(receiver, arguments);
        return result instanceof Future ? ((Future<?>) result).get() : result;
    }

    private Object outerObject(Object receiver) throws Exception {
        Class<?> outer = owner().getEnclosingClass();
        return outer.isInstance(receiver) ? receiver : construct(outer);
    }

    static Object construct(Class<?> type, Object... values) throws Exception {
        List<Routine> constructors = Members.of(type).constructors();
        if (constructors.isEmpty()) {
            throw Stop.misfit(type.getSimpleName() + " has no constructor");
        }
        return call(constructors, null, values);
    }
}
