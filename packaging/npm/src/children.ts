// The programs that the core starts. It waits for them in its own thread, while this one serves their pipes.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { constants, tmpdir } from "node:os";
import path from "node:path";
import type { Readable, Writable } from "node:stream";
import { getSystemErrorMap } from "node:util";

export interface Command {
  words: string[];
  /** On top of this process's own. */
  environment: Record<string, string>;
  directory?: string;
}

export interface Child {
  stdin: Writable;
  stdout: Readable;
  stderr?: Readable;
  /** The exit status, or 128 plus the number of a signal. */
  exited: Promise<number>;
  /** Ends it at once, with all that it has started. */
  kill(): void;
}

const isWindows = process.platform === "win32";

/**
 * Node.js gives a child sockets, which Linux cannot open again as /dev/stdin or /dev/stdout, as adapters do.
 * These are the two ends of a real pipe for each stream.
 */
function realPipes(): { theirs: number[]; ours: Socket[] } {
  const folder = mkdtempSync(path.join(tmpdir(), "easecheck-"));
  try {
    const names = ["in", "out", "errors"].map((name) => path.join(folder, name));
    execFileSync("mkfifo", names);
    const ends = names.map((name) => {
      const both = openSync(name, "r+"); // While it is open, neither end waits for the other.
      const pair = [openSync(name, "r"), openSync(name, "w")];
      closeSync(both);
      return pair;
    });
    return {
      theirs: ends.map(([reader, writer], i) => (i === 0 ? reader : writer)),
      ours: ends.map(
        ([reader, writer], i) =>
          new Socket(i === 0 ? { fd: writer, readable: false } : { fd: reader, writable: false }),
      ),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function startProcess({
  words: [program, ...rest],
  environment,
  directory,
}: Command): Promise<Child> {
  const isShell = program === "/bin/sh";
  const pipes = isShell && process.platform === "linux" ? realPipes() : undefined;
  const options = {
    cwd: directory,
    env: { ...process.env, ...environment },
    stdio: pipes?.theirs,
    detached: !isWindows, // It then leads a process group.
    windowsHide: true,
  };
  const child =
    isShell && isWindows ? spawn(rest[1], { ...options, shell: true }) : spawn(program, rest, options);
  for (const descriptor of pipes?.theirs ?? []) closeSync(descriptor);
  const exited = new Promise<number>((resolve) =>
    child.on("exit", (status, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : (status ?? 0) | 0),
    ),
  );
  await once(child, "spawn").catch(({ errno, message }) => {
    throw new Error(`cannot start ${program}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  });
  function kill(): void {
    try {
      if (!isWindows) process.kill(-child.pid!, "SIGKILL");
      else if (child.exitCode === null)
        spawnSync(path.join(process.env.SystemRoot ?? "", "System32", "taskkill"), [
          "/pid",
          `${child.pid}`,
          "/t",
          "/f",
        ]);
    } catch {
      // The group has ended by itself.
    }
    child.kill("SIGKILL");
  }
  const [stdin, stdout, stderr] = pipes?.ours ?? ([child.stdin, child.stdout, child.stderr] as Socket[]);
  return { stdin, stdout, stderr, exited, kill };
}

/** A child that writes faster than the core reads is held up at this size, and older errors are dropped. */
const BUFFERED_BYTES = 1 << 20;

/** In seconds. A grandchild may hold a pipe open after the child is gone, so its end is awaited only so long. */
const LAST_WORDS = 0.05;

/** A child's pipes, as a caller that waits needs them. */
export class Pipes {
  readonly child: Child;
  #output: Buffer[] = [];
  #errors = Buffer.alloc(0);
  #status?: number;
  #wake = (): void => {};

  constructor(child: Child) {
    this.child = child;
    child.stdin.on("error", () => {}); // A child need not read.
    child.stdout.on("data", (bytes: Buffer) => {
      this.#output.push(bytes);
      if (this.#output.reduce((size, each) => size + each.length, 0) > BUFFERED_BYTES) child.stdout.pause();
      this.#wake();
    });
    child.stderr?.on("data", (bytes: Buffer) => {
      this.#errors = Buffer.concat([this.#errors, bytes]).subarray(-BUFFERED_BYTES);
    });
    for (const stream of [child.stdout, child.stderr]) stream?.on("close", () => this.#wake());
    void child.exited.then((status) => {
      this.#status = status;
      this.#wake();
    });
  }

  /** Sends input, and gives the output and the errors as soon as there is output, or none will come in time. */
  async exchange(input: Buffer, ends: boolean, seconds: number): Promise<[Buffer, Buffer, string]> {
    const { stdin, stdout } = this.child;
    if (input.length > 0) stdin.write(input);
    if (ends) this.#endInput();
    stdout.resume();
    const isReady = (): boolean => this.#output.length > 0 || stdout.closed;
    await this.#until(() => isReady() || this.#status !== undefined, seconds);
    if (this.#status !== undefined) await this.#until(isReady, LAST_WORDS);
    const hasEnded = stdout.closed || this.#status !== undefined;
    return [Buffer.concat(this.#output.splice(0)), this.#takeErrors(), hasEnded ? "ended" : ""];
  }

  /** Gives the child some seconds to end, and kills it. The results are its status and its last errors. */
  async stop(grace: number): Promise<[number, Buffer]> {
    const { stdin, stdout, stderr } = this.child;
    this.#endInput();
    await this.#until(() => this.#status !== undefined, grace);
    this.child.kill();
    const status = await this.child.exited;
    await this.#until(() => stderr?.closed ?? true, LAST_WORDS);
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    return [status, this.#takeErrors()];
  }

  /** A pipe has no half to shut down, so it is closed once all is written. */
  #endInput(): void {
    const { stdin } = this.child;
    if (!stdin.writableEnded) stdin.end(() => stdin instanceof Socket && stdin.destroy());
  }

  #takeErrors(): Buffer {
    const errors = this.#errors;
    this.#errors = Buffer.alloc(0);
    return errors;
  }

  #until(holds: () => boolean, seconds: number): Promise<void> | undefined {
    if (holds()) return undefined;
    return new Promise((resolve) => {
      // What arrived while this thread was busy is read before the time counts as over.
      const timer = setTimeout(() => setImmediate(resolve), Math.max(1000 * seconds, 0));
      this.#wake = () => {
        if (!holds()) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
