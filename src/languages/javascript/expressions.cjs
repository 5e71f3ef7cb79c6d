// Compiles a plan's expressions to functions of a step.
"use strict";

const names = require("./names.cjs");
const { invoke } = require("./signatures.cjs");
const { seed } = require("./surroundings.cjs");
const { Halt } = require("./terminal.cjs");
const watch = require("./watch.cjs");

/** @typedef {(step: any[]) => any} Compiled it gives a promise once it has met one */

/** @type {Map<string, any>} */
const variables = new Map();
const DECLINED = Symbol();

/** @type {(operands: unknown[], finish: (values: any[], step: any[]) => unknown) => Compiled} */
function withValues(operands, finish) {
  const parts = operands.map(compile);
  /** @type {(step: any[], values: unknown[]) => unknown} */
  const resume = (step, values) => {
    while (values.length < parts.length) {
      const value = parts[values.length](step);
      if (value instanceof Promise) return value.then((done) => resume(step, [...values, done]));
      values.push(value);
    }
    return finish(values, step);
  };
  return (step) => resume(step, []);
}

/** @type {(holder: any, key: any) => unknown} */
function itemOf(holder, key) {
  if (holder instanceof Map) return holder.get(key);
  if (!Array.isArray(holder) || (key >= 0 && key < holder.length)) return holder?.[key];
  throw new Halt({ kind: "misfit", text: `there is no item ${key} among ${holder.length}` });
}

/** @type {(flat: any[]) => object} */
const mapOf = (flat) =>
  Object.fromEntries(flat.flatMap((name, index) => (index % 2 ? [] : [[name, flat[index + 1]]])));

/** @type {Record<string, (...operands: any[]) => Compiled>} */
const COMPILERS = {
  arg: (index) => (step) => step[index + 1],
  list: (...items) => withValues(items, (values) => values),
  tuple: (...items) => withValues(items, (values) => values),
  map: (...items) => withValues(items, mapOf),
  name: (name) => () =>
    variables.has(name) ? variables.get(name) : names.lookUp(variables.get("game"), name),
  get: (holder, name) => withValues([holder], ([value]) => names.get(value, name)),
  item: (holder, key) => withValues([holder, key], ([value, index]) => itemOf(value, index)),
  call: (receiver, name, ...items) =>
    receiver === null
      ? withValues(items, (all) => invoke(names.receiverOf(variables.get("game"), name), name, all))
      : withValues([receiver, ...items], ([holder, ...rest]) => invoke(holder, name, rest)),
  pick: (index, ...choices) => {
    const parts = choices.map(compile);
    return withValues([index], ([number], step) => Object(itemOf(parts, number))(step));
  },
  set: (name, value) => withValues([value], ([result]) => void variables.set(name, result)),
  if: (condition, wanted, body) => {
    const run = compile(body);
    return withValues([condition], ([value], step) => {
      if (Boolean(value) !== wanted) throw DECLINED;
      return run(step);
    });
  },
  seed: (number) => withValues([number], ([value]) => seed(value)),
  watch: (receiver, name) =>
    withValues([receiver], ([holder]) =>
      watch.start(receiver === null ? names.receiverOf(variables.get("game"), name) : holder, name),
    ),
};

/** @type {(expression: any) => Compiled} */
const compile = (expression) =>
  Array.isArray(expression) ? COMPILERS[expression[0]](...expression.slice(1)) : () => expression;

/** @type {(expression: any) => boolean} it asks for a new one of an object that loading makes */
const needsReload = (expression) =>
  Array.isArray(expression) &&
  (expression.some(needsReload) ||
    (expression[0] === "call" &&
      expression[1] === null &&
      typeof names.definitions.get(expression[2])?.value() === "object"));

module.exports = { DECLINED, compile, needsReload, variables };
