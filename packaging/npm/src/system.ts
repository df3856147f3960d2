// What the core asks of Node.js, through platform/node. Paths cross with forward slashes.
import { realpathSync, rmSync } from "node:fs";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";

import { Pipes, startProcess, type Child, type Command } from "./children.js";

export type Result = string | number | Buffer;

/** Windows takes these too, and the core knows no others. */
export const withSlashes = (text: string): string =>
  process.platform === "win32" ? text.replaceAll("\\", "/") : text;

export interface Surroundings {
  /** 1 is standard output, and 2 standard error. */
  print(descriptor: number, bytes: Buffer): void | Promise<void>;
  /** Gives a stand-in for a program, or nothing to have it started. */
  standIn?(command: Command): Promise<Child | undefined>;
}

/** The core calls each method that takes buffers by its name. */
export class System {
  readonly #surroundings: Surroundings;
  readonly #children = new Map<number, Pipes>();
  readonly #drafts = new Set<string>();
  #started = 0;
  #deferrals = 0;
  #isInterrupted = false;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  platform = (): Result[] => [process.platform];
  processId = (): Result[] => [process.pid];
  currentDirectory = (): Result[] => [withSlashes(process.cwd())];
  programDirectory = (): Result[] => [withSlashes(fileURLToPath(new URL("../bin", import.meta.url)))];
  terminal = (descriptor: Buffer): Result[] => (isatty(Number(descriptor)) ? [1] : []);
  removeOnInterrupt = (file: Buffer): void => void this.#drafts.add(String(file));
  forgetOnInterrupt = (file: Buffer): void => void this.#drafts.delete(String(file));
  deferInterrupt = (change: Buffer): void => void (this.#deferrals += Number(change));
  interruption = (): Result[] => (this.#isInterrupted ? [1] : []);
  print = (descriptor: Buffer, bytes: Buffer): unknown => this.#surroundings.print(Number(descriptor), bytes);

  withoutLinks(file: Buffer): Result[] {
    try {
      // A drive alone would mean its current folder.
      return [withSlashes(realpathSync.native(String(file).replace(/^\w:$/, "$&/")))];
    } catch {
      return [];
    }
  }

  /** `rest` holds `count` words, and then the name and the value of each variable. */
  async start(directory: Buffer, count: Buffer, ...rest: Buffer[]): Promise<Result[]> {
    const texts = rest.map(String);
    const command: Command = { words: texts.splice(0, Number(count)), environment: {} };
    for (let i = 0; i < texts.length; i += 2) command.environment[texts[i]] = texts[i + 1];
    if (directory.length > 0) command.directory = String(directory);
    const child = (await this.#surroundings.standIn?.(command)) ?? (await startProcess(command));
    this.#children.set(++this.#started, new Pipes(child));
    return [this.#started];
  }

  exchange(child: Buffer, input: Buffer, ends: Buffer, seconds: Buffer): Promise<Result[]> {
    return this.#children.get(Number(child))!.exchange(input, ends.length > 0, Number(seconds));
  }

  async stop(child: Buffer, grace: Buffer): Promise<Result[]> {
    const results = await this.#children.get(Number(child))!.stop(Number(grace));
    this.#children.delete(Number(child));
    return results;
  }

  /** Whether the core wants to hear of this interrupt, and to end by itself. It may do so only once. */
  defersInterrupt(): boolean {
    const defers = this.#deferrals > 0 && !this.#isInterrupted;
    this.#isInterrupted = true;
    return defers;
  }

  /** Leaves no child and no half-written file. */
  abandon(): void {
    for (const { child } of this.#children.values()) child.kill();
    for (const draft of this.#drafts) rmSync(draft, { force: true });
  }
}
