// Loads a submission's files, passing over top-level statements that fail, and explains its errors.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { writtenFile, writtenLine } = require("./origin.cjs");
const source = require("./source.cjs");
const { Halt, halting, log } = require("./terminal.cjs");
const { versionNeeded } = require("./versions.cjs");

/**
 * @typedef {import("./terminal.cjs").Raised} Raised
 * @typedef {object} File
 * @property {string} path
 * @property {string} body what was last compiled
 * @property {Function} run
 * @property {string[]} [statements] found only once one of them has failed
 * @property {{exports: any}} [module] there from the start of loading
 * @property {Promise<void>} [loading]
 * @property {(name: string) => any} [lookUp] sees its top-level names
 */

const [FOLDER, ...SOURCES] = process.argv.slice(2).map((name) => fs.realpathSync(name));
const BUILT_IN = new Set(Object.getOwnPropertyNames(globalThis));
const GIVEN = "require, module, exports, __filename, __dirname, $driver";
const CATCH = /\bcatch(\s*)(?:\(([\s\w$]+)\))?(\s*)\{/g;
const BROWSER_SIGN =
  /^ReferenceError: (document|window|alert|(local|session)Storage|HTML\w*Element) is not/;

/** @type {Map<string, File>} */
const files = new Map();
/** @type {Map<string, Raised>} why each of the other sources does not parse */
const unparsed = new Map();
/** @type {Raised[]} */
const passedOver = [];
/** @type {(() => unknown)[]} each takes an import again, which a cycle may have left unset */
const bindings = [];
/** @type {Set<(error: unknown) => void>} */
const waiters = new Set();

/** @type {(file: string) => string} the candidate's name for it */
const nameOf = (file) => path.relative(FOLDER, writtenFile(file));

/** @type {(routine: Function) => string} */
const textOf = (routine) => Function.prototype.toString.call(routine);

const isSubmittedText = source.memoized((/** @type {string} */ text) =>
  [...files.values()].some(({ body }) => body.includes(text)),
);

/** @type {(value: unknown) => boolean} */
const isSubmitted = (value) => typeof value === "function" && isSubmittedText(textOf(value));

/** The candidate's lines in a stack, innermost first; and whether a `new Error(` made it. */
const readStack = source.memoized((/** @type {string} */ stack) => {
  const frames = [...stack.matchAll(/^ +at (?:.*? \()?(.*?)(?::(\d+):(\d+))?\)?$/gm)];
  const [, name, line, column] = frames[0] ?? [];
  const lines = files.get(name)?.body.split(/\r\n?|\n/, +line);
  const site = lines?.[+line - 1]?.slice(+column - 1);
  const places = frames
    .filter(([, name]) => files.has(name))
    .map(([, name, line, column]) => ({
      file: nameOf(name),
      line: writtenLine(name, +line, +column),
    }));
  return { places, isWritten: /^(new\s+)?\w*Error\b/.test(site ?? "") };
});

/** @type {(error: any) => string} */
const traceOf = (error) =>
  readStack(String(error?.stack))
    .places.slice(0, 5)
    .map(({ file, line }) => `    at ${file}:${line}\n`)
    .join("");

/** @type {(error: any) => boolean} */
function isOwn(error) {
  if (!util.types.isNativeError(error)) return !(error instanceof DOMException);
  const isChosen = error.name === "AssertionError" || isSubmitted(error.constructor);
  return isChosen || readStack(String(error.stack)).isWritten;
}

/** @type {(text: string) => Raised | undefined} */
function lackBehind(text) {
  const [, missing] = text.match(/^Error: Cannot find module '(.*?)'/) ?? [];
  if (missing) return { kind: "lacks", text: `Cannot find '${missing}'`, package: missing };
  const [, name] = text.match(/^ReferenceError: (\S+) is not defined/) ?? [];
  const sees = (/** @type {File} */ file) => attempt(() => file.lookUp?.(name)) !== undefined;
  if (name && files.size > 1 && [...files.values()].some(sees))
    return { kind: "lacks", text: `it uses another file's ${name} without importing it` };
  const need = BROWSER_SIGN.test(text) ? "a browser" : versionNeeded(text);
  return need ? { kind: "lacks", text: `it needs ${need} (${text})` } : undefined;
}

/** @type {(error: any) => Raised} */
function report(error) {
  const [place] = readStack(String(error?.stack)).places;
  if (error instanceof Halt && error.raised.kind === "syntax") return error.raised;
  if (error instanceof Halt) return { ...error.raised, ...place };
  const isText = error instanceof Error || typeof error === "string";
  const text = (isText ? String(error) : util.inspect(error)).replace(/\s+/g, " ").trim();
  if (isOwn(error)) return { kind: "own", text, ...place };
  const kind = /Array buffer allocation failed/.test(text) ? "memory" : "runtime";
  return { kind, text, ...lackBehind(text), ...place };
}

/** @type {(promise: PromiseLike<unknown>) => Promise<any>} fails once nothing can settle it */
const settled = (promise) =>
  new Promise((resolve, reject) => {
    waiters.add(reject);
    Promise.resolve(promise)
      .then(resolve, reject)
      .then(() => waiters.delete(reject));
  });

/** @type {() => void} errors in timers are ignored, unless they leave a promise waiting */
function watchForStalls() {
  const stall = new Halt({ kind: "runtime", text: "it waits for a promise that never settles" });
  let cause = /** @type {unknown} */ (stall);
  process.on("uncaughtException", (error) => (cause = error));
  process.on("unhandledRejection", () => {});
  process.on("beforeExit", () => {
    for (const reject of waiters) setImmediate(reject, cause);
    waiters.clear();
    cause = stall;
  });
}

/** @type {(holder: object, name: string, get: () => unknown) => void} */
function define(holder, name, get) {
  /** @type {(value: unknown) => void} */
  const set = (value) => void Object.defineProperty(holder, name, { value, writable: true });
  Object.defineProperty(holder, name, { get, set, enumerable: true, configurable: true });
}

/** @type {(from: any, name: string, assign: (value: unknown) => unknown) => unknown} */
function bind(from, name, assign) {
  const take = () => {
    try {
      return assign(name === "" || (name === "default" && !from.__esModule) ? from : from[name]);
    } catch (error) {
      if (error instanceof Halt) throw error;
    }
  };
  const value = take();
  if (value === undefined) bindings.push(take);
  return value;
}

/**
 * The body has a function to itself, so it may declare `require` and the rest again.
 * @type {(name: string, body: string) => {body: string, run: Function}} throws a SyntaxError
 */
function compile(name, body) {
  const modifier = source.compiles(body, "") ? "" : "async";
  const head = `(${GIVEN}) => (${modifier} function () {`;
  const script = `${head}\n${body}\n;return { $lookUp: ($name) => eval($name) }; })()`;
  return { body, run: vm.runInThisContext(script, { filename: name, lineOffset: -1 }) };
}

const resolverOf = source.memoized((/** @type {string} */ file) => {
  const real = createRequire(file);
  return { real, resolve: source.memoized((/** @type {string} */ name) => real.resolve(name)) };
});

/** @type {(file: File, reached: (index: number) => void) => any} */
function evaluate(file, reached) {
  const [{ real, resolve }, module] = [resolverOf(file.path), { exports: {} }];
  /** @type {(name: string) => any} */
  const require = (name) => {
    const [other, failure] = [files.get(resolve(name)), unparsed.get(resolve(name))];
    if (failure) throw new Halt(failure);
    if (other && !other.module) other.loading = load(other);
    return other ? other.module?.exports : real(name);
  };
  const driver = {
    ...{ bind, define, reached, Halt },
    meta: { url: `file://${file.path}`, filename: file.path, dirname: path.dirname(file.path) },
    import: async (/** @type {string} */ name) => ({ default: require(name), ...require(name) }),
    shareAll: (/** @type {any} */ from) => {
      for (const name in from)
        if (!(name in module.exports)) define(module.exports, name, () => from[name]);
    },
  };
  file.module = module;
  Object.assign(require, real, { main: {} });
  return file.run(require, module, module.exports, file.path, driver.meta.dirname, driver);
}

/** @type {(error: unknown) => Raised} */
function noteFailure(error) {
  const raised = report(error);
  if (passedOver.some(({ file, text }) => file === raised.file && text === raised.text))
    return raised;
  passedOver.push(raised);
  log(`(a top-level statement was passed over: ${raised.text})\n`);
  return raised;
}

/** @type {(statement: string, raised: Raised) => string} what to run in its place */
function passOver(statement, raised) {
  if (["lacks", "input", "syntax"].includes(raised.kind))
    for (const name of source.namesDeclaredBy(statement))
      if (!BUILT_IN.has(name)) define(globalThis, name, halting(raised));
  return source.blank(statement);
}

/**
 * Tries again and again, each time without the statement that failed.
 * @type {(file: File) => Promise<void>} it is done at once, unless the file awaits something
 */
async function load(file) {
  for (let current = 0, tries = 0; tries <= 1 + (file.statements?.length ?? 0); tries++) {
    try {
      let result = evaluate(file, (index) => (current = index));
      if (result instanceof Promise) result = await settled(result);
      if (!result?.$lookUp) throw new Halt({ kind: "exit", text: "it returns from the top level" });
      file.lookUp = result.$lookUp;
      break;
    } catch (error) {
      const parts = file.statements ?? [...source.statementsOf(file.body)];
      if (file.statements) parts[current] = passOver(parts[current], noteFailure(error));
      // A marker before the first statement would cancel a "use strict".
      const marked = parts.map((part, i) => (i > 0 ? `;$driver.reached(${i});` : "") + part);
      Object.assign(file, compile(file.path, marked.join("")), { statements: parts });
      [current, Halt.latest] = [0, undefined];
    }
  }
  for (const take of bindings) attempt(take);
}

/** @type {<T>(action: () => T) => T | undefined} */
function attempt(action) {
  const before = Halt.latest;
  try {
    return action();
  } catch {
    Halt.latest = before;
  }
}

/** @type {(all: File[]) => void} scripts for one page see each other's functions and classes */
function shareRoutines(all) {
  for (const { body, lookUp } of all)
    for (const [, name] of body.matchAll(/^(?:function|class|var|let|const)\s+([\w$]+)/gm)) {
      const value = attempt(() => lookUp?.(name));
      if (isSubmitted(value) && !BUILT_IN.has(name)) define(globalThis, name, () => value);
    }
}

/**
 * Loads every file afresh. Those that no other names come first, as they would when it is run.
 * @type {() => Promise<void>}
 */
async function loadAll() {
  const all = [...files.values()];
  const bodies = all.map(({ body }) => body);
  const names = bodies.flatMap((body) => body.match(/(?<=require\(["']\.)[^"']*/g) ?? []);
  /** @type {(file: File) => number} */
  const rank = (file) =>
    +names.some((name) => path.parse(name).name === path.parse(file.path).name);
  for (const file of all) file.module = undefined;
  [bindings.length, Halt.latest] = [0, undefined];
  for (const file of all.sort((a, b) => rank(a) - rank(b)))
    await (file.module ? file.loading : load(file));
  if (Halt.latest) noteFailure(Halt.latest);
  if (all.length > 1 && !bodies.some((body) => /\brequire\(/.test(body))) shareRoutines(all);
  // The other files may hold on to what a failed try had made.
  if (all.length > 1 && all.some(({ body }) => !bodies.includes(body))) await loadAll();
}

/** @type {() => Raised | undefined} why the first file cannot be loaded, if none can */
function parseAll() {
  const texts = SOURCES.map(source.read);
  const variables = source.wordsOf(
    texts
      .join("\n")
      .match(/\bexport\s+(let|var)\b.*/g)
      ?.join() ?? "",
  );
  for (const [index, text] of texts.entries()) {
    const isModule = !source.compiles(text);
    const name = SOURCES[index];
    const body = source
      .withPrivateFieldsShown(isModule ? source.asScript(text, variables) : text)
      .replace(/(?<![.\w$])import(?=\(["'])/g, "$driver.import")
      .replace(CATCH, (_, before, name = "$error", after) => {
        const passOn = `if(${name.trim()} instanceof $driver.Halt)throw ${name.trim()};`;
        return `catch${before}(${name})${after}{${passOn}`;
      });
    try {
      files.set(name, { path: name, ...compile(name, body) });
    } catch {
      unparsed.set(name, { ...explainSyntax(name, text), file: nameOf(name) });
    }
  }
  passedOver.push(...unparsed.values());
  return files.size > 0 ? undefined : passedOver[0];
}

/** @type {(name: string, text: string) => Raised} asks Node, in case our rewriting is at fault */
function explainSyntax(name, text) {
  const type = /^\s*(import|export)\b/m.test(text) ? "module" : "commonjs";
  const { status, stderr } = require("child_process").spawnSync(
    process.execPath,
    ["--check", `--input-type=${type}`],
    { input: text, encoding: "utf8" },
  );
  const [whole, line, message] = stderr?.match(/:(\d+)\n[^]*?^(SyntaxError: .*)/m) ?? [];
  if (!status || !whole)
    return { kind: "lacks", text: "it has syntax that the grader cannot load" };
  const need = versionNeeded(text.split("\n")[+line - 1] ?? "");
  if (need) return { kind: "lacks", text: `it needs ${need} (${message})`, line: +line };
  log(`${path.basename(name)}${whole}\n`);
  return {
    kind: "syntax",
    text: message,
    line: Math.min(+line, text.trimEnd().split("\n").length),
  };
}

module.exports = {
  ...{ BUILT_IN, files, passedOver, parseAll, loadAll, watchForStalls },
  ...{ attempt, isSubmitted, nameOf, report, settled, textOf, traceOf },
};
