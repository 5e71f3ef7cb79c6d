// The ways in which a call may end without returning.

package driver

import (
	"fmt"
	"os"
	"path"
	"runtime"
	"strings"
	"sync/atomic"
)

const mostFrames, mostTraced = 64, 5

type raised struct {
	Kind    string   `json:"kind"`
	Text    string   `json:"text"`
	File    string   `json:"file,omitempty"`
	Line    int      `json:"line,omitempty"`
	Package string   `json:"package,omitempty"`
	Name    string   `json:"name,omitempty"`
	Names   []string `json:"names,omitempty"`
	trace   string
}

func absent(name string, names []string) *raised {
	return &raised{Kind: "absent", Text: "there is no " + name, Name: name, Names: names}
}

func misfit(format string, arguments ...any) *raised {
	return &raised{Kind: "misfit", Text: fmt.Sprintf(format, arguments...)}
}

var (
	folder   = path.Dir(path.Dir(os.Args[0])) + "/" // the submission's
	isLoaded bool
	halted   atomic.Pointer[raised] // the first halt of the step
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
				failure.File, failure.Line = strings.TrimPrefix(frame.File, folder), frame.Line
			}
			_, name, _ := strings.Cut(frame.Function, ".")
			failure.trace += fmt.Sprintf("    at %s (%s:%d)\n", name, path.Base(frame.File),
				frame.Line)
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
		if previous == "runtime.gopanic" &&
			(isSubmitted(frame.Function) || strings.HasPrefix(frame.Function, "log.")) {
			return "own"
		}
		previous = frame.Function
	}
	return "runtime"
}

// Ends the step in a way that no recover can undo, so a loop that asks again still ends.
func halt(kind, text string) {
	halted.CompareAndSwap(nil, raisedHere(kind, text))
	runtime.Goexit()
}

// Runs the action in a goroutine, which halt may end. Returns nil if the action returned.
func guard(action func()) *raised {
	ending := make(chan *raised)
	go func() {
		failure := &raised{Kind: "exit", Text: "it ends its goroutine"}
		defer func() {
			switch value := recover().(type) {
			case nil:
			case *raised:
				failure = value
			default:
				failure = raisedHere(kindOfPanic(value), fmt.Sprint("panic: ", value))
			}
			ending <- failure
		}()
		action()
		failure = nil
	}()
	failure := <-ending
	if first := halted.Swap(nil); first != nil && failure != nil {
		return first
	}
	return failure
}
