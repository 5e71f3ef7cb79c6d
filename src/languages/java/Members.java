package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a class has of the submission's own, inherited or not. */
final class Members {
    private static final ClassValue<Members> KNOWN = new ClassValue<Members>() {
        @Override
        protected Members computeValue(Class<?> type) {
            return new Members(type);
        }
    };

    /** Reflection's order may differ from one run to the next. */
    private static final Comparator<Executable> ORDER = new Comparator<Executable>() {
        @Override
        public int compare(Executable a, Executable b) {
            int order = a.getName().compareTo(b.getName());
            return order != 0 ? order : a.toString().compareTo(b.toString());
        }
    };

    /** The class, its superclasses, and then its interfaces. */
    final Set<Class<?>> lineage = new LinkedHashSet<>();
    final Map<String, Field> fields = new LinkedHashMap<>();
    final Map<String, List<Routine>> methods = new LinkedHashMap<>();
    final boolean hasOwnText;

    private final Class<?> type;
    private final Map<String, List<Routine>> libraryMethods = new HashMap<>();
    private List<Routine> constructors;

    private Members(Class<?> type) {
        this.type = type;
        addLineage(type);
        Set<String> signatures = new HashSet<>();
        for (Class<?> owner : lineage) {
            if (Catalog.isSubmitted(owner)) {
                addFields(owner);
                addMethods(owner, signatures);
            }
        }
        hasOwnText = signatures.contains("toString[]");
    }

    static Members of(Class<?> type) {
        return KNOWN.get(type);
    }

    /** A class stands for its static members, and null has none. */
    static Members ofValue(Object value) {
        return of(value instanceof Class ? (Class<?>) value
            : value == null ? Object.class : value.getClass());
    }

    private void addLineage(Class<?> from) {
        if (from != null && lineage.add(from)) {
            addLineage(from.getSuperclass());
            for (Class<?> implemented : from.getInterfaces()) {
                addLineage(implemented);
            }
        }
    }

    private void addFields(Class<?> owner) {
        for (Field field : owner.getDeclaredFields()) {
            if (!field.isSynthetic() && fields.putIfAbsent(field.getName(), field) == null) {
                field.setAccessible(true);
            }
        }
    }

    /** Leaves out those whose signatures are known, since they are overridden. */
    private void addMethods(Class<?> owner, Set<String> signatures) {
        Method[] declared = owner.getDeclaredMethods();
        Arrays.sort(declared, ORDER);
        for (Method method : declared) {
            if (!method.isSynthetic() && !isRecordText(method)
                && signatures.add(method.getName() + Arrays.toString(method.getParameterTypes()))) {
                methods.putIfAbsent(method.getName(), new ArrayList<Routine>());
                methods.get(method.getName()).add(new Routine(method));
            }
        }
    }

    /** The one that the compiler writes is final. */
    private static boolean isRecordText(Method method) {
        return "toString".equals(method.getName()) && Modifier.isFinal(method.getModifiers())
            && "java.lang.Record".equals(method.getDeclaringClass().getSuperclass().getName());
    }

    /** With the library's, where the submission has none of that name. */
    List<Routine> methodsCalled(String name) {
        List<Routine> found = methods.getOrDefault(name, libraryMethods.get(name));
        if (found == null) {
            found = new ArrayList<>();
            libraryMethods.put(name, found);
            for (Class<?> owner : lineage) {
                for (Method method : owner.getMethods()) {
                    if (method.getName().equals(name) && Routine.isOpen(method)) {
                        found.add(new Routine(method));
                    }
                }
            }
        }
        return found;
    }

    List<Routine> constructors() {
        if (constructors == null) {
            constructors = new ArrayList<>();
            Constructor<?>[] declared = type.getDeclaredConstructors();
            Arrays.sort(declared, ORDER);
            for (Constructor<?> constructor : declared) {
                if (!Modifier.isAbstract(type.getModifiers()) && !type.isEnum()
                    && !constructor.isSynthetic() && Routine.isOpen(constructor)) {
                    constructors.add(new Routine(constructor));
                }
            }
        }
        return constructors;
    }
}
