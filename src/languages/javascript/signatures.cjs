// The types that a routine declares, and the conversion of arguments to them.
"use strict";

const { files, textOf } = require("./loader.cjs");
const names = require("./names.cjs");
const { writtenCode } = require("./origin.cjs");
const { codeOf, itemsOf, memoized, parametersOf, wordsOf } = require("./source.cjs");

/**
 * A type is as the protocol has it, or "{row,col}" for a record that has no name.
 * @typedef {{name: string, type: string, optional: boolean}} Parameter
 * @typedef {{params: Parameter[], returns: string, variadic: boolean, private: boolean}} Signature
 */

const { definitions } = names;
const MOST_MEMBERS = 12;
const PLAIN_TYPES = { number: "int", boolean: "bool", string: "text", void: "void" };
const BODY = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const ALIAS = RegExp(
  String.raw`\b(?:interface|type)\s+(\w+)[\s=]*(${BODY}|(?<==\s*)(?:[^;\n]|\n\s*\|)+)`,
  "g",
);
const HEADING = RegExp(
  String.raw`(\b(?:private|protected)\s+(?:\w+\s+)*)?(?<![\w$.])([\w$]+)` +
    String.raw`(?:\s*=\s*(?:async|function)?)?\s*\(([^()]*)\)\s*(?::([^{=;]+))?(?:\{|=>)`,
  "g",
);

/** @type {Map<string, string>} what each of TypeScript's type names stands for */
const aliases = new Map();
/** @type {Map<string, {isPrivate: boolean, items: string[], returns: string}[]>} by name */
const headings = new Map();
/** @type {Map<Function, string[]>} the fields of each record, by the function that makes it */
const records = new Map();

/** @type {(value: any) => string[]} none, unless it is a few distinct constants */
function enumMembers(value) {
  if (Object(value) !== value || Array.isArray(value)) return [];
  // A TypeScript enum also maps each number back to its name.
  const entries = names.entriesOf(value).filter(([name]) => isNaN(+name));
  const constants = entries
    .map(([, item]) => item)
    .filter((item) => item !== undefined && (Object(item) !== item || item.constructor === value));
  const isEnum = new Set(constants).size === entries.length && entries.length <= MOST_MEMBERS;
  return isEnum && entries.length > 1 ? entries.map(([name]) => name) : [];
}

/** @type {(body: string) => string[]} of a record or a pattern, each as it is written */
const fieldsIn = (body) => itemsOf(body.replace(/[;\n]|\breadonly\b/g, ","));

/** @type {(items: string[], values: unknown[]) => object} */
const makeRecord = (items, values) =>
  Object.fromEntries(items.slice(0, values.length).map((item, i) => [wordsOf(item)[0], values[i]]));

/** @type {(text: string) => unknown} a record's constructor, or an enum of words */
function valueOfAlias(text) {
  if (/^(\|?\s*(["'])[a-z]\w*\2\s*){2,}$/i.test(text))
    return Object.freeze(Object.fromEntries(wordsOf(text).map((word) => [word, word])));
  if (text[0] !== "{" || text.includes("(")) return undefined;
  const fields = fieldsIn(text);
  const maker = (/** @type {unknown[]} */ ...values) => makeRecord(fields, values);
  records.set(maker, fields);
  return maker;
}

/** @type {() => void} */
function findDeclarations() {
  for (const file of files.values()) {
    const code = writtenCode(file.path);
    for (const [, name, text] of code.matchAll(ALIAS)) {
      const value = definitions.has(name) ? undefined : valueOfAlias(text.trim());
      if (value) names.define({ name, file, value: () => value });
      else aliases.set(name, text);
    }
    for (const [, modifiers, name, list, returns = ""] of code.matchAll(HEADING)) {
      const items = itemsOf(`(${list.replace(/\b(public|private|protected|readonly)\s/g, "")})`);
      headings.set(name, [
        ...(headings.get(name) ?? []),
        { isPrivate: !!modifiers, items, returns },
      ]);
    }
  }
}

/** @type {(annotations: string[], depth: number) => string} */
function commonType(annotations, depth) {
  const types = new Set(annotations.map((annotation) => typeOf(annotation, depth + 1)));
  return types.size === 1 ? [...types][0] : "any";
}

/** @type {(annotation: string, depth?: number) => string} */
function typeOf(annotation, depth = 0) {
  const text = annotation.replace(/\breadonly\b|\|\s*(null|undefined)\b|^\s*\|/g, "").trim();
  const [, generic, argument] = text.match(/^(\w*Array|Promise|Readonly)<(.*)>$/s) ?? [];
  const item = text.match(/^([^|]*|\(.*\)|\{.*\})\[\]$/s)?.[1].replace(/^\((.*)\)$/s, "$1");
  const value = definitions.get(text)?.value();
  if (depth > 8) return "any"; // an alias may name itself
  if (item || generic?.endsWith("Array")) return `[${typeOf(item ?? argument, depth + 1)}]`;
  if (generic) return typeOf(argument, depth + 1);
  if (text[0] === "[") return `[${commonType(itemsOf(text.replace(/\w+:/g, "")), depth)}]`;
  if (text[0] === "{") return `{${fieldsIn(text).map((field) => wordsOf(field)[0])}}`;
  if (text.includes("|")) return commonType(text.split("|"), depth);
  if (enumMembers(value).length > 0) return `enum:${text}`;
  if (typeof value === "function") return `class:${text}`;
  if (aliases.has(text)) return typeOf(aliases.get(text) ?? "", depth + 1);
  if (/^(["']|-?\d+$)/.test(text)) return isNaN(+text) ? "text" : "int";
  return Object.hasOwn(PLAIN_TYPES, text) ? Object(PLAIN_TYPES)[text] : "any";
}

/** @type {(written: string, declared: string | undefined, isLate: boolean) => Parameter} */
function parameterOf(written, declared = "", isLate) {
  const [, mark, annotation = ""] = declared.match(/^[\w$]+(\?)?\s*:([^=]*)/) ?? [];
  const isPattern = /^[[{]/.test(written);
  const hasDefault = isLate && /^(\[.*\]|\{.*\}|[^[{=]+)\s*=/s.test(written);
  return {
    name: isPattern ? "" : wordsOf(written)[0],
    type: written[0] === "[" ? "[any]" : typeOf(isPattern ? written : annotation),
    optional: hasDefault || Boolean(mark),
  };
}

/** @type {(name: string, routine: Function) => Signature} */
function signatureOf(name, routine) {
  const written = records.get(routine) ?? parametersOf(routine);
  const named = written.filter((text) => !text.startsWith("..."));
  /** @type {(text: string, index: number) => boolean} a translator may number a name */
  const isAlike = (text, index) =>
    Boolean(wordsOf(written[index] ?? "")[0]?.startsWith(wordsOf(text)[0]));
  const alike = (headings.get(names.isClassSyntax(routine) ? "constructor" : name) ?? []).filter(
    ({ items }) => items.length === written.length && items.every(isAlike),
  );
  const declared = records.get(routine) ?? alike[0]?.items ?? [];
  return {
    params: named.map((text, index) => parameterOf(text, declared[index], index >= routine.length)),
    returns: typeOf(alike[0]?.returns ?? ""),
    variadic: named.length < written.length || /\barguments\b/.test(codeOf(textOf(routine))),
    private: name[0] === "_" || (alike.length > 0 && alike.every(({ isPrivate }) => isPrivate)),
  };
}

/** @type {(value: unknown, type?: string) => unknown} */
function converted(value, type = "any") {
  if (!Array.isArray(value) || !/class:|\{/.test(type)) return value;
  if (type[0] === "[") return value.map((item) => converted(item, type.slice(1, -1)));
  if (type[0] === "{") return makeRecord(wordsOf(type), value);
  return invoke(names.TOP_LEVEL, type.slice("class:".length), value);
}

/** For each name, the parameters of each routine that has it: by its text, which a reload keeps. */
const knownParameters = memoized(() => /** @type {Map<string, Parameter[]>} */ (new Map()));

/** @type {(name: string, routine: Function, values: unknown[]) => unknown[]} */
function fitted(name, routine, values) {
  const [known, text] = [knownParameters(name), textOf(routine)];
  if (!known.has(text)) known.set(text, signatureOf(name, routine).params);
  return values.map((value, index) => converted(value, known.get(text)?.[index]?.type));
}

/** @type {(routine: Function, values: unknown[]) => unknown} it may be an old-style constructor */
function callAlone(routine, values) {
  const made = Object.create(routine.prototype ?? null);
  const result = routine.apply(made, values);
  const hasMembers = Object.keys(made).length + Object.keys(routine.prototype ?? {}).length > 0;
  return result === undefined && hasMembers ? made : result;
}

/** @type {(receiver: any, name: string, values: unknown[]) => unknown} */
function invoke(receiver, name, values) {
  const routine = names.get(receiver, name);
  if (typeof routine !== "function") return routine; // a getter, or an object that is made once
  if (values.some(Array.isArray)) values = fitted(name, routine, values);
  if (routine.prototype && names.isClassSyntax(routine)) return Reflect.construct(routine, values);
  return receiver === names.TOP_LEVEL
    ? callAlone(routine, values)
    : routine.apply(receiver, values);
}

module.exports = { enumMembers, findDeclarations, invoke, records, signatureOf };
