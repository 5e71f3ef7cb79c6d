package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the submission defines, found without running any of it. */
final class Facts {
    /** Each class's name, and its methods' names in the order of the source. */
    private static final Map<String, List<String>> OUTLINE = new LinkedHashMap<>();

    final List<Object> all = new ArrayList<>();
    final Map<String, Executable> routines = new HashMap<>();

    Facts(List<String> outline) throws ClassNotFoundException {
        for (String line : outline) {
            List<String> words = Arrays.asList(line.split(" "));
            OUTLINE.put(words.get(0), words.subList(1, words.size()));
        }
        for (String name : OUTLINE.keySet()) {
            addClass(Class.forName(name, false, Facts.class.getClassLoader()));
        }
    }

    /** An anonymous or local class goes by the class around it. */
    static boolean isSubmitted(String className) {
        int inner = className.lastIndexOf('$');
        return OUTLINE.containsKey(className)
            || inner > 0 && isSubmitted(className.substring(0, inner));
    }

    static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** Less the outer object, which an inner class's constructor takes first. */
    static List<Parameter> parametersOf(Executable routine) {
        boolean takesOuter = routine instanceof Constructor && isInner(routine.getDeclaringClass());
        return Arrays.asList(routine.getParameters())
            .subList(takesOuter ? 1 : 0, routine.getParameterCount());
    }

    /** Leaves out those of an inner class whose outer one cannot be built from nothing. */
    static List<Constructor<?>> constructorsOf(Class<?> type) {
        List<Constructor<?>> found = new ArrayList<>(Arrays.asList(type.getDeclaredConstructors()));
        boolean cannotBeBuilt = Modifier.isAbstract(type.getModifiers())
            || isInner(type) && plainConstructorOf(type.getEnclosingClass()) == null;
        found.removeIf(constructor -> cannotBeBuilt || constructor.isSynthetic());
        found.sort(Comparator.comparing(Constructor::toString));
        return found;
    }

    static Constructor<?> plainConstructorOf(Class<?> type) {
        return constructorsOf(type).stream().filter(each -> parametersOf(each).isEmpty())
            .findFirst().orElse(null);
    }

    private void addClass(Class<?> type) {
        if (type.isEnum()) {
            Object[] members = Arrays.stream(type.getDeclaredFields()).filter(Field::isEnumConstant)
                .map(Field::getName).toArray();
            all.add(Json.object("kind", "enum", "key", type.getName(), "name", type.getSimpleName(),
                "members", Arrays.asList(members)));
        } else if (!Throwable.class.isAssignableFrom(type)) {
            for (Constructor<?> constructor : constructorsOf(type)) {
                addRoutine("constructor", type.getSimpleName(), type, constructor, Object.class);
            }
            addMethods(type, type, new HashSet<>());
        }
    }

    /** Adds those that `owner` has from `type` and its ancestors, less the `overridden`. */
    private void addMethods(Class<?> owner, Class<?> type, Set<String> overridden) {
        if (type == null || !OUTLINE.containsKey(type.getName())) {
            return;
        }
        List<String> order = OUTLINE.get(type.getName());
        Method[] methods = type.getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::isSynthetic)
            .thenComparing(method -> order.indexOf(method.getName()))
            .thenComparing(Method::toString));
        for (Method method : methods) {
            String signature = method.getName() + Arrays.toString(method.getParameterTypes());
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            boolean belongs = isStatic ? type == owner : !Modifier.isAbstract(owner.getModifiers());
            if (belongs && !isMachinery(method, signature) && overridden.add(signature)) {
                addRoutine(isStatic ? "function" : "method", method.getName(), owner, method,
                    method.getGenericReturnType());
            }
        }
        addMethods(owner, type.getSuperclass(), overridden);
        for (Class<?> implemented : type.getInterfaces()) {
            addMethods(owner, implemented, overridden);
        }
    }

    private static boolean isMachinery(Method method, String signature) {
        return method.isSynthetic() || Modifier.isAbstract(method.getModifiers())
            || signature.matches("main\\[(class \\[Ljava.lang.String;)?]|hashCode\\[]|equals\\[.*")
            || "toString[]".equals(signature) && !Values.hasOwnText(method.getDeclaringClass());
    }

    private void addRoutine(String kind, String name, Class<?> owner, Executable routine,
        Type returned) {
        List<Object> parameters = new ArrayList<>();
        for (Parameter parameter : parametersOf(routine)) {
            parameters.add(Json.object("name", parameter.getName(),
                "type", Slot.of(parameter.getParameterizedType()).name));
        }
        // A private class's implicit constructor is private too, though nobody wrote so.
        boolean isPrivate = Modifier.isPrivate(routine.getModifiers())
            && !(routine instanceof Constructor && Modifier.isPrivate(owner.getModifiers()));
        routines.put(routine.toString(), routine);
        all.add(Json.object("kind", kind, "key", routine.toString(), "name", name,
            "owner", owner.getSimpleName(), "params", parameters,
            "returns", Slot.nameOfResult(returned), "private", isPrivate,
            "nests", routine instanceof Constructor));
    }
}
