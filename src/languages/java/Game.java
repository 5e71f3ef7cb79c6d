package gridjudge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One game's variables, and the value of a plan's expression in it. */
final class Game {
    static final Object DECLINED = new Object();
    private static final String GAME = "game";

    /** True from the start of the first attempt to set `game` until it has a value. */
    boolean isBeingMade;

    private final Map<String, Object> variables = new HashMap<>();
    private final TopLevel topLevel;

    Game(TopLevel topLevel) {
        this.topLevel = topLevel;
    }

    /** The variable `game`: null until it is set. */
    Object object() {
        return Types.current(variables.get(GAME));
    }

    Object evaluate(Object expression, List<?> step) throws Exception {
        if (!(expression instanceof Types.Items)) {
            return expression;
        }
        Types.Items form = (Types.Items) expression;
        switch ((String) form.get(0)) {
            case "arg": // dropped from the step, so that a long list is not held in two forms
                return step.set((Integer) form.get(1) + 1, null);
            case "map":
                return new Types.Entries(evaluateFrom(1, form, step));
            case "name":
                return lookUp((String) form.get(1));
            case "get":
                return Access.get(evaluate(form.get(1), step), (String) form.get(2));
            case "item":
                return Access.item(evaluate(form.get(1), step), evaluate(form.get(2), step));
            case "call":
                return call(form, step);
            case "pick":
                return evaluate(pick(form, evaluate(form.get(1), step)), step);
            case "set":
                isBeingMade |= GAME.equals(form.get(1)) && !variables.containsKey(GAME);
                variables.put((String) form.get(1), evaluate(form.get(2), step));
                isBeingMade &= !variables.containsKey(GAME);
                return null;
            case "if":
                return form.get(2).equals(isTrue(evaluate(form.get(1), step)))
                    ? evaluate(form.get(3), step) : DECLINED;
            case "seed":
                Generator.seed(((Number) evaluate(form.get(1), step)).longValue());
                return null;
            default: // a list or a tuple
                return new Types.Items(evaluateFrom(1, form, step));
        }
    }

    private Object[] evaluateFrom(int first, Types.Items form, List<?> step) throws Exception {
        Object[] values = new Object[form.size() - first];
        for (int i = 0; i < values.length; i++) {
            values[i] = evaluate(form.get(first + i), step);
        }
        return values;
    }

    private Object call(Types.Items form, List<?> step) throws Exception {
        String name = (String) form.get(2);
        if (form.get(1) == null) {
            return topLevel.call(name, evaluateFrom(3, form, step), object());
        }
        Object receiver = evaluate(form.get(1), step);
        return receiver == null ? null : Access.call(receiver, name, evaluateFrom(3, form, step));
    }

    private static Object pick(Types.Items form, Object index) {
        if (!(index instanceof Integer) || (int) index < 0 || (int) index >= form.size() - 2) {
            throw Stop.misfit("the list has no item " + index);
        }
        return form.get((int) index + 2);
    }

    private Object lookUp(String name) throws Exception {
        if (variables.containsKey(name)) {
            return Types.current(variables.get(name));
        }
        if (GAME.equals(name)) {
            return topLevel;
        }
        Object value = object() == null ? Access.ABSENT : Access.find(object(), name);
        value = value == Access.ABSENT ? topLevel.find(name) : value;
        if (value == Access.ABSENT) {
            Set<String> names = topLevel.valueNames();
            names.addAll(Members.ofValue(object()).fields.keySet());
            throw Stop.absent(name, names);
        }
        return value;
    }

    private static boolean isTrue(Object given) {
        Object value = Values.unwrapped(given);
        return value instanceof Number ? ((Number) value).doubleValue() != 0
            : value != null && !Boolean.FALSE.equals(value);
    }
}
