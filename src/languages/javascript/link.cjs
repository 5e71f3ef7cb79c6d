// Usage: link.cjs FOLDER SOURCE...
// Lets Node run files that were written for a bundler, a later Node, or a package for prompts.
"use strict";

const fs = require("fs");
const path = require("path");
const { compiles, read } = require("./source.cjs");

const RELATIVE_IMPORT = /(?<=\b(?:from|import|require)[\s(]*["'])\.\.?(?:\/[^"'\n]*)?(?=["'])/g;
// What readline-sync has and prompts.cjs lacks.
const UNSUPPORTED_PROMPTS =
  /\.(keyIn\w*|question(Float|Path)|prompt(CL|Loop)?|setDefaultOptions)\(|\blimit\s*:/;

/** @type {(source: string) => void} so that each import has the whole name of a script */
function completeImports(source) {
  const text = fs.readFileSync(source, "latin1"); // keeps every byte
  /** @type {(name: string) => boolean} */
  const isFile = (name) => {
    const target = path.resolve(path.dirname(source), name);
    return fs.existsSync(target) && fs.statSync(target).isFile();
  };
  /** @type {(name: string) => string} */
  const complete = (name) =>
    [name.replace(/\.[cm]?ts$/, ".js"), `${name}.js`, `${name}/index.js`].find(isFile) ?? name;
  // Where a package says that its files are modules, esbuild passes a 1 that makes the whole of an
  // imported script its default export.
  const completed = text
    .replace(RELATIVE_IMPORT, complete)
    .replace(/(?<=__toESM\(require\("\.[^"]*"\), )1/g, "0");
  if (completed !== text) fs.writeFileSync(source, completed, "latin1");
}

/** @type {(folder: string, texts: string[]) => void} Node 18 needs a package.json to say so */
function markModules(folder, texts) {
  const scripts = texts.filter((text) => compiles(text, ""));
  const hasCommonJs = scripts.some((text) => /\brequire\(|\bmodule\.exports\b/.test(text));
  const type = scripts.length < texts.length && !hasCommonJs ? "module" : undefined;
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify({ type }));
}

/** @type {(folder: string, name: string) => void} */
function installStandIn(folder, name) {
  const target = path.join(folder, "node_modules", name);
  fs.mkdirSync(target, { recursive: true });
  fs.copyFileSync(path.join(__dirname, "prompts.cjs"), path.join(target, "index.js"));
}

const [folder, ...sources] = process.argv.slice(2);
const code = sources.map(read).join("\n");
if (code.includes("prompt-sync")) installStandIn(folder, "prompt-sync");
if (code.includes("readline-sync") && !UNSUPPORTED_PROMPTS.test(code))
  installStandIn(folder, "readline-sync");
sources.forEach(completeImports);
const unmarked = sources.filter((source) => !/\.[cm]js$/.test(source));
for (const parent of new Set(unmarked.map(path.dirname)))
  markModules(parent, unmarked.filter((source) => path.dirname(source) === parent).map(read));
