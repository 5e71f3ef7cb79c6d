#!/bin/sh
# Usage: tester.sh GO FOLDER
# Runs the submission's own tests. ../../README.md gives the protocol.
echo '--- FRAMEWORKS: go test'
read -r _ || exit 0
export GOCACHE="$PWD/cache" GOTMPDIR="$PWD" GOPATH="$2" GOPROXY=off
log=$PWD/log
find "$2" -name '*_test.go' -exec dirname {} \; | sort -u | while read -r folder; do
    (cd "$folder" && GO111MODULE=auto "$1" test -vet=off -v . >"$log" 2>&1) ||
        grep -qE '^--- FAIL|cannot find|no required module|go\.(sum|mod)|requires Go' "$log" ||
        echo "--- FAIL: .${folder#"$2"}, which does not build or crashes"
    sed -nE 's/^(--- (PASS|FAIL): .*) \([0-9.]*s\)$/\1/p
        s/.*((find|provid[a-z]*) package|entry for module) "?([^ ";]*).*/--- LACKS: \3/p
        s/.*module requires (Go .*)/--- LACKS: \1/p' "$log"
done
echo '--- END:'
