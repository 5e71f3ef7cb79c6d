// What the source map beside a translated file says of the code that the candidate wrote.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const path = require("path");
const { codeOf } = require("./source.cjs");

/** @type {Map<string, {map: SourceMap, code: string} | undefined>} */
const origins = new Map();

/** @type {(file: string) => {map: SourceMap, code: string} | undefined} */
function originOf(file) {
  if (origins.has(file)) return origins.get(file);
  try {
    const payload = JSON.parse(fs.readFileSync(`${file}.map`, "utf8"));
    origins.set(file, {
      map: new SourceMap(payload),
      code: codeOf(payload.sourcesContent.join("\n")),
    });
  } catch {
    origins.set(file, undefined);
  }
  return origins.get(file);
}

/** @type {(file: string, line: number, column: number) => {file: string, line: number}} */
function writtenPlace(file, line, column) {
  const entry = Object(originOf(file)?.map.findEntry(line - 1, column - 1));
  if (!entry.originalSource) return { file, line };
  const original = path.resolve(path.dirname(file), entry.originalSource);
  return { file: original, line: entry.originalLine + 1 };
}

/** @type {(files: string[]) => string} */
const writtenCode = (files) => files.map((file) => originOf(file)?.code ?? "").join("\n");

/** @type {(name: string) => string} */
const patternOf = (name) => name.replace(/\W/g, ".");

/** @type {(method: string, files: string[]) => boolean} wherever a class declares that name */
function wasPrivate(method, files) {
  const text = writtenCode(files);
  const name = String.raw`(?:(?:static|async|get|override)\s+)*${patternOf(method)}`;
  const hidden = RegExp(String.raw`\b(private|protected)\s+${name}\s*[(<]`);
  const shown = RegExp(String.raw`^\s*(public\s+${name}\s*[(<]|${name}\s*\(.*\{\s*$)`, "m");
  return hidden.test(text) && !shown.test(text);
}

/**
 * Where a parameter was declared to be a record or a list of them: "{row,col}" or "{row,col}[]".
 * @type {(routine: string, parameter: string, files: string[]) => string | undefined}
 */
function declaredRecord(routine, parameter, files) {
  const [code, body] = [writtenCode(files), String.raw`\{[^{}()]*\}`];
  const head = String.raw`\b${patternOf(routine)}[\s=]*\([^()]*?\b${patternOf(parameter)}\??\s*:\s*`;
  const declared = RegExp(String.raw`${head}(?:readonly\s+)?(\w*Array<)?(\w+|${body})(\[\])?`);
  const [, generic, type, brackets] = code.match(declared) ?? [];
  if (!type) return undefined;
  const named = RegExp(String.raw`\b(?:interface|type)\s+${patternOf(type)}[\s=]*(${body})`);
  const fields = (type[0] === "{" ? type : code.match(named)?.[1])?.match(/\w+(?=\??\s*:)/g);
  return fields ? `{${fields}}${generic || brackets ? "[]" : ""}` : undefined;
}

module.exports = { declaredRecord, wasPrivate, writtenPlace };
