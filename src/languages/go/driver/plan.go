// Plays a game's steps.

package driver

import (
	"reflect"
)

type plan struct {
	Calls    [][]any
	Listen   bool
	Patience int
	routines []*routine // by the index of the call, once it has been made
	class    reflect.Type
}

type game struct {
	*plan
	steps      [][]any
	seen       []any
	object     reflect.Value // addressable
	last       any
	raisesLeft int
	isOver     bool
}

func findRoutine(kind, key string, class reflect.Type) *routine {
	candidates := functions
	if kind == "method" {
		candidates = methodsOf(class)
	} else if kind == "constructor" {
		candidates = nil
		for _, t := range classes() {
			candidates = append(candidates, constructorsOf(t)...)
		}
	}
	for _, candidate := range candidates {
		if candidate.key == key {
			return candidate
		}
	}
	panic("there is no " + kind + " " + key)
}

// A pointer to the object, or to the part of it that a promoted method belongs to.
func (g *game) receiver(owner reflect.Type) reflect.Value {
	if g.object.Type() == owner {
		return g.object.Addr()
	}
	field, _ := g.object.Type().FieldByName(owner.Name())
	return reflect.Indirect(exposed(g.object.FieldByIndex(field.Index))).Addr()
}

// An error among the results is raised, and a nil one is left out.
func (g *game) call(r *routine, arguments []any) (results []reflect.Value, failure *raised) {
	signature, inputs := r.function.Type(), make([]reflect.Value, 0, len(arguments)+1)
	if r.owner != nil {
		inputs = append(inputs, g.receiver(r.owner))
	}
	for _, argument := range arguments {
		input := reflect.New(inputType(signature, len(inputs))).Elem()
		assign(input, argument)
		inputs = append(inputs, input)
	}
	for _, result := range r.function.Call(inputs) {
		if kind := result.Kind(); kind != reflect.Interface && kind != reflect.Pointer || !result.Type().Implements(errorType) {
			results = append(results, result)
		} else if !result.IsNil() {
			return nil, &raised{Kind: "own", Text: result.Interface().(error).Error()}
		}
	}
	return results, nil
}

func inputType(signature reflect.Type, index int) reflect.Type {
	if last := signature.NumIn() - 1; signature.IsVariadic() && index >= last {
		return signature.In(last).Elem()
	}
	return signature.In(index)
}

func (g *game) construct(r *routine, arguments []any) *raised {
	if r.owner != nil {
		g.object = reflect.New(r.owner).Elem()
	}
	results, failure := g.call(r, arguments)
	if failure == nil && r.owner == nil {
		made := results[0]
		if made.Kind() == reflect.Interface {
			made = made.Elem()
		}
		if made = reflect.Indirect(made); !made.IsValid() {
			return &raised{Kind: "own", Text: r.name + " returned nil"}
		}
		g.object = addressable(made)
	}
	if failure == nil && g.class != g.object.Type() {
		g.class, g.routines = g.object.Type(), make([]*routine, len(g.Calls))
	}
	return failure
}

func copyOfResults(results []reflect.Value) any {
	switch len(results) {
	case 0:
		return nil
	case 1:
		return copyOf(results[0], 0)
	}
	copies := make([]any, len(results))
	for i, result := range results {
		copies[i] = copyOf(result, 0)
	}
	return copies
}

func (g *game) perform(index int, arguments []any) (any, *raised) {
	call := g.Calls[index]
	kind := call[0].(string)
	switch kind {
	case "fields":
		return copyOfFields(fieldsOf(g.object), 0), nil
	case "field":
		return copyOf(fieldsOf(g.object)[call[1].(string)], 0), nil
	}
	if g.routines[index] == nil {
		g.routines[index] = findRoutine(kind, call[1].(string), g.class)
	}
	if kind == "constructor" {
		return nil, g.construct(g.routines[index], arguments)
	}
	results, failure := g.call(g.routines[index], arguments)
	return copyOfResults(results), failure
}

func (g *game) nextStep() (index int, arguments []any) {
	step := g.steps[len(g.seen)]
	return int(step[0].(float64)), step[1:]
}

func (g *game) observeRaise(failure *raised) {
	index, _ := g.nextStep()
	observation := object{"raised": failure}
	if printed := printer.takeHeard(); printed != "" {
		observation["printed"] = printed
	}
	g.seen, g.last = append(g.seen, observation), nil
	g.raisesLeft--
	g.isOver = g.raisesLeft == 0 || failure.Kind == "input" || g.Calls[index][0] == "constructor"
	if g.isOver || failure.Kind == "runtime" {
		printer.log(failure.Text + "\n" + failure.trace)
	}
}

func (g *game) observe(value any) {
	g.last = value
	if printed := printer.takeHeard(); printed != "" {
		value = object{"returned": value, "printed": printed}
	}
	g.seen = append(g.seen, value)
}

func (g *game) passOverIf(flag bool) {
	number := int64(0)
	if flag {
		number = 1
	}
	g.seen = append(g.seen, nil)
	if (g.last == flag || g.last == number) && g.hasSteps() {
		g.seen = append(g.seen, nil)
	}
}

func (g *game) hasSteps() bool { return !g.isOver && len(g.seen) < len(g.steps) }

func (g *game) playOn() {
	for g.hasSteps() {
		index, arguments := g.nextStep()
		if call := g.Calls[index]; call[0] == "unless" {
			g.passOverIf(call[1].(bool))
		} else if value, failure := g.perform(index, arguments); failure != nil {
			g.observeRaise(failure)
		} else {
			g.observe(value)
		}
	}
}

func (p *plan) play(steps [][]any) []any {
	if p.routines == nil {
		p.routines = make([]*routine, len(p.Calls))
	}
	g := game{plan: p, steps: steps, seen: make([]any, 0, len(steps)), raisesLeft: p.Patience}
	for g.hasSteps() {
		if failure := guard(g.playOn); failure != nil {
			g.observeRaise(failure)
		}
	}
	return g.seen
}
