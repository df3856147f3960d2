#!/usr/bin/env node
// `npx easecheck`.
import { runCore } from "./core.js";
import { System } from "./system.js";

const streams = [process.stdout, process.stderr];

const system = new System({
  print: (descriptor, bytes) =>
    new Promise((resolve, reject) =>
      streams[descriptor - 1].write(bytes, (error) => (error ? reject(error) : resolve())),
    ),
});

// The core hears of a full disk from the write that met it. A closed pipe ends it quietly, as SIGPIPE would.
for (const stream of streams) {
  stream.on("error", ({ code }) => {
    if (code !== "EPIPE") return;
    system.abandon();
    process.exit(128 + 13);
  });
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    if (system.defersInterrupt()) return;
    system.abandon();
    process.removeAllListeners(signal);
    process.kill(process.pid, signal === "SIGHUP" && process.platform === "win32" ? "SIGTERM" : signal);
  });
}

const CANNOT_CHECK = 2;
const status = await runCore(process.argv.slice(2), system).catch((error) => {
  console.error(`easecheck: ${error}`);
  return CANNOT_CHECK;
});
process.exit(status);
