// Loaded before a program.
"use strict";

// At process.exit(), Node drops what it has not yet written to a pipe.
for (const stream of [process.stdout, process.stderr]) Object(stream)._handle?.setBlocking?.(true);

if (process.stdout.isTTY || process.env.GRIDJUDGE_SEED) {
  const surroundings = require("./surroundings.cjs");
  surroundings.install(Boolean(process.env.GRIDJUDGE_SEED));
  surroundings.world.skipsPauses = true;
}
