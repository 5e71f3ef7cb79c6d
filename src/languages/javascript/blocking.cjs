// Loaded before a program: at process.exit(), Node drops what it has not yet written to a pipe.
"use strict";

for (const stream of [process.stdout, process.stderr]) Object(stream)._handle?.setBlocking?.(true);
