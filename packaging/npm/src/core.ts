// Runs the easecheck command, which is compiled to WebAssembly, in a thread where it may wait.
import { once } from "node:events";
import { homedir, tmpdir } from "node:os";
import path from "node:path";
import { MessageChannel, Worker, type MessagePort } from "node:worker_threads";

import { withSlashes, type Result, type System } from "./system.js";

export interface Job {
  words: string[];
  environment: Record<string, string>;
  /** The worker posts a Call here, and waits until `answered` is set. */
  port: MessagePort;
  answered: Int32Array;
}

export interface Call {
  method: string;
  words: Uint8Array[];
}

export interface Answer {
  results: Uint8Array[];
  failed?: boolean;
}

/** What the core reads. Its children get this process's own variables. */
function environment(): Record<string, string> {
  const { PATH = "", XDG_CACHE_HOME, LOCALAPPDATA, DOTNET_ROOT } = process.env;
  const paths = {
    PATH: PATH + path.delimiter + path.dirname(process.execPath),
    HOME: homedir(),
    TMPDIR: tmpdir(),
    XDG_CACHE_HOME: XDG_CACHE_HOME ?? LOCALAPPDATA,
    DOTNET_ROOT,
  };
  const all = { ...process.env } as Record<string, string>;
  for (const [name, value] of Object.entries(paths)) if (value !== undefined) all[name] = withSlashes(value);
  return all;
}

/** A copy of its own, since a message takes along the whole pool that a small buffer lies in. */
const bytesOf = (result: Result): Uint8Array =>
  typeof result === "object" ? new Uint8Array(result) : new TextEncoder().encode(String(result));

async function answer(system: System, { method, words }: Call): Promise<Answer> {
  try {
    const given = words.map(({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length));
    const results: Result[] = (await Reflect.apply(Reflect.get(system, method), system, given)) ?? [];
    return { results: results.map(bytesOf) };
  } catch (error) {
    return { results: [bytesOf((error as Error).message)], failed: true };
  }
}

/** Gives the command's exit status. */
export async function runCore(words: string[], system: System): Promise<number> {
  const { port1: port, port2: theirs } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  port.on("message", async (call: Call) => {
    port.postMessage(await answer(system, call));
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
  // A backslash in a command line for the shell is no part of a path.
  const converted = words.map((word) => (/^(--with=)?exec:/.test(word) ? word : withSlashes(word)));
  const job: Job = { words: converted, environment: environment(), port: theirs, answered };
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: job,
    transferList: [theirs],
    execArgv: [],
    resourceLimits: { stackSizeMb: 16 },
  });
  try {
    return (await once(worker, "message"))[0];
  } finally {
    port.close();
    system.abandon();
    void worker.terminate();
  }
}
