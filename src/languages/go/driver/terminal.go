// Stands in for the standard streams, and for the ways to end the process. The builder puts these
// names in place of the library's.

package driver

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const mostPrinted, printingTime = 8192, 100 * time.Millisecond

// Keeps the end of what is printed, for the step's observation or for the log.
type recorder struct {
	sync.Mutex
	tail []byte
}

var (
	printer      recorder
	isListening  atomic.Bool
	timePrinting atomic.Int64 // in nanoseconds, while not listening
)

func lastPrinted(text []byte) []byte {
	if len(text) > mostPrinted {
		return text[len(text)-mostPrinted:]
	}
	return text
}

func (r *recorder) Write(text []byte) (int, error) {
	r.Lock()
	defer r.Unlock()
	if r.tail = append(r.tail, lastPrinted(text)...); len(r.tail) > 4*mostPrinted {
		r.tail = append(r.tail[:0], lastPrinted(r.tail)...)
	}
	return len(text), nil
}

func (r *recorder) take() string {
	r.Lock()
	defer r.Unlock()
	text := string(lastPrinted(r.tail))
	r.tail = r.tail[:0]
	return text
}

// What the step printed, if the plan listens.
func takePrinted() string {
	if isListening.Load() {
		return printer.take()
	}
	return ""
}

// Prints that the plan does not listen to go before the text.
func writeLog(text string) {
	if !isListening.Load() {
		text = printer.take() + text
	}
	if text != "" {
		_, _ = os.Stderr.WriteString(text) // nothing depends on the log
	}
}

// Once prints that nobody listens to have had their time, they are not even formatted.
func timed(print func() (int, error)) (int, error) {
	if isListening.Load() {
		return print()
	}
	if time.Duration(timePrinting.Load()) > printingTime {
		return 0, nil
	}
	start := time.Now()
	defer func() { timePrinting.Add(int64(time.Since(start))) }()
	return print()
}

func FmtPrint(values ...any) (int, error) {
	return timed(func() (int, error) { return fmt.Fprint(&printer, values...) })
}

func FmtPrintf(format string, values ...any) (int, error) {
	return timed(func() (int, error) { return fmt.Fprintf(&printer, format, values...) })
}

func FmtPrintln(values ...any) (int, error) {
	return timed(func() (int, error) { return fmt.Fprintln(&printer, values...) })
}

func Print(values ...any)   { _, _ = FmtPrintf(strings.Repeat("%v", len(values)), values...) }
func Println(values ...any) { _, _ = FmtPrintln(values...) }

type stream struct{ *os.File }

var OsStdin, OsStdout, OsStderr = &stream{os.Stdin}, &stream{os.Stdout}, &stream{os.Stderr}

func (*stream) Write(text []byte) (int, error)       { return printer.Write(text) }
func (*stream) WriteString(text string) (int, error) { return printer.Write([]byte(text)) }
func (*stream) Read([]byte) (int, error)             { return refuseInput() }
func (*stream) Close() error                         { return nil }

// A package cannot be left half initialised, so a read while it loads only finds no input.
func refuseInput() (int, error) {
	if isLoaded {
		halt("input", "it reads standard input")
	}
	return 0, io.EOF
}

func FmtScan(...any) (int, error)          { return refuseInput() }
func FmtScanf(string, ...any) (int, error) { return refuseInput() }
func FmtScanln(...any) (int, error)        { return refuseInput() }

func exit(status int, text string) {
	if isLoaded {
		halt("exit", text)
	}
	writeLog(text + "\n")
	os.Exit(status)
}

func fatal(message string) {
	Println(strings.TrimSuffix(message, "\n"))
	exit(1, "it calls log.Fatal: "+message)
}

func OsExit(status int) {
	exit(status, fmt.Sprintf("it calls os.Exit(%d)", status))
}
func LogFatal(values ...any)                 { fatal(fmt.Sprint(values...)) }
func LogFatalf(format string, values ...any) { fatal(fmt.Sprintf(format, values...)) }
func LogFatalln(values ...any)               { fatal(fmt.Sprintln(values...)) }
