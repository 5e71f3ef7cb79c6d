package gridjudge;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One loading of the submission: its classes, static methods and static fields. */
final class TopLevel {
    private final Loader loader = new Loader(Catalog.output);
    private final Map<String, List<Routine>> routines = new HashMap<>();
    private Map<String, Field> globals;

    /** Runs none of its code. */
    Class<?> load(Catalog.Entry entry) throws ClassNotFoundException {
        return loader.loadClass(entry.name);
    }

    /** A class or a global's value, or else Access.ABSENT. */
    Object find(String name) throws ReflectiveOperationException {
        if (Catalog.BY_KEY.containsKey(name)) {
            return load(Catalog.BY_KEY.get(name));
        }
        Field global = globals().get(name);
        return global == null ? Access.ABSENT : global.get(null);
    }

    /** A name that is taken already is given as CLASS_NAME. */
    private Map<String, Field> globals() throws ClassNotFoundException {
        if (globals != null) {
            return globals;
        }
        globals = new LinkedHashMap<>();
        for (Catalog.Entry entry : Catalog.CLASSES.values()) {
            for (Field field : Members.of(load(entry)).fields.values()) {
                if (Access.isStatic(field) && !entry.isTest
                    && field.getDeclaringClass().getName().equals(entry.name)) {
                    String prefix = globals.containsKey(field.getName()) ? entry.key + "_" : "";
                    globals.put(prefix + field.getName(), field);
                }
            }
        }
        return globals;
    }

    /** Less those of a class that cannot be initialised: a window's, say. */
    Map<String, Object> globalValues() throws ReflectiveOperationException {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Map.Entry<String, Field> global : globals().entrySet()) {
            try {
                if (!global.getValue().isEnumConstant()) {
                    values.put(global.getKey(), global.getValue().get(null));
                }
            } catch (LinkageError | Stop failure) {
                Raised.noteFailedInitialiser(failure);
            }
        }
        return values;
    }

    /** A method of `game`, which may be null; or else a constructor or a static method. */
    Object call(String name, Object[] arguments, Object game) throws Exception {
        Map<String, List<Routine>> methods = Members.ofValue(game).methods;
        List<Routine> overloads = methods.getOrDefault(name, routines.get(name));
        if (overloads == null) {
            overloads = search(name);
            routines.put(name, overloads);
        }
        if (overloads.isEmpty()) {
            Set<String> names = new TreeSet<>(methods.keySet());
            for (Map<String, Object> fact : Facts.of(this)) {
                if ("function".equals(fact.get("kind")) || "constructor".equals(fact.get("kind"))) {
                    names.add((String) fact.get("key"));
                }
            }
            throw Stop.absent(name, names);
        }
        return Routine.call(overloads, game, arguments);
    }

    /** The constructors of the class of that key, or else the static methods of that name. */
    private List<Routine> search(String name) throws ClassNotFoundException {
        if (Catalog.BY_KEY.containsKey(name)) {
            return Members.of(load(Catalog.BY_KEY.get(name))).constructors();
        }
        List<Routine> found = new ArrayList<>();
        Set<String> owners = new TreeSet<>();
        for (Catalog.Entry entry : Catalog.CLASSES.values()) {
            if (entry.methods.contains(name) && !entry.isTest) {
                for (Routine method : Members.of(load(entry)).methods.get(name)) {
                    if (method.isStatic() && method.owner() == load(entry)) {
                        found.add(method);
                        owners.add(entry.key);
                    }
                }
            }
        }
        if (owners.size() > 1) {
            throw Stop.misfit(name + " needs its class, which is one of " + owners);
        }
        return found;
    }

    Set<String> valueNames() throws ClassNotFoundException {
        Set<String> names = new TreeSet<>(globals().keySet());
        names.addAll(Catalog.BY_KEY.keySet());
        return names;
    }
}
