// The ways in which a call may end without returning.

package driver

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

const mostFrames, mostTraced = 64, 5

type raised struct {
	Kind  string `json:"kind"`
	Text  string `json:"text"`
	Line  int    `json:"line,omitempty"`
	trace string
}

var (
	isLoaded bool
	halts    = make(chan *raised, 1)
)

func callers() (all []runtime.Frame) {
	counters := make([]uintptr, mostFrames)
	frames := runtime.CallersFrames(counters[:runtime.Callers(1, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		all = append(all, frame)
	}
	return all
}

func raisedHere(kind, text string) *raised {
	failure, traced := &raised{Kind: kind, Text: strings.Join(strings.Fields(text), " ")}, 0
	for _, frame := range callers() {
		if isSubmitted(frame.Function) && traced < mostTraced {
			if traced++; traced == 1 {
				failure.Line = frame.Line
			}
			_, name, _ := strings.Cut(frame.Function, ".")
			failure.trace += fmt.Sprintf("    at %s (%s:%d)\n", name, path.Base(frame.File), frame.Line)
		}
	}
	return failure
}

func kindOfPanic(value any) string {
	if _, isRuntime := value.(runtime.Error); isRuntime {
		return "runtime"
	}
	previous := ""
	for _, frame := range callers() {
		if previous == "runtime.gopanic" && (isSubmitted(frame.Function) || strings.HasPrefix(frame.Function, "log.")) {
			return "own"
		}
		previous = frame.Function
	}
	return "runtime"
}

// Ends the step in a way that no recover can undo, so a loop that asks again still ends.
func halt(kind, text string) {
	select {
	case halts <- raisedHere(kind, text):
	default:
	}
	runtime.Goexit()
}

// Runs the action in a goroutine, which halt may end. Returns nil if the action returned.
func guard(action func()) *raised {
	ending := make(chan *raised)
	go func() {
		failure := &raised{Kind: "exit", Text: "it ends its goroutine"}
		defer func() {
			if value := recover(); value != nil {
				failure = raisedHere(kindOfPanic(value), fmt.Sprint("panic: ", value))
			}
			ending <- failure
		}()
		action()
		failure = nil
	}()
	failure := <-ending
	select {
	case halted := <-halts:
		if failure != nil {
			return halted
		}
	default:
	}
	return failure
}
