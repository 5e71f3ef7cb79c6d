// Plays a game's steps, by the plan's expressions. A value is the submission's, as a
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
}

type declined struct{}

type game struct {
	*plan
	steps        [][]any
	seen         []any
	variables    map[string]*variable
	isMakingGame bool
	raisesLeft   int
}

func (g *game) evaluate(expression any) any {
	form, isForm := expression.([]any)
	if !isForm {
		return expression
	}
	switch form[0].(string) {
	case "arg":
		return g.steps[len(g.seen)][1+int(form[1].(float64))]
	case "map":
		return mapOf(g.evaluateAll(form[1:]))
	case "name":
		return g.lookUp(form[1].(string))
	case "get":
		return get(g.evaluate(form[1]), form[2].(string))
	case "item":
		return item(g.evaluate(form[1]), g.evaluate(form[2]))
	case "call":
		if form[1] == nil {
			return g.callBare(form[2].(string), g.evaluateAll(form[3:]))
		}
		return callOn(g.evaluate(form[1]), form[2].(string), g.evaluateAll(form[3:]))
	case "pick":
		return g.evaluate(item(form[2:], g.evaluate(form[1])))
	case "set":
		g.set(form[1].(string), form[2])
		return nil
	case "if":
		if isTrue(g.evaluate(form[1])) != form[2] {
			return declined{}
		}
		return g.evaluate(form[3])
	case "seed":
		standin.Seed(uint64(g.evaluate(form[1]).(float64)))
		return nil
	}
	return g.evaluateAll(form[1:]) // a list or a tuple
}

func (g *game) evaluateAll(expressions []any) []any {
	values := make([]any, len(expressions))
	for i, expression := range expressions {
		values[i] = g.evaluate(expression)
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

func (g *game) set(name string, expression any) {
	g.isMakingGame = g.isMakingGame || name == "game" && g.variables["game"] == nil
	value := g.evaluate(expression)
	if made, ok := value.(reflect.Value); ok && name == "game" && made.Kind() == reflect.Pointer &&
		made.IsNil() {
		panic(&raised{Kind: "own", Text: "it returned nil for the game"})
	}
	g.variables[name] = newVariable(value)
	g.isMakingGame = g.isMakingGame && g.variables["game"] == nil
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
		value := g.evaluate(g.Plan[int(g.steps[len(g.seen)][0].(float64))])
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
		variables: map[string]*variable{}, raisesLeft: p.Patience}
	for failure := guard(g.playOn); failure != nil; failure = guard(g.playOn) {
		if g.observeRaise(failure); g.raisesLeft == 0 {
			break
		}
	}
	return g.seen
}
