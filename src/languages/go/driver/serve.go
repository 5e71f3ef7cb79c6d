// Package driver describes a Go submission, and makes calls in it. ../../README.md gives the
// protocol.
package driver

import (
	"bufio"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"

	"../standin"
)

type object = map[string]any

var replies = json.NewEncoder(os.NewFile(4, "replies"))

func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func send(value any) { check(replies.Encode(value)) }

// Every package of the submission imports this one, so this runs before any of their code.
func init() {
	log.SetFlags(0)
	log.SetOutput(OsStderr)
	// A stack doubles as it grows, and is copied: one that is any larger could not fit.
	debug.SetMaxStack(int(debug.SetMemoryLimit(-1) / 3 * 2))
	replies.SetEscapeHTML(false)
	send("ready")
}

const mostGarbage = 16 << 20

var allocatedAtCollection uint64

// The collector runs only after an allocation, so a large one would be resident together with the
// last game's garbage.
func collectGarbage() {
	var statistics runtime.MemStats
	runtime.ReadMemStats(&statistics)
	if statistics.TotalAlloc-allocatedAtCollection > mostGarbage {
		allocatedAtCollection = statistics.TotalAlloc
		debug.FreeOSMemory()
	}
}

func answer(line []byte, current *plan) {
	if line[0] == '[' {
		var steps [][]any
		check(json.Unmarshal(line, &steps))
		seen := current.play(steps)
		writeLog("")
		send(seen)
		collectGarbage()
		return
	}
	*current = plan{}
	check(json.Unmarshal(line, current))
	isListening.Store(current.Listen)
	standin.MostGoroutinesToSkipSleeps = 0
	if current.Listen {
		standin.MostGoroutinesToSkipSleeps = 2 // this one, and the game's
	}
	if current.Plan == nil {
		describe()
	}
}

// Serve answers requests until there are no more. It is told which numbers stand for characters.
func Serve(runes, bytes bool) {
	isLoaded, runesAreCharacters, bytesAreCharacters = true, runes, bytes
	assignKeys()
	saveGlobals()
	writeLog("")
	send("loaded")
	var current plan
	for requests := bufio.NewReaderSize(os.NewFile(3, "requests"), 1<<16); ; {
		line, err := requests.ReadBytes('\n')
		if err != nil {
			return
		}
		answer(line, &current)
	}
}
