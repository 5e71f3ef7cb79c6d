// What the source map beside a translated file says of the code that the candidate wrote.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const path = require("path");
const { memoized, withoutComments } = require("./source.cjs");

const originOf = memoized((/** @type {string} */ file) => {
  if (!fs.existsSync(`${file}.map`)) return undefined;
  const payload = JSON.parse(fs.readFileSync(`${file}.map`, "utf8"));
  const [source = file] = payload.sources;
  const code = withoutComments(payload.sourcesContent?.join("\n") ?? "");
  return { map: new SourceMap(payload), file: path.resolve(path.dirname(file), source), code };
});

/** @type {(file: string) => string} */
const writtenFile = (file) => originOf(file)?.file ?? file;

/** @type {(file: string, line: number, column: number) => number} */
function writtenLine(file, line, column) {
  const entry = Object(originOf(file)?.map.findEntry(line - 1, column - 1));
  return entry.originalSource ? entry.originalLine + 1 : line;
}

/** @type {(file: string) => string} nothing, unless it was translated */
const writtenCode = (file) => originOf(file)?.code ?? "";

module.exports = { writtenCode, writtenFile, writtenLine };
