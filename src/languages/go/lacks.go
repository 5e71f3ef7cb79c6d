// Tells code that is wrong from code that needs something that is not here.

package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// What each file that is passed over needs, by its path.
var lacks = map[string]string{}

// The build panics with this, and starts again.
type passedOver struct{}

// For each version: the packages that it brought, and what an older compiler says of its forms.
var versions = []struct{ number, packages, complaint string }{
	{"1.24", "weak crypto/sha3",
		`undefined: strings\.(Lines|SplitSeq|FieldsSeq)\b|generic type cannot be alias`},
	{"1.23", "unique iter", `cannot range over .*type (func|iter\.)`},
	{"1.22", "go/version math/rand/v2",
		`cannot range over .*(type u?int\d*|int constant( \d+)?)\)`},
	{"1.21", "slices cmp maps log/slog", `undefined: clear\n`},
	{"1.20", "crypto/ecdh", `undefined: (errors\.Join|strings\.Cut(Prefix|Suffix))\b`},
}

func lackBehindImport(path string) string {
	for _, version := range versions {
		if strings.Contains(" "+version.packages+" ", " "+path+" ") {
			return "Go " + version.number + " or later"
		}
	}
	return path
}

// The game may not need a file that lacks a package: it may be a window or a server. A file that
// needs a newer Go may well be the game, so that ends the build.
func passOver(source, lack string) {
	if lacks[source] = lack; len(lacks) == len(sources) || strings.HasPrefix(lack, "Go ") {
		conclude("lacks", lack)
	}
	panic(passedOver{})
}

var (
	errorLine   = regexp.MustCompile(`(?m)^(\S.*?\.go):\d+(?::\d+)?: (.*\n)`)
	unknownName = regexp.MustCompile(`^(?:undefined: |undeclared name: )(?:\w+\.)?(\w+)|` +
		`(\w+) (?:undefined \(|not declared by)`)
)

func count(source, pattern string) int {
	return len(regexp.MustCompile(pattern).FindAll(must(os.ReadFile(source)), -1))
}

func unknownNameIn(complaint string) string {
	found := unknownName.FindStringSubmatch(complaint)
	if found == nil {
		return ""
	}
	return found[1] + found[2]
}

// A file that needs one that was passed over lacks the same.
func lackBehind(complaint string) string {
	for _, version := range versions {
		isInstalled := isStandard(strings.Fields(version.packages)[0])
		if !isInstalled && regexp.MustCompile(version.complaint).MatchString(complaint) {
			return "Go " + version.number + " or later"
		}
	}
	name := unknownNameIn(complaint)
	for _, source := range sources {
		if name != "" && lacks[source] != "" && count(source, `\b`+name+`\b`) > 0 {
			return lacks[source]
		}
	}
	return ""
}

// Whether the error names a function or a type that another file would define. A name that is used
// once, beside a word of about its length that begins alike, is taken for a misspelling.
func needsNeighbour(complaint string) bool {
	name := unknownNameIn(complaint)
	if len(name) < 4 || !strings.HasSuffix(complaint, ": "+name+"\n") {
		return false
	}
	alike := fmt.Sprintf(`\b(?i:%s)\w{%d,%d}\b`, name[:2], len(name)-3, len(name)-1)
	return (name[0] <= 'Z' || count(sources[0], `\b`+name+`\(`) > 0) &&
		(count(sources[0], `\b`+name+`\b`) > 1 || count(sources[0], alike) == 1)
}

func refuse(message string) {
	errors := errorLine.FindAllStringSubmatch(message, -1)
	for _, each := range errors {
		if lack := lackBehind(each[2]); lack != "" && lacks[each[1]] == "" {
			passOver(each[1], lack)
		}
	}
	if len(sources) == 1 && len(errors) > 0 && needsNeighbour(errors[0][2]) {
		conclude("lacks", "./"+unknownNameIn(errors[0][2]))
	}
	place := regexp.MustCompile(`(?m)^(\S.*?\.go:\d+(:\d+)?: )`)
	conclude("refused", place.ReplaceAllString(message, "${1}error: "))
}
