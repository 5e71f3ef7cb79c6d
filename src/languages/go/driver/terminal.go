// Stands in for the standard streams, and for the ways to end the process. The builder puts these
// names in place of the library's.

package driver

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

const mostPrinted, printingTime = 8192, 100 * time.Millisecond

// Keeps the end of what is printed, for the step's observation or for the log.
type recorder struct {
	sync.Mutex
	tail    []byte
	listens bool
	spent   time.Duration
}

var printer recorder

func (r *recorder) listen(listens bool) {
	r.Lock()
	defer r.Unlock()
	r.listens = listens
}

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

func (r *recorder) take(whenListening bool) (text string) {
	r.Lock()
	defer r.Unlock()
	if r.listens == whenListening {
		text, r.tail = string(lastPrinted(r.tail)), r.tail[:0]
	}
	return text
}

func (r *recorder) hasHeard() bool {
	r.Lock()
	defer r.Unlock()
	return r.listens && len(r.tail) > 0
}

func (r *recorder) takeHeard() string { return r.take(true) }

func (r *recorder) log(text string) {
	if text = r.take(false) + text; text != "" {
		_, _ = os.Stderr.WriteString(text) // nothing depends on the log
	}
}

// Once prints that nobody listens to have had their time, they are not even formatted.
func (r *recorder) timed(print func() (int, error)) (int, error) {
	r.Lock()
	listens, spent := r.listens, r.spent
	r.Unlock()
	if listens {
		return print()
	}
	if spent > printingTime {
		return 0, nil
	}
	defer func(start time.Time) {
		r.Lock()
		defer r.Unlock()
		r.spent += time.Since(start)
	}(time.Now())
	return print()
}

func FmtPrint(values ...any) (int, error) {
	return printer.timed(func() (int, error) { return fmt.Fprint(&printer, values...) })
}

func FmtPrintf(format string, values ...any) (int, error) {
	return printer.timed(func() (int, error) { return fmt.Fprintf(&printer, format, values...) })
}

func FmtPrintln(values ...any) (int, error) {
	return printer.timed(func() (int, error) { return fmt.Fprintln(&printer, values...) })
}

func Print(values ...any)   { _, _ = FmtPrintf(strings.Repeat("%v", len(values)), values...) }
func Println(values ...any) { _, _ = FmtPrintln(values...) }

type stream struct{ *os.File }

var OsStdin, OsStdout, OsStderr = &stream{os.Stdin}, &stream{os.Stdout}, &stream{os.Stderr}

func (*stream) Write(text []byte) (int, error)       { return printer.Write(text) }
func (*stream) WriteString(text string) (int, error) { return printer.Write([]byte(text)) }
func (*stream) Read([]byte) (int, error)             { return refuseInput() }
func (*stream) Close() error                         { return nil }

// A package cannot be left half initialised, so until then there is merely nothing to read.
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
	printer.log(text + "\n")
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
