// The thread in which the core runs. Emscripten gives it Node.js's files; this mends what that leaves out.
import { fstatSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";

import type { Answer, Call, Job } from "./core.js";

interface Stream {
  nfd: number;
  seekable: boolean;
}

interface Files {
  close(stream: Stream): void;
  open(path: string, ...rest: unknown[]): Stream;
  stat(path: string, ...rest: unknown[]): { ino: number };
  write(stream: Stream, heap: Int8Array, offset: number, length: number, ...rest: unknown[]): number;
  ErrnoError: new (errno: number) => Error;
}

interface Core {
  ENV: Record<string, string>;
  FS: Files;
  callMain(words: string[]): number;
}

const { words, environment, port, answered }: Job = workerData;

function call(method: string, words: Uint8Array[]): Answer {
  Atomics.store(answered, 0, 0);
  port.postMessage({ method, words } satisfies Call);
  // The wake-up for the call before may come only now, if that answer was seen without waiting.
  while (Atomics.load(answered, 0) === 0) Atomics.wait(answered, 0, 0);
  return receiveMessageOnPort(port)!.message;
}

function mend(files: Files): void {
  const { close, open, stat, write } = files;
  const IO_ERROR = 29; // In Emscripten's numbering.
  // Only the main thread can write to a console or wait for a full pipe.
  files.write = (stream, heap, offset, length, ...rest) => {
    if (stream.nfd > 2) return write(stream, heap, offset, length, ...rest);
    const bytes = new Uint8Array(heap.buffer.slice(offset, offset + length));
    if (call("print", [new TextEncoder().encode(`${stream.nfd}`), bytes]).failed)
      throw new files.ErrnoError(IO_ERROR);
    return length;
  };
  // The standard streams belong to the whole process.
  files.close = (stream) => (stream.nfd > 2 ? close(stream) : undefined);
  files.open = (path, ...rest) => {
    const stream = open(path.replace(/^\w:$/, "$&/"), ...rest);
    const kind = fstatSync(stream.nfd);
    stream.seekable = kind.isFile() || kind.isDirectory();
    return stream;
  };
  if (process.platform !== "win32") return;
  // A number would round two of NTFS's 64-bit ids to one. The low 48 bits alone tell files apart.
  files.stat = (path, ...rest) => {
    const found = stat(path, ...rest);
    if (!Number.isSafeInteger(found.ino))
      found.ino = Number(BigInt.asUintN(48, statSync(path, { bigint: true }).ino));
    return found;
  };
}

const core: Core = await createRequire(import.meta.url)("../bin/easecheck.cjs")({
  call,
  thisProgram: "easecheck",
  preRun: [({ ENV }: Core) => Object.assign(ENV, environment)],
});
mend(core.FS);
parentPort!.postMessage(core.callMain(words));
