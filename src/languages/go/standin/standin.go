// Package standin takes the place of the library's random numbers, clock and sleep, in a driver and
// in a program.
package standin

import (
	"math/rand"
	"os"
	"runtime"
	"strconv"
	"sync"
	"time"
)

// A generator serves math/rand, math/rand/v2 and crypto/rand.
type generator struct {
	sync.Mutex
	source rand.Source64
	clock  time.Time // zero for the real one
}

var Source = &generator{source: rand.NewSource(time.Now().UnixNano()).(rand.Source64)}

var MostGoroutinesToSkipSleeps = 1

func init() {
	if number, err := strconv.ParseUint(os.Getenv("GRIDJUDGE_SEED"), 10, 64); err == nil {
		Seed(number)
	}
}

// Seed also sets the clock.
func Seed(number uint64) {
	const earliest, spread = 1_600_000_000e9, 1e17
	Source.Seed(int64(number * 0x9E3779B97F4A7C15))
	now := time.Unix(0, earliest+Source.Int63()%spread)
	Source.Lock()
	defer Source.Unlock()
	Source.clock = now
}

func (g *generator) Seed(seed int64) {
	g.Lock()
	defer g.Unlock()
	g.source.Seed(seed)
}

func (g *generator) Uint64() uint64 {
	g.Lock()
	defer g.Unlock()
	return g.source.Uint64()
}

func (g *generator) Int63() int64 { return int64(g.Uint64() << 1 >> 1) }

func (g *generator) Read(into []byte) (int, error) { return rand.New(g).Read(into) }

func advanceClock(by time.Duration) time.Time {
	Source.Lock()
	defer Source.Unlock()
	if Source.clock.IsZero() {
		return time.Now()
	}
	Source.clock = Source.clock.Add(by)
	return Source.clock
}

// TimeNow moves a clock that was set, so that a wait for it ends.
func TimeNow() time.Time { return advanceClock(time.Millisecond + 1) }

func TimeSince(start time.Time) time.Duration { return TimeNow().Sub(start) }

func TimeUntil(end time.Time) time.Duration { return end.Sub(TimeNow()) }

// TimeSleep does wait while the submission has other goroutines, which may be what it waits for.
func TimeSleep(span time.Duration) {
	advanceClock(span)
	if runtime.NumGoroutine() > MostGoroutinesToSkipSleeps {
		time.Sleep(span)
	}
}
