// Compiles a plan's expressions, and plays a game's steps. A value is the submission's, as a
// reflect.Value, or the plan's, as JSON has it. A step that fails panics with what it raised.

package driver

import (
	"reflect"

	"../standin"
)

type plan struct {
	Plan           []any
	Listen, Reload bool
	Patience       int
	expressions    []expression
}

type expression func(g *game) any

type declined struct{}

type game struct {
	*plan
	steps        [][]any
	seen         []any
	variables    map[string]*variable
	isMakingGame bool
	raisesLeft   int
}

func compileAll(trees []any) []expression {
	compiled := make([]expression, len(trees))
	for i, tree := range trees {
		compiled[i] = compile(tree)
	}
	return compiled
}

func compile(tree any) expression {
	parts, isForm := tree.([]any)
	if !isForm {
		return func(*game) any { return tree }
	}
	operands := compileAll(parts[1:])
	switch parts[0] {
	case "arg":
		return func(g *game) any { return g.steps[len(g.seen)][1+int(parts[1].(float64))] }
	case "map":
		return func(g *game) any { return mapOf(g.evaluate(operands)) }
	case "name":
		return func(g *game) any { return g.lookUp(parts[1].(string)) }
	case "get":
		return func(g *game) any { return get(operands[0](g), parts[2].(string)) }
	case "item":
		return func(g *game) any { return item(operands[0](g), operands[1](g)) }
	case "call":
		if parts[1] == nil {
			return func(g *game) any {
				return g.callBare(parts[2].(string), g.evaluate(operands[2:]))
			}
		}
		return func(g *game) any {
			return callOn(operands[0](g), parts[2].(string), g.evaluate(operands[2:]))
		}
	case "pick":
		return func(g *game) any { return operands[1+indexOf(operands[0](g), len(operands)-1)](g) }
	case "set":
		return func(g *game) any { return g.set(parts[1].(string), operands[1]) }
	case "if":
		return func(g *game) any {
			if isTrue(operands[0](g)) != parts[2] {
				return declined{}
			}
			return operands[2](g)
		}
	case "seed":
		return func(g *game) any { standin.Seed(uint64(operands[0](g).(float64))); return nil }
	}
	return func(g *game) any { return g.evaluate(operands) } // a list or a tuple
}

func (g *game) evaluate(operands []expression) []any {
	values := make([]any, len(operands))
	for i, operand := range operands {
		values[i] = operand(g)
	}
	return values
}

func mapOf(namesAndValues []any) object {
	entries := object{}
	for i := 0; i < len(namesAndValues); i += 2 {
		entries[namesAndValues[i].(string)] = namesAndValues[i+1]
	}
	return entries
}

func isTrue(given any) bool {
	value := concrete(given)
	return value.IsValid() && !(isScalar(value.Type()) && value.IsZero())
}

func (g *game) set(name string, operand expression) any {
	g.isMakingGame = g.isMakingGame || name == "game" && g.variables["game"] == nil
	value := operand(g)
	if made, ok := value.(reflect.Value); ok && name == "game" && made.Kind() == reflect.Pointer &&
		made.IsNil() {
		panic(&raised{Kind: "own", Text: "it returned nil for the game"})
	}
	g.variables[name] = newVariable(value)
	g.isMakingGame = g.isMakingGame && g.variables["game"] == nil
	return nil
}

// Invalid until it is set.
func (g *game) object() reflect.Value {
	if g.variables["game"] == nil {
		return reflect.Value{}
	}
	return concrete(g.variables["game"])
}

func (g *game) lookUp(name string) any {
	if g.variables[name] != nil {
		return g.variables[name]
	}
	if name == "game" {
		return globals{}
	}
	if member := memberOf(g.object(), name); member.IsValid() {
		return member
	}
	if topLevel[name] == nil {
		panic(absent(name, append(fieldNamesOf(g.object()),
			keysOf(variables, constants, types)...)))
	}
	return get(globals{}, name)
}

func (g *game) callBare(name string, arguments []any) any {
	var own []*definition
	if receiver := g.object(); receiver.IsValid() {
		if own = methodsOf(receiver.Type()); named(own, name) != nil {
			return call(named(own, name), receiver, arguments)
		}
	}
	return callTopLevel(name, arguments, own)
}

func (g *game) observe(observation object) {
	if printed := takePrinted(); printed != "" {
		observation["printed"] = printed
	}
	g.seen = append(g.seen, observation)
}

func (g *game) observeRaise(failure *raised) {
	g.observe(object{"raised": failure})
	if g.raisesLeft--; failure.Kind == "input" || g.isMakingGame {
		g.raisesLeft = 0
	}
	if g.raisesLeft == 0 || failure.Kind == "runtime" {
		writeLog(failure.Text + "\n" + failure.trace)
	}
}

func (g *game) playOn() {
	if g.Reload && len(g.seen) == 0 {
		restoreGlobals()
	}
	for len(g.seen) < len(g.steps) {
		value := g.expressions[int(g.steps[len(g.seen)][0].(float64))](g)
		if value == (declined{}) {
			g.observe(object{"declined": true})
		} else if duplicate, printed := copyOf(value, nil), takePrinted(); printed != "" {
			g.seen = append(g.seen, object{"returned": duplicate, "printed": printed})
		} else {
			g.seen = append(g.seen, duplicate)
		}
	}
}

func (p *plan) play(steps [][]any) []any {
	g := game{plan: p, steps: steps, seen: make([]any, 0, len(steps)),
		variables:  map[string]*variable{},
		raisesLeft: p.Patience}
	for failure := guard(g.playOn); failure != nil; failure = guard(g.playOn) {
		if g.observeRaise(failure); g.raisesLeft == 0 {
			break
		}
	}
	return g.seen
}
