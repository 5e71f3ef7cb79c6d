// What a submission defines.
"use strict";

const { attempt, nameOf, passedOver, textOf } = require("./loader.cjs");
const names = require("./names.cjs");
const { enumMembers, invoke, records, signatureOf } = require("./signatures.cjs");
const { codeOf } = require("./source.cjs");

/** @typedef {{owner: string | null, file: string, test: boolean}} Context */
/** @typedef {Iterable<[string, PropertyDescriptor]>} Methods */

const { TOP_LEVEL, definitions, isClassSyntax, keyOf, methodsOf } = names;
const MAY_HAVE_METHODS = /\bthis\.[\w$]+\s*=[^=]|(return|=>|=|freeze|assign|create)[\s(]*\{/;
const TEST_FILE = /(^|\/)(__tests__|tests?)\/|[.\-_](test|spec)\.\w+$/;
const TEST_NAME = /^(run_?(all_?)?)?tests?(?![a-z])/;

/** @type {(maker: any) => boolean} */
const isClass = (maker) =>
  isClassSyntax(maker) || records.has(maker) || methodsOf(maker.prototype).size > 0;

/** @type {(type: string) => string} a record with no name is given as an array of its fields */
const shown = (type) => type.replace(/\{.*\}/, "[any]");

/** @type {(kind: string, key: string, routine: Function, context: Context) => object} */
function routineFact(kind, key, routine, context) {
  const signature = signatureOf(key, routine);
  const params = signature.params.map((each) => ({ ...each, type: shown(each.type) }));
  const returns = kind === "constructor" ? `class:${key}` : shown(signature.returns);
  return { kind, key, ...context, ...signature, params, returns };
}

/** @type {(key: string, maker: Function, context: Context) => object} */
function constructorFact(key, maker, context) {
  const bases = [];
  for (let base = maker.prototype; base && (base = Object.getPrototypeOf(base));)
    bases.push(keyOf(base.constructor));
  return { ...routineFact("constructor", key, maker, context), bases: bases.filter(Boolean) };
}

/** @type {(kind: string, methods: Methods, context: Context) => object[]} */
const methodFacts = (kind, methods, context) =>
  [...methods].map(([name, { get, value }]) => ({
    ...routineFact(kind, name, get ?? value, context),
    getter: Boolean(get),
  }));

/** @type {(key: string) => Context} */
function contextOf(key) {
  const definition = definitions.get(key);
  const [file, value] = [nameOf(definition?.file.path ?? ""), definition?.value()];
  const isTest = typeof value === "function" && value.length === 0 && !isClass(value);
  const hasTestName = TEST_NAME.test(key.replace(/[A-Z]/g, "_$&").toLowerCase());
  return { owner: key, file, test: TEST_FILE.test(file) || (isTest && hasTestName) };
}

/** @type {(key: string, maker: Function) => object[]} */
function functionFacts(key, maker) {
  const context = contextOf(key);
  const statics = methodFacts("function", methodsOf(maker), context);
  if (!isClass(maker))
    return [routineFact("function", key, maker, { ...context, owner: null }), ...statics];
  const methods = methodFacts("method", methodsOf(maker.prototype), context);
  return [constructorFact(key, maker, context), ...methods, ...statics];
}

/** @type {(key: string, value: object, makers: [string, Function][]) => object[]} */
function objectFacts(key, value, makers) {
  const methods = methodsOf(value);
  /** @type {(member: PropertyDescriptor) => boolean} a factory made it, or it is a function */
  const isDescribed = ({ get, value }) =>
    makers.some(([, maker]) => textOf(maker).includes(textOf(get ?? value)));
  if ([...methods.values()].every(isDescribed)) return [];
  const context = contextOf(key);
  return [constructorFact(key, () => {}, context), ...methodFacts("method", methods, context)];
}

/** @type {(key: string, maker: Function, numbers: number[]) => object[]} */
function instanceFacts(key, maker, numbers) {
  const context = contextOf(key);
  if (context.test || !(isClass(maker) || MAY_HAVE_METHODS.test(codeOf(textOf(maker))))) return [];
  const instance = attempt(() => invoke(TOP_LEVEL, key, numbers.slice(0, maker.length)));
  if (typeof instance !== "object") return [];
  const known = methodsOf(instance?.constructor?.prototype);
  const methods = [...methodsOf(instance)].filter(([name]) => !known.has(name));
  const isFactory = methods.length > 0 && !isClass(maker);
  const head = isFactory ? [constructorFact(key, maker, context)] : [];
  return [...head, ...methodFacts("method", methods, context)];
}

/** @type {(numbers: number[]) => Generator<object>} */
function* describe(numbers) {
  for (const raised of passedOver) yield { kind: "passed over", raised };
  const all = names.definedValues();
  const wanted = all.filter(([, it]) => Object(it) === it && !(it.prototype instanceof Error));
  const makers = wanted.filter(([, value]) => typeof value === "function");
  for (const [key, value] of wanted) {
    const members = enumMembers(value);
    if (members.length > 0) yield { kind: "enum", key, members };
    yield* typeof value === "function"
      ? functionFacts(key, value)
      : objectFacts(key, value, makers);
  }
  for (const [key, maker] of makers) yield* instanceFacts(key, maker, numbers);
}

module.exports = { describe };
