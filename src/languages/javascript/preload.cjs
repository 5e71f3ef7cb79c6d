// Loaded before a program.
"use strict";

// At process.exit(), Node drops what it has not yet written to a pipe.
for (const stream of [process.stdout, process.stderr]) Object(stream)._handle?.setBlocking?.(true);

// javascript.h looks for what this prints. Node's own frames would hide the submission's.
process.on("uncaughtExceptionMonitor", (error) => {
  if (process.listenerCount("uncaughtException") > 0) return;
  const { message, stack } = Object(error);
  const version = require("./versions.cjs").versionNeeded(String(message));
  console.error(`Uncaught exception:${version ? `\nVersionError: it needs ${version}` : ""}`);
  if (typeof stack === "string")
    Reflect.set(error, "stack", stack.replace(/\n +at (.* \()?(node:|<anonymous>).*/g, ""));
});

if (process.stdout.isTTY) Object.assign(globalThis, require("./prompts.cjs").browser);

if (process.stdout.isTTY || process.env.GRIDJUDGE_SEED) {
  const surroundings = require("./surroundings.cjs");
  surroundings.install(Boolean(process.env.GRIDJUDGE_SEED));
  surroundings.world.skipsPauses = true;
}
