// Usage: mark_modules.cjs SOURCE...
// Node 18 takes a .js file for an ES module only when a package.json says so.
"use strict";

const fs = require("fs");
const path = require("path");
const { compiles, read } = require("./source.cjs");

const sources = process.argv.slice(2).filter((source) => source.endsWith(".js"));
for (const folder of new Set(sources.map(path.dirname))) {
  const texts = sources.filter((source) => path.dirname(source) === folder).map(read);
  const scripts = texts.filter((text) => compiles(text, ""));
  const hasCommonJs = scripts.some((text) => /\brequire\(|\bmodule\.exports\b/.test(text));
  const type = scripts.length < texts.length && !hasCommonJs ? "module" : undefined;
  fs.writeFileSync(path.join(folder, "package.json"), JSON.stringify({ type }));
}
