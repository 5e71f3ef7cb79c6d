// Records the calls that the submission's own code makes to one of its routines.
"use strict";

const { isGeneratorObject } = require("util").types;
const { attempt, report } = require("./loader.cjs");
const { TOP_LEVEL, definitions, get } = require("./names.cjs");
const { copyOf } = require("./values.cjs");

const MOST_CALLS = 10000;

class Watch {
  /** @type {object[]} */
  calls = [];
  /** @type {Map<unknown, number>} */
  receivers = new Map();
  /** @type {(() => void)[]} */
  undo = [];
  isInside = false;

  /** @type {(routine: Function, receiver: unknown, values: unknown[]) => unknown} */
  apply(routine, receiver, values) {
    if (this.isInside || this.calls.length === MOST_CALLS) return routine.apply(receiver, values);
    if (!this.receivers.has(receiver)) this.receivers.set(receiver, this.receivers.size);
    const call = { object: this.receivers.get(receiver), arguments: copyOf(values) };
    this.calls.push(call);
    this.isInside = true;
    try {
      const value = routine.apply(receiver, values);
      Object.assign(call, { returned: isGeneratorObject(value) ? null : copyOf(value) });
      return value;
    } catch (error) {
      Object.assign(call, { raised: report(error) });
      throw error;
    } finally {
      this.isInside = false;
    }
  }
}

/** @type {Watch | undefined} the game's */
let watch;

/** @type {(receiver: any, name: string) => (routine: Function) => void} it throws for a constant */
function setterOf(receiver, name) {
  const definition = receiver === TOP_LEVEL && definitions.get(name);
  if (definition) return definition.file.lookUp?.(`($new) => { ${definition.name} = $new; }`);
  let owner = receiver;
  while (owner && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  return (routine) => void (owner[name] = routine);
}

/** @type {(receiver: unknown, name: string) => void} */
function start(receiver, name) {
  const routine = Object(get(receiver, name));
  const current = (watch ??= new Watch());
  attempt(() => {
    const set = setterOf(receiver, name);
    set(new Proxy(routine, { apply: (_, self, values) => current.apply(routine, self, values) }));
    current.undo.unshift(() => set(routine));
  });
}

/** @type {() => object[]} what a game's reply ends with */
function finish() {
  const ended = watch;
  watch = undefined;
  for (const undo of ended?.undo ?? []) undo();
  return ended ? [{ calls: ended.calls }] : [];
}

module.exports = { start, finish };
