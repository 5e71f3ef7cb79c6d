// Loaded before a file of tests, to report the calls that tester.cjs has marked.
"use strict";

const fs = require("fs");

const MOST_CALLS = 10000;
const objects = new Map();
const run = String(process.hrtime.bigint());
let [count, first] = [0, true];

/** @type {(value: any, depth: number) => unknown} */
function copyOf(value, depth) {
  if (Object(value) !== value) return typeof value === "bigint" ? Number(value) : value;
  if (Array.isArray(value)) return depth > 0 ? value.map((item) => copyOf(item, depth - 1)) : {};
  const keys = Object.keys(depth > 0 ? value : {});
  return { fields: Object.fromEntries(keys.map((key) => [key, copyOf(value[key], depth - 1)])) };
}

/** @type {(receiver: any, values: unknown[]) => void} */
function record(receiver, values) {
  if (count++ > MOST_CALLS) return;
  if (!objects.has(receiver)) objects.set(receiver, `${run}.${objects.size}`);
  const call = { object: objects.get(receiver), class: receiver?.constructor?.name, first };
  fs.writeSync(1, `\n--- CALL: ${JSON.stringify({ ...call, arguments: copyOf(values, 3) })}\n`);
  first = false;
}

Object(globalThis).$record = record;
Object(globalThis).beforeEach?.(() => void (first = true));
