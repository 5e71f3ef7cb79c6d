// Describes a JavaScript submission, and makes calls in it. ../README.md gives the protocol.
"use strict";

const fs = require("fs");
const path = require("path");
const loader = require("./loader.cjs");
const { declaredRecord, wasPrivate } = require("./origin.cjs");
const { codeOf, itemsOf, parametersOf, wordsOf } = require("./source.cjs");
const { Halt, install, log, printer, takeHeard, write } = require("./terminal.cjs");

const { attempt, files, isSubmitted, textOf } = loader;
const [FOLDER, ...SOURCES] = process.argv.slice(2).map((name) => fs.realpathSync(name));
const [DEEPEST, MOST_ITEMS, MOST_MEMBERS] = [4, 128, 12];
const MAY_HAVE_METHODS = /\bthis\.[\w$]+\s*=[^=]|(return|=>|=|freeze|assign|create)[\s(]*\{/;

/** @type {Map<string, any>} its functions, classes and objects, by key, in the order of the source */
const defined = new Map();
/** @type {Map<string, () => unknown>} finds each again, after the files are loaded afresh */
const fetchers = new Map();

/** @type {(value: unknown) => void} */
const send = (value) => write(4, JSON.stringify(value) + "\n");

/** @type {(value: any) => boolean} */
const isPlain = (value) =>
  Object(value) === value && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object";

/** @type {(key: string) => string} */
const nameOf = (key) => key.slice(key.lastIndexOf(":") + 1);

/** @type {(file: import("./loader.cjs").File, name: string) => any} exported or not */
function lookUp(file, name) {
  const exported = file.module?.exports;
  if (name === "default") return attempt(() => exported.default) ?? exported;
  return (
    attempt(() => file.lookUp?.(name)) ??
    attempt(() => Object.hasOwn(exported, name) && exported[name])
  );
}

/** @type {(body: string, name: string, value: unknown) => number} negative if it is not there */
function placeOf(body, name, value) {
  if (typeof value === "function") return body.lastIndexOf(textOf(value));
  if (!isPlain(value) || /^(module|exports)$/.test(name)) return -1;
  return body.search(
    RegExp(`(?<![\\w$])${name.replace(/\$/g, ".")}\\s*=(?!\\s*require|\\$driver)`),
  );
}

/** @type {(value: unknown) => [string, any][]} without calling a getter */
const entriesOf = (value) =>
  Object.entries(isPlain(value) ? Object.getOwnPropertyDescriptors(value) : {}).map(
    ([name, descriptor]) => [name, descriptor.value],
  );

/** @type {(value: any, depth?: number) => boolean} it is a class, or a namespace with one */
const holdsClass = (value, depth = 0) =>
  typeof value === "function"
    ? /^class\b/.test(textOf(value)) && isSubmitted(value)
    : depth < DEEPEST && entriesOf(value).some(([, member]) => holdsClass(member, depth + 1));

/** @type {(key: string, fetch: () => any) => void} its classes and enums, if it is a namespace */
function findMembers(key, fetch) {
  for (const [name, member] of holdsClass(fetch()) ? entriesOf(fetch()) : []) {
    if (!isPlain(member) && !holdsClass(member)) continue;
    if ([...defined.values()].includes(member)) continue;
    defined.set(`${key}:${name}`, member);
    fetchers.set(`${key}:${name}`, () => fetch()[name]);
  }
}

/** @type {(file: import("./loader.cjs").File) => void} */
function findDefinitions(file) {
  const found = [...new Set([...wordsOf(file.body), "default"])]
    .filter((name) => !name.startsWith("__")) // a translator's helpers
    .map((name) => ({ name, value: lookUp(file, name) }))
    .map(({ name, value }) => ({ name, value, place: placeOf(file.body, name, value) }))
    .filter(({ place }) => place >= 0);
  for (const { name, value } of found.sort((a, b) => a.place - b.place)) {
    if (name === "default" && found.filter((other) => other.value === value).length > 1) continue;
    const key = `${path.relative(FOLDER, file.path)}:${(name === "default" && value.name) || name}`;
    defined.set(key, value);
    fetchers.set(key, () => lookUp(file, name));
  }
}

// Describing

/** @type {(holder: any) => Map<string, Function>} the submission's own, with getters and inherited */
function methodsOf(holder) {
  if (!holder || holder === Object.prototype || holder === Function.prototype) return new Map();
  const methods = methodsOf(Object.getPrototypeOf(holder));
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(holder)))
    if (name !== "constructor" && isSubmitted(get ?? value)) methods.set(name, get ?? value);
  return methods;
}

/** @type {(value: object) => string[]} none, unless it is a few distinct constants */
function membersOf(value) {
  const names = Object.keys(value).filter((name) => isNaN(+name)); // TypeScript adds the reverse
  const values = names.map((name) => Object.getOwnPropertyDescriptor(value, name)?.value);
  const constants = new Set(values.filter((item) => item !== undefined && Object(item) !== item));
  return constants.size === names.length && names.length <= MOST_MEMBERS ? names : [];
}

/** @type {(name: string, routine: Function) => string[]} each parameter, as a pattern if it has one */
const shapesOf = (name, routine) =>
  parametersOf(routine).map((text) => declaredRecord(name, text, SOURCES) ?? text);

/** @type {(kind: string, key: string, owner: string | null, routine: Function) => void} */
function sendRoutine(kind, key, owner, routine) {
  const [name, written] = [nameOf(key), parametersOf(routine)];
  const shapes = shapesOf(name, routine);
  const named = written.filter((text) => !text.startsWith("..."));
  const params = named.map((text, index) => ({
    name: /^[[{]/.test(text) ? "" : wordsOf(text)[0],
    type: /^[[{]/.test(shapes[index]) ? "[any]" : "any",
    optional: /^(\[.*\]|\{.*\}|[^[{=]+)\s*=/s.test(text) && index >= routine.length,
  }));
  const variadic = named.length < written.length || /\barguments\b/.test(codeOf(textOf(routine)));
  const isPrivate = name[0] === "_" || (owner !== null && wasPrivate(name, SOURCES));
  const nests = kind === "constructor";
  send({ kind, key, name, owner, params, returns: "any", variadic, nests, private: isPrivate });
}

/** @type {(key: string, maker: Function | undefined, methods: Iterable<[string, Function]>) => void} */
function sendClass(key, maker, methods) {
  if (maker) sendRoutine("constructor", key, nameOf(key), maker);
  for (const [name, method] of methods) sendRoutine("method", name, nameOf(key), method);
}

/** @type {(maker: any) => boolean} */
const isClass = (maker) => /^class\b/.test(textOf(maker)) || methodsOf(maker.prototype).size > 0;

/** @type {(maker: any, values: unknown[]) => any} a factory may be an arrow function */
const make = (maker, values) => (maker.prototype ? new maker(...values) : maker(...values));

/** @type {(key: string, value: object, makers: [string, Function][]) => void} */
function describeObject(key, value, makers) {
  const [members, methods] = [membersOf(value), [...methodsOf(value)]];
  if (members.length > 1) send({ kind: "enum", key, name: nameOf(key), members });
  // What a factory made, or a bundle of functions, is described already.
  if (methods.some(([, method]) => !makers.some(([, m]) => textOf(m).includes(textOf(method)))))
    sendClass(key, () => {}, methods);
}

/** @type {(key: string, maker: Function, numbers: number[]) => void} */
function describeInstance(key, maker, numbers) {
  if (!isClass(maker) && !MAY_HAVE_METHODS.test(codeOf(textOf(maker)))) return;
  const instance = attempt(() => make(maker, numbers.slice(0, maker.length)));
  if (typeof instance !== "object") return;
  const known = methodsOf(instance?.constructor?.prototype);
  const methods = [...methodsOf(instance)].filter(([name]) => !known.has(name));
  if (methods.length > 0) sendClass(key, isClass(maker) ? undefined : maker, methods);
}

/** @type {(numbers: number[]) => void} */
function describe(numbers) {
  for (const raised of loader.passedOver) send({ kind: "passed over", raised });
  const wanted = [...defined].filter(([, value]) => !(value.prototype instanceof Error));
  const makers = wanted.filter(([, value]) => typeof value === "function");
  for (const [key, value] of wanted) {
    if (typeof value !== "function") describeObject(key, value, makers);
    else if (isClass(value)) sendClass(key, value, methodsOf(value.prototype));
    else sendRoutine("function", key, null, value);
    for (const [name, method] of typeof value === "function" ? methodsOf(value) : [])
      sendRoutine("function", `${key}:${name}`, nameOf(key), method);
  }
  for (const [key, maker] of makers) describeInstance(key, maker, numbers);
}

// Calling

/** @type {(symbol: symbol) => string} */
function nameOfSymbol(symbol) {
  const members = [...defined.values()].filter(isPlain).flatMap((value) => Object.entries(value));
  return members.find(([, value]) => value === symbol)?.[0] ?? symbol.description ?? "";
}

/** @type {(value: any, depth?: number) => unknown} */
function copyOf(value, depth = 0) {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol") return { text: nameOfSymbol(value) };
  if (typeof value === "function") return {};
  if (typeof value !== "object" || value === null) return value ?? null;
  const isMap = value instanceof Map;
  const isList = !isMap && Symbol.iterator in value;
  const items = isList ? value : isMap ? [...value] : Object.entries(value);
  if (depth > DEEPEST || (depth > 0 && !((items.length ?? items.size) <= MOST_ITEMS))) return {};
  if (isList) return Array.from(items, (item) => copyOf(item, depth + 1));
  const fields = Object.create(null);
  for (const [name, item] of items) fields[String(name)] = copyOf(item, depth + 1);
  const hasText = value.toString !== {}.toString && isSubmitted(value.toString);
  return hasText || value instanceof Error ? { fields, text: String(value) } : { fields };
}

/** @type {Map<string, unknown>} the objects made as arguments in this game, by their spelling */
const nested = new Map();

/** @type {(spelling: {object: string, from: unknown[]}) => unknown} */
function nestedObject(spelling) {
  const key = JSON.stringify(spelling);
  const values = spelling.from.map((value) => converted(value));
  if (!nested.has(key)) nested.set(key, make(defined.get(spelling.object), values));
  return nested.get(key);
}

/** @type {(value: any, parameter?: string) => unknown} */
function converted(value, parameter = "") {
  if (typeof value !== "object" || value === null) return value;
  if (value.enum) return defined.get(value.enum)[value.member];
  if (value.object) return nestedObject(value);
  const each = parameter.endsWith("}[]") ? parameter.slice(0, -2) : "";
  const items = (value.tuple ?? value).map((/** @type {unknown} */ item) => converted(item, each));
  if (each || parameter[0] !== "{") return items;
  return Object.fromEntries(itemsOf(parameter).map((name, i) => [wordsOf(name)[0], items[i]]));
}

/** @type {any} what the last constructor made */
let object;

/** @typedef {{kind: string, key: any, run: (values: any[]) => any, parameters?: string[]}} Call */

/** @type {(key: string) => any} the class that has a static method */
const ownerOf = (key) => defined.get(key.slice(0, key.lastIndexOf(":")));

/** @type {(holder: any, name: string, values: unknown[]) => unknown} a getter is only read */
function invoke(holder, name, values) {
  const member = holder[name];
  return typeof member === "function" ? member.apply(holder, values) : member;
}

/** @type {(key: string, values: unknown[]) => unknown} */
function construct(key, values) {
  object = undefined;
  if (typeof defined.get(key) === "function") return void (object = make(defined.get(key), values));
  // There is one way to a fresh copy of an object that a file makes as it loads.
  return loader.loadAll().then(() => {
    for (const [known, fetch] of fetchers) defined.set(known, fetch());
    object = defined.get(key);
  });
}

/** @type {(call: [string, any]) => Call} */
function prepare([kind, key]) {
  /** @type {Record<string, Call["run"]>} */
  const runs = {
    function: (values) =>
      defined.has(key)
        ? defined.get(key).apply({}, values)
        : invoke(ownerOf(key), nameOf(key), values),
    constructor: (/** @type {unknown[]} */ values) => construct(key, values),
    method: (values) => invoke(object, key, values),
    fields: () => new Map(Object.entries(object).filter(([, item]) => typeof item !== "function")),
    field: () => object[key],
  };
  return { kind, key, run: runs[kind] };
}

/** @type {(call: Call, values: unknown[]) => unknown[]} */
function convertAll(call, values) {
  const { kind, key } = call;
  const parameters = (call.parameters ??= shapesOf(
    nameOf(key),
    defined.get(key) ?? methodsOf(kind === "method" ? object : ownerOf(key)).get(nameOf(key)),
  ));
  return values.map((value, index) =>
    Array.isArray(value) && parameters[index]?.[0] !== "{"
      ? value
      : converted(value, parameters[index]),
  );
}

/** @type {(error: unknown, text: string) => void} */
function logTrace(error, text) {
  const places = loader.traceOf(error).slice(0, 5);
  const trace = places.map(({ file, line }) => `    at ${path.relative(FOLDER, file)}:${line}`);
  log([text, ...trace, ""].join("\n"));
}

/** @type {(line: string, calls: Call[], patience: number) => Promise<unknown[]>} */
async function play(line, calls, patience) {
  const seen = /** @type {unknown[]} */ ([]);
  let [value, skips] = [/** @type {any} */ (null), false];
  nested.clear();
  for (const step of JSON.parse(line)) {
    const [call, values] = [calls[step[0]], step.slice(1)];
    if (skips || call.kind === "unless") {
      skips = !skips && (value === call.key || value === Number(call.key));
      seen.push(null);
      continue;
    }
    try {
      Halt.latest = undefined;
      value = call.run(values.some(isObject) ? convertAll(call, values) : values);
      if (value instanceof Promise) value = await loader.settled(value);
      else if (Halt.latest) throw Halt.latest;
      value = copyOf(value);
      seen.push(printer.heard ? { returned: value, printed: takeHeard() } : value);
    } catch (error) {
      const raised = loader.report(error);
      value = null;
      seen.push({ raised, printed: takeHeard() });
      const isLast = !--patience || call.kind === "constructor" || /input|memory/.test(raised.kind);
      if (isLast || raised.kind === "runtime") logTrace(error, raised.text);
      if (isLast) break;
    }
  }
  return seen;
}

/** @type {() => Generator<string>} blocks, so that the submission's timers get no turn */
function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  const decoder = new (require("string_decoder").StringDecoder)();
  for (let size, line = ""; (size = fs.readSync(3, chunk)) > 0;)
    for (const [index, part] of decoder.write(chunk.subarray(0, size)).split("\n").entries()) {
      if (index > 0) yield line;
      line = index > 0 ? part : line + part;
    }
}

/** @type {() => Promise<void>} */
async function serve() {
  send("ready");
  const unloadable = loader.parseAll(SOURCES);
  if (unloadable) return send({ unloadable });
  install();
  loader.watchForStalls();
  await loader.loadAll();
  files.forEach(findDefinitions);
  for (const [key, fetch] of fetchers) findMembers(key, fetch); // and of those that this adds
  log(printer.spent ? "(that was printed while the file loaded)\n" : "");
  send("loaded");
  let [calls, patience] = [/** @type {Call[]} */ ([]), 0];
  for (const line of requests()) {
    const request = line.startsWith("[") ? undefined : JSON.parse(line);
    if (!request) {
      const seen = await play(line, calls, patience);
      log();
      send(seen);
    } else if (request.describe) describe(request.describe);
    else {
      log();
      [calls, patience] = [request.calls.map(prepare), request.patience];
      printer.listens = request.listen;
    }
  }
}

// Timers and streams that the submission left must not hold the process open.
const leave = Object(process).reallyExit.bind(process);
serve().then(
  () => leave(0),
  (error) => (log(`${error?.stack}\n`), leave(1)),
);
