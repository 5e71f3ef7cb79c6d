// Copies of values, in the form that the grader reads.
"use strict";

const { attempt, isSubmitted } = require("./loader.cjs");
const { fieldsOf, keyOf, memberOf } = require("./names.cjs");

const [DEEPEST, MOST_ITEMS] = [6, 128];

/** @type {(value: any, path: object[]) => object} */
function copyOfObject(value, path) {
  const isList = !(value instanceof Map) && Symbol.iterator in value && !isOwnObject(value);
  if (!isList && isForeign(value)) return {};
  const items = isList ? value : fieldsOf(value);
  if (path.length > 0 && !((items.length ?? items.size) <= MOST_ITEMS)) return {};
  const inner = [...path, value];
  if (isList) return Array.from(items, (item) => copyOf(item, inner));
  const fields = Object.create(null);
  for (const [name, item] of items) fields[String(name)] = copyOf(item, inner);
  const hasText =
    value instanceof Error || (value.toString !== {}.toString && isSubmitted(value.toString));
  const text = hasText ? attempt(() => String(value)) : undefined;
  const key = value.constructor === Object ? undefined : keyOf(value.constructor);
  const member = key && Object.keys(value.constructor).find((name) => isMember(value, name));
  return member ? { member, class: key, text } : { fields, class: key, text };
}

/** @type {(value: any, name: string) => boolean} a class may be an enum of its own instances */
const isMember = (value, name) => name === name.toUpperCase() && value.constructor[name] === value;

/** @type {(value: any) => boolean} such as a timer or a stream */
const isForeign = (value) =>
  ![undefined, Object, Function, Map].includes(value.constructor) &&
  !(value instanceof Error || isSubmitted(value.constructor));

/** @type {(value: any) => boolean} it has fields, though it can be iterated over */
const isOwnObject = (value) => isSubmitted(value[Symbol.iterator]) && !("next" in value);

/** @type {(value: any, path?: object[]) => unknown} `path` has the values that hold this one */
function copyOf(value, path = []) {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol") return memberOf(value);
  if (Object(value) !== value) return value ?? null;
  return path.length > DEEPEST || path.includes(value) ? {} : copyOfObject(value, path);
}

module.exports = { copyOf };
