// Calls a candidate's JavaScript function or class. README.md gives the protocol.
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { createRequire } = require("module");

/**
 * @typedef {object} Job
 * @property {string} mode
 * @property {string} file
 * @property {string[]} params
 * @property {string[]} fields
 * @property {string} moves
 * @property {number[]} sample
 * @property {boolean} fixed
 * @property {boolean} classes
 * @property {number} entry
 *
 * @typedef {object} Entry
 * @property {string} shape
 * @property {string} name
 * @property {string} call
 * @property {(params: number[], moves: any[]) => unknown} play
 */

const MOVE_METHODS = ["move", "makemove", "play", "drop", "droppiece"];
const PRINTING_MS = 100;
const leave = process.exit.bind(process);

/**
 * @param {number} fd
 * @param {string | Uint8Array} text
 */
function write(fd, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += fs.writeSync(fd, bytes, done);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") return;
    }
  }
}

/** @param {string} line */
const send = (line) => write(4, line + "\n");

/** Stands in for the console and the two output streams, and bounds the time that they take. */
const printer = {
  spent: 0,
  /** @type {(() => string | Uint8Array)[]} */
  held: [],

  /** @param {() => string | Uint8Array} format */
  emit(format) {
    const start = performance.now();
    write(1, format());
    this.spent += performance.now() - start;
  },

  /** @param {() => string | Uint8Array} format */
  print(format) {
    if (this.spent <= PRINTING_MS) this.emit(format);
    else if (this.held.push(format) > 5) this.held.shift();
    return true;
  },

  flush() {
    for (const format of this.held.splice(0)) if (this.spent < 5 * PRINTING_MS) this.emit(format);
  },

  install() {
    for (const name of ["log", "info", "debug", "warn", "error", "dir", "table"]) {
      /** @param {unknown[]} values */
      const log = (...values) => void this.print(() => util.format(...values) + "\n");
      Object.assign(console, { [name]: log });
    }
    for (const name of ["stdout", "stderr"]) {
      /** @param {string | Uint8Array} text */
      const write = (text) => this.print(() => text);
      const value = Object.assign(new (require("stream").Writable)(), { write });
      Object.defineProperty(process, name, { value });
    }
  },
};

/** @param {unknown} error */
const summary = (error) =>
  (error instanceof Error ? String(error) : util.inspect(error)).replace(/\s+/g, " ");

/**
 * Rewrites an ES module as a script with the same lines, so that its unexported names can be seen.
 * @param {string} source
 */
function asScript(source) {
  /** @type {(whole: string, clause: string | undefined, from: string) => string} */
  const asRequire = (whole, clause, from) => {
    const named = clause?.match(/\{[^}]*\}/)?.[0].replace(/\bas\b/g, ":");
    const wholes = clause?.replace(/\{[^}]*\}|\*\s*as\b/g, "").match(/[\w$]+/g) ?? [];
    const targets = [...wholes, ...(named ? [named] : [])];
    const code = targets.map((target) => `const ${target} = require(${from});`).join("");
    return code.replace(/\n/g, " ") + whole.replace(/[^\n]/g, "");
  };
  return source
    .replace(/(?<=^|;)[ \t]*import\b(?:([\w$\s,*{}]+?)from)?\s*("[^"]*"|'[^']*')/gm, asRequire)
    .replace(/(?<=^|[;}])[ \t]*export\s*\{[^}]*\}/gm, (whole) => whole.replace(/[^\n]/g, ""))
    .replace(/(?<=^|[;}])[ \t]*export\s+default\s+(?=(async\s+)?(function|class)[\s*]+[\w$])/gm, "")
    .replace(/(?<=^|[;}])[ \t]*export\s+default\b/gm, "module.exports.default =")
    .replace(/(?<=^|[;}])[ \t]*export\s+/gm, "")
    .replace(/\bimport\.meta\b/g, "({ url: 'file://' + __filename })");
}

/**
 * The body runs in a function of its own, inside the one that supplies `require` and the rest, so it
 * may declare those names again. It ends by handing out a way to look up its names.
 * @param {string} body
 * @param {string} file
 */
const wrap = (body, file) =>
  new vm.Script(
    "(require, module, exports, __filename, __dirname, $reached) => (async function () {" +
      body +
      "\n;return { $lookUp: ($name) => eval($name) }; })()",
    { filename: file },
  );

/** @param {string} body */
function compiles(body) {
  try {
    new vm.Script(`(async function () {${body}\n})`);
    return true;
  } catch {
    return false;
  }
}

/**
 * Cuts the source into top-level statements, with the engine for a parser: a cut is sound where what
 * comes before it and what comes after both compile, and it is in no comment and no longer line.
 * @param {string} source
 */
function statementsOf(source) {
  const statements = [];
  let start = 0;
  for (const match of source.matchAll(/[;\n]/g)) {
    const end = match.index + 1;
    const head = source.slice(start, end);
    const rest = source.slice(end);
    const runsOn = !/[;}]\s*$/.test(head) && /^\s*([([`+*-]|\/[^/*])/.test(rest);
    if (!runsOn && compiles(head) && !compiles(head + " @") && compiles(rest)) {
      statements.push(head);
      start = end;
    }
  }
  return [...statements, source.slice(start)];
}

/**
 * @param {string} body
 * @param {string} file
 * @param {(index: number) => void} reached
 * @returns {Promise<Map<string, unknown>>} all that it defines or exports, in the order of the source
 */
async function evaluate(body, file, reached) {
  const module = { exports: /** @type {any} */ ({}) };
  const scope = [createRequire(file), module, module.exports, file, path.dirname(file), reached];
  const stalled = new Promise((_, reject) =>
    process.once("beforeExit", () => setImmediate(reject, new Error("it waits for input"))),
  );
  const loaded = await Promise.race([wrap(body, file).runInThisContext()(...scope), stalled]);
  process.removeAllListeners("beforeExit");
  if (!loaded?.$lookUp) throw new Error("it returns from the top level");

  const values = new Map(Object.entries(module.exports ?? {}));
  if (typeof module.exports === "function") values.set(module.exports.name || "default", module.exports);
  for (const name of new Set(body.match(/[\p{L}_$][\p{L}\d_$]*/gu))) {
    try {
      const value = loaded.$lookUp(name);
      if (typeof value === "function") values.set(name, value);
    } catch {
      // A keyword, a property or a word in a comment.
    }
  }
  /** @param {unknown} value */
  const place = (value) => (typeof value === "function" ? body.lastIndexOf(String(value)) : -1);
  const own = [...values].filter(([, value]) => place(value) >= 0);
  return new Map(own.sort((a, b) => place(a[1]) - place(b[1])));
}

/**
 * Loads again and again, each time without the statement that threw.
 * @param {string} source
 * @param {string} file
 */
async function load(source, file) {
  try {
    return await evaluate(source, file, () => {});
  } catch {
    // Only now is it worth finding the statements.
  }
  const statements = statementsOf(source);
  for (let tries = statements.length; tries >= 0; tries--) {
    let current = 0;
    // A marker before the first statement would cancel a "use strict".
    const marked = statements.map((text, i) => (i > 0 ? `;$reached(${i});` : "") + text).join("");
    try {
      return await evaluate(marked, file, (index) => (current = index));
    } catch (error) {
      write(2, `(a top-level statement was passed over: ${summary(error)})\n`);
      statements[current] = statements[current].replace(/[^\n]/g, "");
    }
  }
  return new Map();
}

/** @param {Function} fn */
function parameterNames(fn) {
  let text = String(fn).replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const lone = text.match(/^(?:async\s+)?([\w$]+)\s*=>/);
  if (lone) return [lone[1]];
  text = text.slice(text.indexOf("(") + 1);
  const names = [""];
  for (let i = 0, depth = 0; i < text.length && (depth > 0 || text[i] !== ")"); i++) {
    depth += Number("([{".includes(text[i])) - Number(")]}".includes(text[i]));
    if (depth === 0 && text[i] === ",") names.push("");
    else names[names.length - 1] += text[i];
  }
  return names.filter((name) => name.trim());
}

/**
 * @param {Function} fn
 * @param {number} count
 */
function accepts(fn, count) {
  const names = parameterNames(fn);
  return fn.length <= count && (names.length >= count || names.some((name) => name.includes("...")));
}

/**
 * Each way to lay out the numbers and the moves. Its parameters' names may say which.
 * @param {Job} job
 * @param {Function} fn
 */
function argumentOrders(job, fn) {
  let orders = [[...job.params, job.moves]];
  if (job.params.length === 1) {
    const [first, second] = parameterNames(fn).map((name) => /move|list|action/i.test(name));
    const swapped = [job.moves, ...job.params];
    if (first || !second) orders = first && !second ? [swapped] : [...orders, swapped];
  }
  if (job.fixed) orders.push([job.moves]);
  return orders.filter((order) => accepts(fn, order.length));
}

/**
 * @param {Job} job
 * @param {string} name
 * @param {Function} fn
 * @param {() => unknown} makeThis
 * @returns {Entry[]}
 */
function functionEntries(job, name, fn, makeThis) {
  return argumentOrders(job, fn).map((order) => ({
    shape: "function",
    name,
    call: `${name}(${order.join(", ")})`,
    play: (params, moves) =>
      fn.apply(
        makeThis(),
        order.map((key) => (key === job.moves ? moves : params[job.params.indexOf(key)])),
      ),
  }));
}

/**
 * Methods may be the instance's own, so one is built to look at. The last defined comes first.
 * @param {any} owner
 * @param {number[]} sample
 * @returns {[string, Function][]}
 */
function methodsOf(owner, sample) {
  let holder = owner.prototype;
  try {
    holder = new owner(...sample);
  } catch {
    // It will throw again when it is graded, and be reported then.
  }
  const methods = new Map();
  for (; holder && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder)).reverse())
      if (typeof value === "function" && name !== "constructor" && !methods.has(name))
        methods.set(name, value);
  }
  return [...methods];
}

/**
 * @param {Job} job
 * @param {string} name
 * @param {any} owner
 * @returns {Entry[]}
 */
function classEntries(job, name, owner) {
  const params = job.fixed && owner.length === 0 ? [] : job.params;
  if (!job.classes || owner.length > params.length) return [];
  /** @param {string} method */
  const rank = (method) => MOVE_METHODS.indexOf(method.replace(/_/g, "").toLowerCase());
  return methodsOf(owner, job.sample.slice(0, params.length))
    .filter(([method, fn]) => rank(method) >= 0 && accepts(fn, job.fields.length))
    .sort((a, b) => rank(a[0]) - rank(b[0]))
    .map(([method]) => ({
      shape: "class",
      name: `${name}.${method}`,
      call: `new ${name}(${params.join(", ")}).${method}(${job.fields.join(", ")})`,
      play(numbers, moves) {
        const instance = new owner(...numbers.slice(0, params.length));
        return moves.map((move) =>
          Array.isArray(move) ? instance[method](...move) : instance[method](move),
        );
      },
    }));
}

/** @param {Function} fn */
const isClass = (fn) =>
  /^class\b/.test(String(fn)) ||
  (fn.prototype && (Object.keys(fn.prototype).length > 0 || /\bthis\.[\w$]+\s*=[^=]/.test(String(fn))));

/**
 * @param {Job} job
 * @param {Map<string, any>} values
 */
function findEntries(job, values) {
  const entries = [...values].reverse().flatMap(([name, value]) => {
    const found = isClass(value) ? classEntries(job, name, value) : [];
    if (!/^class\b/.test(String(value))) found.push(...functionEntries(job, name, value, () => ({})));
    if (isClass(value) && name.toLowerCase() === "solution")
      for (const [method, fn] of methodsOf(value, []))
        found.push(...functionEntries(job, `${name}.${method}`, fn, () => new value()));
    return found;
  });
  /** @param {Entry} entry */
  const rank = (entry) => (/(^|\.)solution$/.test(entry.name) ? 0 : entry.shape === "class" ? 1 : 2);
  return entries.sort((a, b) => rank(a) - rank(b));
}

/** @param {any} value */
function render(value) {
  /** @param {unknown} item */
  const text = (item) => (typeof item === "string" ? item : util.inspect(item, { breakLength: Infinity }));
  if (typeof value !== "object" || !value?.[Symbol.iterator]) return text(value).replace(/\n/g, "\r");
  return JSON.stringify(
    Array.from(value, (item) => (typeof item === "boolean" || typeof item === "number" ? item : text(item).trim())),
  );
}

/**
 * @param {Entry} entry
 * @param {string} line
 * @param {string} file
 */
async function answer(entry, line, file) {
  const [params, moves] = JSON.parse(line);
  try {
    return "answer " + render(await entry.play(params, moves));
  } catch (error) {
    printer.flush();
    if (/Array buffer allocation failed/.test(summary(error))) return "memory";
    const stack = error instanceof Error ? String(error.stack) : "";
    const frames = stack.split("\n").filter((frame) => /^\s+at /.test(frame) && frame.includes(file));
    write(2, [summary(error), ...frames.slice(0, 5), ""].join("\n"));
    const place = frames[0]?.match(/:(\d+):\d+\)?$/);
    return "error " + summary(error) + (place ? ` (line ${place[1]})` : "");
  } finally {
    printer.flush();
  }
}

/**
 * @param {string} file
 * @returns {string} its source as a script; throws when it does not parse
 */
function parse(file) {
  const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const source = compiles(text) ? text : asScript(text);
  wrap(source, file);
  return source;
}

async function main() {
  send("ready");
  const [jobLine, ...games] = fs.readFileSync(3, "utf8").trimEnd().split("\n");
  const job = /** @type {Job} */ (JSON.parse(jobLine));
  const file = path.join(__dirname, job.file);
  let source;
  try {
    source = parse(file);
  } catch (error) {
    const line = String(/** @type {Error} */ (error).stack).match(/^.*:(\d+)\n/);
    return send(`syntax ${summary(error)}${line ? ` (line ${line[1]})` : ""}`);
  }
  if (job.mode === "check") return;

  printer.install();
  process.exit = () => {
    throw new Error("it calls process.exit()");
  };
  process.on("uncaughtException", () => {});
  process.on("unhandledRejection", () => {});
  const entries = findEntries(job, await load(source, file));
  if (printer.spent) write(2, "(that was printed while the file loaded)\n");
  if (job.mode === "list")
    return entries.forEach((entry) => send(`entry ${entry.shape} ${entry.name} ${entry.call}`));
  send("loaded");
  for (const line of games) send(await answer(entries[job.entry], line, file));
}

// Timers and streams that the submission left must not hold the process open.
main().then(
  () => leave(0),
  (error) => {
    write(2, summary(error) + "\n");
    leave(1);
  },
);
