package gridjudge;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One game's variables, and what a bare name means in it. */
final class Scope {
    static final String GAME = "game";

    /** True from the start of the first attempt to set `game` until it has a value. */
    boolean isMakingGame;

    private final Map<String, Object> variables = new HashMap<>();
    private final TopLevel topLevel;

    Scope(TopLevel topLevel) {
        this.topLevel = topLevel;
    }

    boolean hasGame() {
        return variables.containsKey(GAME);
    }

    /** Null until it is set. */
    Object game() {
        return Types.current(variables.get(GAME));
    }

    void set(String name, Object value) {
        variables.put(name, value);
        isMakingGame &= !hasGame();
    }

    Object lookUp(String name) throws Exception {
        if (variables.containsKey(name)) {
            return Types.current(variables.get(name));
        }
        if (GAME.equals(name)) {
            return topLevel;
        }
        Object value = game() == null ? Access.ABSENT : Access.find(game(), name);
        value = value == Access.ABSENT ? topLevel.find(name) : value;
        if (value == Access.ABSENT) {
            Set<String> names = new TreeSet<>(topLevel.valueNames());
            names.addAll(Members.ofValue(game()).fields.keySet());
            throw Stop.absent(name, names);
        }
        return value;
    }

    Object call(String name, Object[] arguments) throws Exception {
        Object game = game();
        Map<String, List<Routine>> methods = Members.ofValue(game).methods;
        List<Routine> overloads = methods.get(name);
        if (overloads == null) {
            overloads = topLevel.routinesCalled(name);
        }
        if (overloads.isEmpty()) {
            Set<String> names = new TreeSet<>(topLevel.routineNames());
            names.addAll(methods.keySet());
            throw Stop.absent(name, names);
        }
        return Routine.call(overloads, game, arguments);
    }
}
