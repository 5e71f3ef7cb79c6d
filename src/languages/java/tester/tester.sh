#!/bin/sh
# Usage: tester.sh JAVAC FOLDER
# Runs the submission's own tests. ../../README.md gives the protocol.
jars=/usr/share/java
has() { [ -e "$jars/$1.jar" ]; }
has junit4 && four='JUnit 4' || four='no JUnit 4 (junit4)'
has junit-jupiter-engine && five='JUnit 5' || five='no JUnit 5 (junit5)'
echo "--- FRAMEWORKS: $four, $five"
read -r _ || exit 0

runner=Junit4 jar=junit4 package=junit4
if grep -rqs --include='*.java' 'org\.junit\.jupiter' "$2"; then
    runner=Junit5 jar=junit-jupiter-engine package=junit5
elif ! grep -rqsE --include='*.java' 'org\.junit|junit\.framework' "$2"; then
    echo '--- END:' && exit
fi
has $jar || { echo "--- LACKS: $package" && exit; }

# A lone file has lost its name, which a public class must have.
mkdir classes sources && cp -R "$2"/. sources && rm -rf sources/gridjudge-classes
name=$(sed -nE 's/^public [a-z ]*(class|enum|record) (\w+).*/\2/p' sources/submission.java)
[ -z "$name" ] || mv sources/submission.java "sources/$name.java"

path=classes$(find sources -name resources -printf ':%p')
for stem in junit4 junit-jupiter junit-platform junit-vintage hamcrest opentest4j apiguardian \
    univocity assertj mockito byte-buddy objenesis; do
    path=$path$(find $jars -name "$stem*.jar" ! -name '*-[0-9]*' -printf ':%p')
done
if ! find sources -name '*.java' ! -name module-info.java -exec "$1" -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -cp "$path" -d classes \
    "${0%/*}/$runner.java" {} + >log 2>&1; then
    sed -nE 's/.*error: package ([a-z][a-z0-9_.]*).* does not exist/--- LACKS: \1/p' log |
        grep . && exit
    echo "--- ERROR: $(grep -m 1 error: log | sed 's,^sources/,,')" && exit
fi
find classes -name '*.class' | sed 's,^classes/,,; s/\.class$//; s,/,.,g' | sort >names
exec "${1%c}" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -ea -cp "$path" gridjudge.$runner
