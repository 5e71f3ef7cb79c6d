package gridjudge;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the submission defines, found without running any of it. */
final class Facts {
    private final List<Map<String, Object>> all = new ArrayList<>();

    static List<Map<String, Object>> of(TopLevel topLevel) throws ClassNotFoundException {
        Facts facts = new Facts();
        for (Object raised : Catalog.passedOver) {
            facts.all.add(Json.object("kind", "passed over", "raised", raised));
        }
        for (Catalog.Entry entry : Catalog.CLASSES.values()) {
            Class<?> type = topLevel.load(entry);
            if (type.isEnum()) {
                facts.addEnum(type);
            } else if (!Throwable.class.isAssignableFrom(type)) {
                facts.addClass(type);
            }
        }
        return facts.all;
    }

    private void addEnum(Class<?> type) {
        List<String> members = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (field.isEnumConstant()) {
                members.add(field.getName());
            }
        }
        all.add(Json.object("kind", "enum", "key", Catalog.keyOf(type), "members", members));
    }

    private void addClass(Class<?> type) {
        Members members = Members.of(type);
        List<String> bases = new ArrayList<>();
        Set<Object> methodNames = new LinkedHashSet<>();
        for (Class<?> ancestor : members.lineage) {
            if (Catalog.keyOf(ancestor) != null) {
                bases.add(Catalog.keyOf(ancestor));
                methodNames.addAll(Catalog.entryOf(ancestor.getName()).methods);
            }
        }
        String key = bases.remove(0);
        for (Routine constructor : members.constructors()) {
            addRoutine("constructor", key, type, constructor, "class:" + key).put("bases", bases);
        }
        methodNames.addAll(members.methods.keySet()); // a record's accessors
        methodNames.retainAll(members.methods.keySet());
        for (Object name : methodNames) {
            for (Routine method : members.methods.get(name)) {
                addMethod(type, method);
            }
        }
    }

    private void addMethod(Class<?> type, Routine routine) {
        Method method = (Method) routine.target;
        String name = method.getName();
        boolean belongs = routine.isStatic() ? routine.owner() == type
            : !Modifier.isAbstract(type.getModifiers() | method.getModifiers());
        if (belongs && !"main".equals(name) && !"hashCode".equals(name) && !"equals".equals(name)) {
            addRoutine(routine.isStatic() ? "function" : "method", name, type, routine,
                Types.nameOfResult(method.getGenericReturnType()));
        }
    }

    private Map<String, Object> addRoutine(String kind, String key, Class<?> owner,
        Routine routine, String returns) {
        List<Object> parameters = new ArrayList<>();
        for (Parameter parameter : routine.parameters()) {
            parameters.add(Json.object("name", parameter.getName(),
                "type", Types.nameOf(parameter.getParameterizedType())));
        }
        Catalog.Entry entry = Catalog.entryOf(owner.getName());
        Map<String, Object> fact = Json.object("kind", kind, "key", key, "owner", entry.key,
            "file", entry.file, "params", parameters, "returns", returns);
        // A private class's implicit constructor is private too, though nobody wrote so.
        if (Modifier.isPrivate(routine.target.getModifiers())
            && !("constructor".equals(kind) && Modifier.isPrivate(owner.getModifiers()))) {
            fact.put("private", true);
        }
        if (entry.isTest) {
            fact.put("test", true);
        }
        all.add(fact);
        return fact;
    }
}
