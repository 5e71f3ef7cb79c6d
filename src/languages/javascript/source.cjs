// Reads and rewrites source text, always keeping its lines. loader.cjs supplies `$driver`.
"use strict";

const fs = require("fs");
const vm = require("vm");

const FROM = String.raw`\s*("[^"]*"|'[^']*')(?:\s*(?:with|assert)\s*\{[^}]*\})?`;
const COMMENT = String.raw`\/\/.*|\/\*[^]*?\*\/`;
const CLAUSE = String.raw`(?:[\p{L}\d_$\s,*{}]|${COMMENT})+?`;
const NEXT_TOKEN = RegExp(String.raw`^(?:\s|${COMMENT})*([\w$]+|.?)`);
const CONTINUATION = /^(else|catch|finally|in|instanceof|[.,?:=<>&|%^*])$/;
const STRING_OR_COMMENT = RegExp(String.raw`(["'\`])(?:\\.|(?!\1)[^\\])*\1|${COMMENT}`, "g");

/** @type {<K, V>(compute: (key: K) => V) => (key: K) => V} */
function memoized(compute) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

/** @type {(file: string) => string} */
const read = (file) => fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");

/** @type {(text: string) => string} */
const blank = (text) => text.replace(/[^\n]/g, "");

/** @type {(text: string) => string} */
const codeOf = (text) => text.replace(STRING_OR_COMMENT, " ");

/** @type {(text: string) => string} */
const withoutComments = (text) =>
  text.replace(STRING_OR_COMMENT, (whole, quote) => (quote ? whole : " "));

/** @type {(text: string) => string[]} */
const wordsOf = (text) => text.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];

/** @type {(body: string, modifier?: string) => boolean} */
function compiles(body, modifier = "async") {
  try {
    return Boolean(new vm.Script(`(${modifier} function () {${body}\n})`));
  } catch {
    return false;
  }
}

/** @type {(clause: string) => string[][]} each name, and what it is renamed to; "" for the whole */
function renamings(clause) {
  const [wholes, named = ""] = codeOf(clause).split("{");
  return [
    ...wholes.split(",").map((part) => [part.includes("*") ? "" : "default", ...wordsOf(part)]),
    ...named.split(",").map((part) => wordsOf(part).slice(0, 1).concat(wordsOf(part))),
  ].flatMap((words) => (words.length > 1 ? [[words[0], words[words.length - 1]]] : []));
}

/** @type {(statement: string) => string[]} with the keywords, which cannot be declared either */
const namesDeclaredBy = (statement) =>
  [...new Set(wordsOf(statement))].filter((name) => !compiles(`${statement}\n;let ${name}`));

/**
 * Rewrites an ES module as a script, so that its unexported names can be seen.
 * @type {(text: string, variables: string[]) => string} `variables` are exports that may change
 */
function asScript(text, variables) {
  let head = '"use strict";';
  /** @type {(name: string, value: string) => void} */
  const share = (name, value) => void (head += `$driver.define(exports,"${name}",()=>${value});`);
  /** @type {(pattern: string, rewrite: (...groups: string[]) => string | void) => void} */
  const replace = (pattern, rewrite) => {
    const statement = RegExp(String.raw`(?<=^|[;}]|\*\/)[ \t]*${pattern}`, "gmu");
    text = text.replace(statement, (whole, ...groups) => (rewrite(...groups) ?? "") + blank(whole));
  };
  /** @type {(from: string, names: string[]) => string} */
  const bind = (from, [name, local]) =>
    variables.includes(name)
      ? `$driver.define(globalThis,"${local}",(($)=>()=>$.${name})(require(${from})));`
      : `var ${local}=$driver.bind(require(${from}),"${name}",($new)=>${local}=$new);`;

  share("__esModule", "true");
  replace(String.raw`import\b(?:(${CLAUSE})\bfrom)?${FROM}`, (clause = "", from) =>
    renamings(clause).reduce((code, names) => code + bind(from, names), `require(${from});`),
  );
  replace(String.raw`export\s*\*\s*from${FROM}`, (from) => `$driver.shareAll(require(${from}));`);
  replace(String.raw`export\s*(\{[^}]*\}|\*\s*as\s+\S+)(?:\s*from${FROM})?`, (clause, from) => {
    for (const [local, name] of renamings(clause))
      share(name, from ? `require(${from})${local && "." + local}` : local);
  });
  const declaration = String.raw`(?:async\s+)?(?:function|class)[\s*]+(?!extends\b)([\p{L}\d_$]+)`;
  replace(String.raw`export\s+default\s+(?=${declaration})`, (name) => share("default", name));
  replace(String.raw`export\s+default\b`, () => ";exports.default =");
  replace(String.raw`export\s+(?=${declaration})`, (name) => share(name, name));
  replace(String.raw`export\s+(?=const|let|var)`, () => "/*export*/");
  text = text.replace(/\bimport\.meta\b/g, "$driver.meta");
  for (const rest of text.split("/*export*/").slice(1))
    for (const name of namesDeclaredBy(statementsOf(rest).next().value ?? ""))
      if (compiles(`"use strict";let ${name}`)) share(name, name);
  return head + text;
}

/** @type {(script: string) => string} adds a getter "#name" beside each private field */
const withPrivateFieldsShown = (script) =>
  script.replace(
    /(?<=^|[{;])([ \t]*(?:static +)?)(#[\w$]+)(?= *[=;\r\n])/gm,
    (whole, head, name) =>
      script.includes(`.${name}`) ? `;${head}get "${name}"(){return this.${name}}${whole}` : whole,
  );

/**
 * Cuts a script into top-level statements, with the engine for a parser: a cut is sound where what
 * comes before it compiles, it is in no comment, and what comes after does not continue it.
 * @type {(script: string) => Generator<string, void>}
 */
function* statementsOf(script) {
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of script.matchAll(/[;\n{}]/g)) {
    depth += Number(mark === "{") - Number(mark === "}");
    const [head, rest] = [script.slice(start, index + 1), script.slice(index + 1)];
    // Braces in strings are counted too, so the depth is believed only where the layout agrees.
    if (/[{}]/.test(mark) || (depth > 0 && /^\s*[ \t]/.test(rest))) continue;
    const next = rest.match(NEXT_TOKEN)?.[1] ?? "";
    const mayContinue = !/[;}]\s*$/.test(head) && /^[([`+/-]/.test(next);
    if (mayContinue || CONTINUATION.test(next) || !compiles(head) || compiles(head + " @"))
      continue;
    yield head;
    [start, depth] = [index + 1, 0];
  }
  yield script.slice(start);
}

/** @type {(text: string) => string[]} the items of the list that the first bracket opens */
function itemsOf(text) {
  const items = [""];
  for (let i = 1, depth = 0; i < text.length; i++) {
    depth += Number("([{".includes(text[i])) - Number(")]}".includes(text[i]));
    if (depth < 0) break;
    if (depth === 0 && text[i] === ",") items.push("");
    else items[items.length - 1] += text[i];
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/** @type {(routine: Function) => string[]} each as it is written */
function parametersOf(routine) {
  const code = codeOf(String(routine));
  const isClass = /^class\b/.test(code);
  const start = code.search(isClass ? /(?<=[^.\w]constructor\s*)\(/ : /\(/);
  if (isClass && start < 0) return parametersOf(Object.getPrototypeOf(routine));
  return code.match(/^(?:async\s+)?([^\s(]+)\s*=>/)?.slice(1) ?? itemsOf(code.slice(start));
}

module.exports = {
  ...{ memoized, read, blank, codeOf, withoutComments, wordsOf, itemsOf, compiles },
  ...{ asScript, withPrivateFieldsShown, statementsOf, namesDeclaredBy, parametersOf },
};
