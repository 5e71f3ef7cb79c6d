// Usage: tester.cjs FOLDER [ESBUILD]
// Runs the submission's own tests, on a copy that reports each move. ../README.md has the protocol.
"use strict";

const { spawnSync } = require("child_process");
const fs = require("fs");
const path = require("path");

const [FOLDER, ESBUILD] = process.argv.slice(2);
const [COPY, RECORDER] = [path.resolve("project"), path.join(__dirname, "recorder.cjs")];
const LIBRARIES = [path.join(process.execPath, "../../lib"), "/usr/local/lib", "/usr/lib"]
  .map((folder) => `${folder}/node_modules`)
  .concat("/usr/share/nodejs");
const JEST = LIBRARIES.map((folder) => `${folder}/jest/bin/jest.js`).find(fs.existsSync);

/** @type {(kind: string, text?: string) => void} */
const say = (kind, text = "") => console.log(`--- ${kind}: ${text.replace(/\s+/g, " ")}`);

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(file, "utf8");

/** @type {(pattern: RegExp, folder?: string) => string[]} */
const find = (pattern, folder = COPY) =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? find(pattern, file) : pattern.test(file) ? [file] : [];
  });

/** @type {(command: string, ...args: string[]) => {text: string, status: number | null}} */
function run(command, ...args) {
  const [log, env] = [fs.openSync("log", "w"), { ...process.env, NODE_PATH: LIBRARIES.join(":") }];
  const { status } = spawnSync(command, args, { cwd: COPY, stdio: [0, log, log], env });
  fs.closeSync(log);
  const text = read("log");
  for (const [call] of text.matchAll(/^--- CALL: .*/gm)) console.log(call);
  const missing = text.match(/Cannot find (?:module|package) '([^']*)'/)?.[1];
  if (missing) say("LACKS", missing);
  return { text, status: missing ? null : status };
}

/** @type {(file: string, name: string) => void} so it is seen however the file is loaded */
function reportCalls(file, name) {
  const head = String.raw`(?:[=:]\s*(?:async\s*)?(?:function\s*)?)?\(([^()]*)\)\s*(=>\s*)?\{`;
  const definition = RegExp(String.raw`(?<![\w$])${name.replace(/\$/g, "\\$")}\s*${head}`, "g");
  const text = read(file).replace(definition, (whole, list, arrow) => {
    return `${whole}globalThis.$record(this, [${arrow ? list : "...arguments"}]);`;
  });
  fs.writeFileSync(file, text);
}

/** @type {(file: string) => void} in TAP, a suite's line follows a "1..N", and is no test */
function runNodeTest(file) {
  const options = parseInt(process.versions.node) >= 20 ? ["--test-reporter=tap"] : [];
  const { text, status } = run(process.execPath, "-r", RECORDER, ...options, file);
  const results = [...text.matchAll(/(?<!^ +1\.\.\d+\n)^ *(not )?ok \d+ - (.*)/gm)];
  for (const [, not, name] of results)
    if (!/ # (SKIP|TODO)/.test(name)) say(not ? "FAIL" : "PASS", name);
  if (status && !results.some(([, not]) => not)) say("FAIL", path.relative(COPY, file));
}

/** @type {(file: string) => void} */
function runScript(file) {
  const { text, status } = run(process.execPath, "-r", RECORDER, file);
  const hasFailed = status || /^Assertion failed/m.test(text); // console.assert() goes on
  if (status !== null) say(hasFailed ? "FAIL" : "PASS", path.relative(COPY, file));
}

/** @type {(jest: string, files: string[]) => void} */
function runJest(jest, files) {
  const output = path.resolve("results.json");
  const config = { rootDir: COPY, transform: {}, testRegex: ".", setupFilesAfterEnv: [RECORDER] };
  const options = ["--runInBand", "--no-watchman", "--forceExit", "--cacheDirectory=.cache"];
  const { status } = run(
    process.execPath,
    ...["--experimental-vm-modules", jest, `--config=${JSON.stringify(config)}`, ...options],
    ...["--json", `--outputFile=${output}`, "--runTestsByPath", ...files],
  );
  for (const { name, assertionResults } of JSON.parse(read(output)).testResults) {
    if (status && assertionResults.length === 0) say("FAIL", path.relative(COPY, name));
    for (const { status, title } of assertionResults)
      if (/passed|failed/.test(status)) say(status === "passed" ? "PASS" : "FAIL", title);
  }
}

/** @type {(file: string) => string} */
function frameworkOf(file) {
  const text = read(file);
  if (text.includes("node:test")) return "node:test";
  if (/^\s*(before|after)\(/m.test(text)) return "mocha";
  const hasOwn = /\b(function|const|let)\s+(it|test)\b/.test(text);
  if (!hasOwn && /^\s*(describe|it|test)(\.each\b|\(\s*["'`])/m.test(text)) return "jest";
  // An assertion that is caught proves nothing, and one in the game's own code is no test.
  const isPlain = /\bassert\b/.test(text) && !/\bcatch\b/.test(text);
  const isNamedSo = /test|spec/i.test(path.relative(COPY, file));
  return isPlain && (isNamedSo || /^(console\.)?assert|function test/m.test(text)) ? "plain" : "";
}

/** @type {(routine: string) => void} */
function runTests(routine) {
  fs.cpSync(FOLDER, COPY, { recursive: true });
  const typed = ESBUILD ? find(/(?<!\.d)\.[cm]?ts$/) : [];
  const options = ["--target=node18", "--format=cjs", "--outdir=.", "--outbase=."];
  if (ESBUILD && run(ESBUILD, `--tsconfig=${__dirname}/tsconfig.json`, ...options, ...typed).status)
    return say("ERROR", read("log").trim().split("\n")[0]);
  const files = find(/\.[cm]?js$/).filter((file) => !file.startsWith(`${COPY}/node_modules/`));
  run(process.execPath, path.join(__dirname, "link.cjs"), COPY, ...files);
  /** @type {(framework: string) => string[]} */
  const using = (framework) => files.filter((file) => frameworkOf(file) === framework);
  if (routine) for (const file of files) reportCalls(file, routine);
  using("node:test").forEach(runNodeTest);
  using("plain").forEach(runScript);
  if (using("mocha").length > 0) say("LACKS", "mocha");
  if (using("jest").length > 0 && JEST) runJest(JEST, using("jest"));
  else if (using("jest").length > 0) say("LACKS", "jest");
  say("END");
}

say("FRAMEWORKS", `node:test, ${JEST ? "Jest" : "no Jest (jest)"}`);
const request = fs.readFileSync(0, "utf8");
if (request) runTests(request.trim());
