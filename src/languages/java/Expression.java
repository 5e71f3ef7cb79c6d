package gridjudge;

import java.util.List;
import java.util.Locale;

/** A node of a plan. */
final class Expression {
    static final Object DECLINED = new Object();

    private enum Form {
        CONSTANT, ARG, LIST, TUPLE, MAP, NAME, GET, ITEM, CALL, PICK, SET, IF, SEED
    }

    private final Form form;
    private final Object constant;
    private final Expression[] operands;

    Expression(Object tree) {
        List<?> parts = tree instanceof List ? (List<?>) tree : null;
        form = parts == null ? Form.CONSTANT
            : Form.valueOf(((String) parts.get(0)).toUpperCase(Locale.ROOT));
        constant = parts == null ? tree : null;
        operands = new Expression[parts == null ? 0 : parts.size() - 1];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = new Expression(parts.get(i + 1));
        }
    }

    Object evaluate(Scope scope, List<?> step) throws Exception {
        switch (form) {
            case ARG: // dropped from the step, so that a long list is not held in two forms
                return step.set((Integer) operands[0].constant + 1, null);
            case LIST:
            case TUPLE:
                return new Types.Items(evaluateFrom(0, scope, step));
            case MAP:
                return new Types.Entries(evaluateFrom(0, scope, step));
            case NAME:
                return scope.lookUp(nameAt(0));
            case GET:
                return Access.get(operands[0].evaluate(scope, step), nameAt(1));
            case ITEM:
                return Access.item(operands[0].evaluate(scope, step),
                    operands[1].evaluate(scope, step));
            case CALL:
                return call(scope, step);
            case PICK:
                return pick(operands[0].evaluate(scope, step)).evaluate(scope, step);
            case SET:
                scope.isMakingGame |= Scope.GAME.equals(nameAt(0)) && !scope.hasGame();
                scope.set(nameAt(0), operands[1].evaluate(scope, step));
                return null;
            case IF:
                return operands[1].constant.equals(isTrue(operands[0].evaluate(scope, step)))
                    ? operands[2].evaluate(scope, step) : DECLINED;
            case SEED:
                Generator.seed(((Number) operands[0].evaluate(scope, step)).longValue());
                return null;
            default:
                return constant;
        }
    }

    private String nameAt(int index) {
        return (String) operands[index].constant;
    }

    private Object[] evaluateFrom(int first, Scope scope, List<?> step) throws Exception {
        Object[] values = new Object[operands.length - first];
        for (int i = 0; i < values.length; i++) {
            values[i] = operands[first + i].evaluate(scope, step);
        }
        return values;
    }

    private Object call(Scope scope, List<?> step) throws Exception {
        if (operands[0].form == Form.CONSTANT && operands[0].constant == null) {
            return scope.call(nameAt(1), evaluateFrom(2, scope, step));
        }
        Object receiver = operands[0].evaluate(scope, step);
        return receiver == null ? null
            : Access.call(receiver, nameAt(1), evaluateFrom(2, scope, step));
    }

    private Expression pick(Object index) {
        if (!(index instanceof Integer) || (int) index < 0 || (int) index >= operands.length - 1) {
            throw Stop.misfit("the list has no item " + index);
        }
        return operands[(int) index + 1];
    }

    private static boolean isTrue(Object given) {
        Object value = Values.unwrapped(given);
        return value instanceof Number ? ((Number) value).doubleValue() != 0
            : value != null && !Boolean.FALSE.equals(value);
    }
}
