// Stands in for the packages readline-sync and prompt-sync, and for a browser's prompt().
"use strict";

const fs = require("fs");

const NEWLINE = 10;

/** @type {(query?: string) => string | null} null at the end of the input */
function readLine(query = "") {
  process.stdout.write(String(query));
  const [bytes, next] = [/** @type {number[]} */ ([]), Buffer.alloc(1)];
  while (fs.readSync(0, next) > 0 && next[0] !== NEWLINE) bytes.push(next[0]);
  return bytes.length > 0 || next[0] === NEWLINE ? Buffer.from(bytes).toString() : null;
}

/** @type {(query?: string, fallback?: unknown) => string | null} */
function prompt(query, fallback) {
  const line = readLine(query);
  return line === "" && typeof fallback === "string" ? fallback : line;
}

/** @type {(query?: string) => string} */
const question = (query) => (readLine(query) ?? "").trim();

/** @type {(query?: string) => number} */
function questionInt(query) {
  const number = parseInt(question(query), 10);
  if (!Number.isNaN(number)) return number;
  console.log("That is not a number.");
  return questionInt(query);
}

/** @type {(query?: string) => boolean} */
const confirm = (query) => /^y/i.test(question(`${query} [y/N] `));

module.exports = () => prompt;
module.exports.question = question;
module.exports.questionInt = questionInt;
module.exports.browser = { prompt, confirm, alert: console.log };
