// What the names in a plan refer to.
"use strict";

const path = require("path");
const { BUILT_IN, attempt, files, isSubmitted, textOf } = require("./loader.cjs");
const { memoized, wordsOf } = require("./source.cjs");
const { Halt } = require("./terminal.cjs");

/**
 * @typedef {import("./loader.cjs").File} File
 * @typedef {{name: string, file: File, value: () => any}} Definition it holds across reloads
 */

const DEEPEST_NAMESPACE = 4;
const NOT_WRITTEN = /^(__|import_|(module|exports)$)|_exports$/; // a translator's helpers too
const DECLARED = /\b(?:let|var)\s+([\w$,\s]+)|([\p{L}\d_$]+)\s*=(?![=>]|\s*require|\$driver)/gu;

/** @type {Map<string, Definition>} by key, in the order of the source */
const definitions = new Map();
/** @type {Map<string, string>} by the text of the class or function, which a reload keeps */
const routineKeys = new Map();
/** @type {[string, string][]} the key and the name of each member that is a symbol */
const symbolOwners = [];

/** Stands for the top level, whose variables are its fields. */
const TOP_LEVEL = {};

/** @type {(value: any) => boolean} */
const isPlain = (value) =>
  Object(value) === value && [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** @type {(value: any) => boolean} */
const isClassSyntax = (value) => typeof value === "function" && /^class\b/.test(textOf(value));

/** @type {(value: unknown) => [string, any][]} without calling a getter */
const entriesOf = (value) =>
  Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, { enumerable }]) => enumerable)
    .map(([name, descriptor]) => [name, descriptor.value]);

/** @type {(holder: any) => Map<string, PropertyDescriptor>} with getters, and inherited ones */
function methodsOf(holder) {
  if (!holder || holder === Object.prototype || holder === Function.prototype) return new Map();
  const methods = methodsOf(Object.getPrototypeOf(holder));
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(holder)))
    if (name !== "constructor" && name[0] !== "#" && isSubmitted(member.get ?? member.value))
      methods.set(name, member);
  return methods;
}

/** @type {(file: File, name: string) => any} exported or not */
function valueIn(file, name) {
  const exported = file.module?.exports;
  if (name === "default") return attempt(() => (exported.__esModule ? exported.default : exported));
  const value = attempt(() => file.lookUp?.(name));
  if (value !== undefined) return value;
  return attempt(() => (Object.hasOwn(exported, name) ? exported[name] : undefined));
}

/** @type {(file: File) => Map<string, number>} where each name is first declared or assigned */
function placesOfVariables(file) {
  const places = new Map();
  for (const { 1: declared, 2: assigned, index } of file.body.matchAll(DECLARED))
    for (const name of declared ? wordsOf(declared) : [assigned]) {
      const isImport = file.body.startsWith("=$driver", index + `var ${name}`.length);
      if (!places.has(name) && !isImport) places.set(name, index);
    }
  return places;
}

/** @type {(value: any, depth?: number) => boolean} it is a class, or a namespace with one */
const holdsClass = (value, depth = 0) =>
  isPlain(value)
    ? depth < DEEPEST_NAMESPACE && entriesOf(value).some(([, item]) => holdsClass(item, depth + 1))
    : isClassSyntax(value) && isSubmitted(value);

/** @type {(file: File) => Definition[]} */
function definitionsIn(file) {
  const places = placesOfVariables(file);
  /** @type {(name: string) => number} negative if the file does not define it */
  const placeOf = (name) => {
    const value = valueIn(file, name);
    // esbuild gives some classes a second name.
    if (/^_[A-Z]/.test(name) && value === valueIn(file, name.slice(1))) return -1;
    if (typeof value === "function") return file.body.lastIndexOf(textOf(value));
    const isVariable = attempt(() => (file.lookUp?.(name), true)) && !BUILT_IN.has(name);
    const isExported = name === "default" && methodsOf(value).size > 0;
    return isExported ? file.body.length : isVariable ? (places.get(name) ?? -1) : -1;
  };
  const found = [...new Set(wordsOf(file.body).filter((word) => word !== "default")), "default"]
    .filter((name) => !NOT_WRITTEN.test(name))
    .map((name) => ({ name, file, value: () => valueIn(file, name), place: placeOf(name) }))
    .filter(({ place }) => place >= 0);
  const main = found.at(-1);
  if (main?.name === "default") {
    if (found.some((other) => other !== main && other.value() === main.value())) found.pop();
    else main.name = (typeof main.value() === "function" && main.value().name) || "default";
  }
  return found.sort((a, b) => a.place - b.place);
}

/** @type {() => [string, any][]} each key, and its value now */
const definedValues = () => [...definitions].map(([key, { value }]) => [key, value()]);

/** @type {(definition: Definition) => void} */
function define(definition) {
  let key = definition.name;
  while (definitions.has(key)) key += "_";
  definitions.set(key, definition);
}

/** @type {(outer: Definition) => void} its classes and enums, if it is a namespace */
function defineMembers({ file, value }) {
  for (const [name, member] of isPlain(value()) && holdsClass(value()) ? entriesOf(value()) : []) {
    const isKnown = definedValues().some(([, known]) => known === member);
    if (!isKnown && (isPlain(member) || holdsClass(member)))
      define({ name, file, value: () => value()[name] });
  }
}

/** @type {() => void} a script's variable often has the name of the function that it uses */
function findDefinitions() {
  const found = [...files.values()].flatMap(definitionsIn);
  /** @type {Map<string, boolean[]>} for each definition of a name, whether it is a function */
  const namesakes = new Map();
  for (const { name, value } of found)
    namesakes.set(name, [...(namesakes.get(name) ?? []), typeof value() === "function"]);
  for (const { name, file, value } of found) {
    const rivals = namesakes.get(name)?.filter((is) => is || typeof value() !== "function");
    const stem = path.parse(file.path).name.replace(/[^\p{L}\d$]/gu, "_");
    define({ name: rivals?.length === 1 ? name : `${stem}_${name}`, file, value });
  }
  for (const definition of definitions.values()) defineMembers(definition); // and of those added
  for (const [key, value] of definedValues()) {
    if (typeof value === "function" && !keyOf(value)) routineKeys.set(textOf(value), key);
    for (const [member, item] of Object(value) === value ? entriesOf(value) : [])
      if (typeof item === "symbol") symbolOwners.push([key, member]);
  }
}

/** @type {(maker: unknown) => string | undefined} */
const keyOf = (maker) => (typeof maker === "function" ? routineKeys.get(textOf(maker)) : undefined);

/** @type {(symbol: symbol) => {member: string, class?: string}} */
function memberOf(symbol) {
  const [key, name] =
    symbolOwners.find(([key, name]) => definitions.get(key)?.value()[name] === symbol) ?? [];
  return { member: name ?? symbol.description ?? "", class: key };
}

/** @type {(holder: any) => [string, unknown][]} with those that are private by a # */
function fieldsOf(holder) {
  if (holder instanceof Map) return [...holder];
  if (holder === TOP_LEVEL)
    return definedValues().filter(([, it]) => typeof it !== "function" || fieldsOf(it).length > 0);
  const fields = Object.entries(holder).filter(([, value]) => typeof value !== "function");
  for (let base = holder; base && base !== Object.prototype; base = Object.getPrototypeOf(base))
    for (const name of Object.getOwnPropertyNames(base))
      if (name[0] === "#" && !(name.slice(1) in holder))
        fields.push([name.slice(1), attempt(() => holder[name])]);
  return fields;
}

/** @type {(name: string, ...holders: any[]) => Halt} */
function absent(name, ...holders) {
  const names = holders.flatMap((holder) =>
    holder === TOP_LEVEL
      ? [...definitions.keys()]
      : [...fieldsOf(Object(holder)).map(([name]) => String(name)), ...methodsOf(holder).keys()],
  );
  const text = `there is no ${name}`;
  return new Halt({ kind: "absent", text, name, names: [...new Set(names)] });
}

const isMentioned = memoized((/** @type {string} */ name) =>
  [...files.values()].some(({ body }) => wordsOf(body).includes(name)),
);

/** @type {(holder: any, name: string) => boolean} */
function mayBeSetLater(holder, name) {
  if (holder === TOP_LEVEL || /^\p{Lu}/u.test(name)) return false;
  if (!isClassSyntax(holder.constructor)) return isMentioned(name);
  for (let maker = holder.constructor; isClassSyntax(maker); maker = Object.getPrototypeOf(maker))
    if (textOf(maker).includes(`this.${name}`)) return true;
  return false;
}

const MISSING = Symbol();

/** @type {(holder: any, name: string) => any} a field or an entry, or MISSING */
function find(holder, name) {
  if (holder === TOP_LEVEL) return definitions.has(name) ? definitions.get(name)?.value() : MISSING;
  if (holder instanceof Map)
    for (const [key, value] of holder) if (String(key) === name) return value;
  if (name in Object(holder)) return holder[name];
  return `#${name}` in Object(holder) ? holder[`#${name}`] : MISSING;
}

/** @type {(holder: any, name: string) => unknown} */
function get(holder, name) {
  const value = holder === null || holder === undefined ? null : find(holder, name);
  if (value !== MISSING) return value;
  if (mayBeSetLater(holder, name)) return null;
  throw absent(name, holder);
}

/** @type {(game: any, name: string) => unknown} a member of the game, or else a definition */
function lookUp(game, name) {
  const hasMembers = typeof game === "object" && game !== null && !Array.isArray(game);
  let value = hasMembers ? find(game, name) : MISSING;
  if (value === MISSING) value = find(TOP_LEVEL, name);
  if (value !== MISSING) return value;
  if (mayBeSetLater(Object(game), name)) return null;
  throw absent(name, game, TOP_LEVEL);
}

/** @type {(game: any, name: string) => any} the game, the top level, or a static method's class */
function receiverOf(game, name) {
  const method = game?.[name];
  if (typeof method === "function" && (Object.hasOwn(game, name) || isSubmitted(method)))
    return game;
  if (definitions.has(name)) return TOP_LEVEL;
  const owners = definedValues()
    .map(([, value]) => value)
    .filter((owner) => typeof owner === "function" && Object.hasOwn(owner, name));
  if (owners.length === 1) return owners[0];
  if (method !== undefined && game !== TOP_LEVEL) return game;
  throw absent(name, game, TOP_LEVEL);
}

module.exports = {
  ...{ TOP_LEVEL, definitions, definedValues, define, findDefinitions, keyOf, memberOf },
  ...{ entriesOf, fieldsOf, isClassSyntax, methodsOf, get, lookUp, receiverOf },
};
