package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;

/** A method or constructor, to be called with arguments as the protocol spells them. */
final class Routine {
    private final Executable target;
    private final Slot[] slots;
    private final Routine outer;

    Routine(Executable target) {
        this.target = target;
        target.setAccessible(true);
        slots = Facts.parametersOf(target).stream()
            .map(parameter -> Slot.of(parameter.getParameterizedType())).toArray(Slot[]::new);
        outer = slots.length == target.getParameterCount() ? null
            : new Routine(Facts.plainConstructorOf(target.getDeclaringClass().getEnclosingClass()));
    }

    /** Empties `given` first, so that the submission is not charged for its memory. */
    Object call(Object object, List<?> given) throws ReflectiveOperationException {
        Object[] arguments = new Object[target.getParameterCount()];
        if (outer != null) {
            arguments[0] = outer.call(null, Collections.emptyList());
        }
        for (int i = 0; i < slots.length; i++) {
            arguments[outer == null ? i : i + 1] = slots[i].conversion.apply(given.get(i));
        }
        given.clear();
        return target instanceof Method ? ((Method) target).invoke(object, arguments)
            : ((Constructor<?>) target).newInstance(arguments);
    }
}
