// Describes a JavaScript submission, and makes calls in it. ../README.md gives the protocol.
"use strict";

const fs = require("fs");
const { DECLINED, compile, needsReload, variables } = require("./expressions.cjs");
const { describe } = require("./facts.cjs");
const loader = require("./loader.cjs");
const { TOP_LEVEL, findDefinitions } = require("./names.cjs");
const { findDeclarations } = require("./signatures.cjs");
const surroundings = require("./surroundings.cjs");
const { Halt, install, log, printer, takeHeard, write } = require("./terminal.cjs");
const { copyOf } = require("./values.cjs");
const watch = require("./watch.cjs");

/**
 * @typedef {{plan: any[], listen: boolean, reload: boolean, patience: number}} Request
 * @typedef {Request & {compiled: import("./expressions.cjs").Compiled[]}} Plan
 */

/** @type {(value: unknown) => void} */
const send = (value) => write(4, JSON.stringify(value) + "\n");

/** @type {(listens: boolean) => void} */
const listen = (listens) => void (printer.listens = surroundings.world.skipsPauses = listens);

/** @type {(request: Request) => Plan} */
function prepare(request) {
  log();
  listen(request.listen);
  const reload = request.reload || request.plan.some(needsReload);
  return { ...request, reload, compiled: request.plan.map(compile) };
}

/** @type {(plan: Plan) => Promise<void>} what loading prints is in the log already */
async function reload(plan) {
  listen(true);
  await loader.loadAll();
  takeHeard();
  listen(plan.listen);
}

/** @type {(expression: any, kind: string) => boolean} */
function endsGame(expression, kind) {
  const setsGame = expression?.[0] === "set" && expression[1] === "game";
  return kind === "input" || kind === "memory" || (setsGame && variables.get("game") === TOP_LEVEL);
}

/** @type {(plan: Plan, steps: any[][]) => Promise<unknown[]>} */
async function play(plan, steps) {
  if (plan.reload) await reload(plan);
  variables.clear();
  variables.set("game", TOP_LEVEL);
  let [seen, raisesLeft] = [/** @type {unknown[]} */ ([]), plan.patience];
  for (const step of steps) {
    try {
      Halt.latest = undefined;
      let value = plan.compiled[step[0]](step);
      if (value instanceof Promise) value = await loader.settled(value);
      else if (Halt.latest) throw Halt.latest;
      value = copyOf(value);
      seen.push(printer.heard ? { returned: value, printed: takeHeard() } : value);
    } catch (error) {
      const raised = error === DECLINED ? undefined : loader.report(error);
      seen.push({ ...(raised ? { raised } : { declined: true }), printed: takeHeard() });
      if (!raised) continue;
      const isLast = !--raisesLeft || endsGame(plan.plan[step[0]], raised.kind);
      if (isLast || raised.kind === "runtime") log(`${raised.text}\n${loader.traceOf(error)}`);
      if (isLast) break;
    }
  }
  log();
  return seen.concat(watch.finish());
}

/** @type {() => Generator<any>} blocks, so that the submission's timers get no turn */
function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  const decoder = new (require("string_decoder").StringDecoder)();
  for (let size, line = ""; (size = fs.readSync(3, chunk)) > 0;)
    for (const [index, part] of decoder.write(chunk.subarray(0, size)).split("\n").entries()) {
      if (index > 0) yield JSON.parse(line);
      line = index > 0 ? part : line + part;
    }
}

/** @type {() => Promise<void>} */
async function serve() {
  send("ready");
  const unloadable = loader.parseAll();
  if (unloadable) return send({ unloadable });
  install();
  surroundings.install([...loader.files.values()].some(({ body }) => body.includes("crypto")));
  surroundings.world.skipsPauses = true;
  loader.watchForStalls();
  await loader.loadAll();
  findDefinitions();
  findDeclarations();
  log(printer.spent ? "(that was printed while the file loaded)\n" : "");
  send("loaded");
  /** @type {Plan | undefined} */
  let plan;
  for (const request of requests()) {
    if (plan && Array.isArray(request)) send(await play(plan, request));
    else if (request.describe) for (const fact of describe(request.describe)) send(fact);
    else plan = prepare(request);
  }
}

// Timers and streams that the submission left must not hold the process open.
const leave = Object(process).reallyExit.bind(process);
serve().then(
  () => leave(0),
  (error) => (log(`${error?.stack}\n`), leave(1)),
);
