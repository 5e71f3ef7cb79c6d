// Loaded before a program.
"use strict";

// At process.exit(), Node drops what it has not yet written to a pipe.
for (const stream of [process.stdout, process.stderr]) Object(stream)._handle?.setBlocking?.(true);

process.on("uncaughtExceptionMonitor", (error) => {
  const version = require("./versions.cjs").versionNeeded(String(Object(error).message));
  if (version) console.error(`VersionError: it needs ${version}`); // javascript.h looks for this
});

if (process.stdout.isTTY) Object.assign(globalThis, require("./prompts.cjs").browser);

if (process.stdout.isTTY || process.env.GRIDJUDGE_SEED) {
  const surroundings = require("./surroundings.cjs");
  surroundings.install(Boolean(process.env.GRIDJUDGE_SEED));
  surroundings.world.skipsPauses = true;
}
