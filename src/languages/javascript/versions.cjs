// Knows the common signs of code that was written for a later Node.
"use strict";

/** @type {[number, RegExp][]} for an error's text, or a line that does not parse */
const FEATURES = [
  [20, /\.(toSorted|toReversed|toSpliced|with) is not a function/],
  [21, /\b(Object|Map)\.groupBy is not a function/],
  [22, /\.(withResolvers|fromAsync|union|intersection|difference|is\w+setOf) is not a function/],
  [22, /\.(keys|values|entries)\(\.\.\.\)\.(map|filter|some|every|find|toArray) is not a function/],
  [24, /^\s*(await\s+)?using\s+\w+\s*=/],
];

/** @type {(text: string) => string | undefined} */
function versionNeeded(text) {
  const here = parseInt(process.versions.node);
  const [version] = FEATURES.find(([version, sign]) => version > here && sign.test(text)) ?? [];
  return version ? `Node ${version}, and this is ${here}` : undefined;
}

module.exports = { versionNeeded };
