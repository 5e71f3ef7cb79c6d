// Stands in for the standard streams, and for process.exit().
"use strict";

const fs = require("fs");
const readline = require("readline");
const { Readable, Writable } = require("stream");

const PRINTING_MS = 100;
const MOST_PRINTED = 8192;

/** @typedef {{kind: string, text: string, [detail: string]: unknown}} Raised */

/** Ends a step or a top-level statement. The submission's catch clauses pass it on. */
class Halt extends Error {
  /** @type {Halt | undefined} an async function that nobody awaits would swallow it */
  static latest;

  /** @param {Raised} raised */
  constructor(raised) {
    super(raised.text);
    this.raised = raised;
    Halt.latest = this;
  }
}

/** @type {(raised: Raised) => () => never} */
const halting = (raised) => () => {
  throw new Halt(raised);
};

/** @type {(fd: number, text: string) => void} */
function write(fd, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += fs.writeSync(fd, bytes, done);
    } catch (error) {
      if (Object(error).code !== "EAGAIN") return;
    }
  }
}

/** Listens to what is printed, or else bounds the time that printing takes. */
const printer = { listens: false, heard: "", spent: 0, held: /** @type {(() => void)[]} */ ([]) };

/** @type {(text: string) => void} */
function emit(text) {
  if (!printer.listens) return write(1, text);
  printer.heard += text;
  if (printer.heard.length > 4 * MOST_PRINTED) printer.heard = takeHeard() ?? "";
}

/** @type {() => string | undefined} */
function takeHeard() {
  const text = printer.heard.slice(-MOST_PRINTED);
  printer.heard = "";
  return text || undefined;
}

/** @type {(job: () => void, allowance?: number) => void} */
function print(job, allowance = PRINTING_MS) {
  if (printer.listens) return job();
  if (printer.spent > allowance) return void (printer.held.push(job) > 5 && printer.held.shift());
  const start = performance.now();
  job();
  printer.spent += performance.now() - start;
}

/** @type {(text?: string) => void} writes the last few prints, and then the driver's own text */
function log(text = "") {
  try {
    for (const job of printer.held.splice(0)) print(job, 5 * PRINTING_MS);
  } catch {
    // The candidate may have broken a toString().
  }
  if (text) write(2, text);
}

/** @type {() => void} */
function replaceOutput() {
  const stdout = Object.assign(new Writable(), { write: emit });
  const real = Object(new console.Console({ stdout, ignoreErrors: false, colorMode: false }));
  for (const name of Object.keys(real))
    Object(console)[name] = (/** @type {unknown[]} */ ...values) =>
      print(() => real[name](...values));
  /** @type {(text: string | Uint8Array, ...rest: unknown[]) => boolean} */
  const write = (text, ...rest) => {
    print(() => emit(typeof text === "string" ? text : Buffer.from(text).toString()));
    for (const done of rest) if (typeof done === "function") process.nextTick(done);
    return true;
  };
  for (const name of ["stdout", "stderr"])
    Object.defineProperty(process, name, { value: Object.assign(new Writable(), { write }) });
}

/** @type {() => void} */
function replaceInput() {
  const refuse = halting({ kind: "input", text: "it reads standard input" });
  const ignore = () => {};
  // Serves for a readline interface too. Opening one is not yet reading.
  const open = () =>
    Object.assign(new Readable({ read: ignore }), { fd: 0, read: refuse, question: refuse }).on(
      "newListener",
      (event) => /^(data|line|readable|keypress)$/.test(String(event)) && refuse(),
    );
  const extras = { close: ignore, prompt: ignore, setPrompt: ignore, setRawMode: ignore };
  const createInterface = () => Object.assign(open(), extras, { write: ignore });
  Object.defineProperty(process, "stdin", { value: createInterface() });
  for (const api of [readline, readline.promises]) Object.assign(api, { createInterface });
  Object.assign(globalThis, { prompt: refuse, confirm: refuse });
  for (const api of [Object(fs), Object(fs.promises)])
    for (const name of ["readFileSync", "readSync", "readFile", "openSync", "createReadStream"]) {
      const real = api[name];
      api[name] = (/** @type {unknown[]} */ ...values) =>
        values[0] === 0 || values[0] === "/dev/stdin" ? refuse() : real(...values);
    }
}

/** @type {() => void} */
function install() {
  replaceOutput();
  replaceInput();
  process.exit = halting({ kind: "exit", text: "it calls process.exit()" });
}

module.exports = { Halt, halting, install, log, printer, takeHeard, write };
