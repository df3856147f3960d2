// One `easecheck run` on a port that lives in this process.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { fileURLToPath, pathToFileURL } from "node:url";

import type { Child, Command } from "./children.js";
import { runCore } from "./core.js";
import { System } from "./system.js";

export interface Waiver {
  /** The whole name of a check, such as "dotween.curve/OutElastic". */
  check: string;
  reason: string;
  /** The largest distance from the expected value that is accepted. */
  bound?: number | "any";
  /** What `--write-waivers` records in its place. */
  behaviour?: object;
  /** A waiver that names a target applies only to that module. */
  target?: string;
}

export interface Options {
  /** A list, or the path of a waiver file. */
  waivers?: Waiver[] | string | URL;
  /** Checks of curves that the port may lack, such as "dotween.curve/*Elastic". */
  absent?: string[];
  /** The optional inputs, and the features of scripts, that a port of ops honours. */
  extras?: string[];
  /** The table that named curves are held to. The default is DOTween's. */
  reference?: "dotween" | "penner" | "effekseer";
  /** The Effekseer release to match. The default is the newest. */
  release?: string;
  /** Require the bits of the real implementation. */
  exact?: boolean;
  /** The seed of the generated cases. The default is 1. */
  seed?: number;
}

const OPTIONS: Record<keyof Options, true> = {
  waivers: true,
  absent: true,
  extras: true,
  reference: true,
  release: true,
  exact: true,
  seed: true,
};

/** A misspelt option would check less than was meant, and pass. */
export function requireKnownOptions(options: Options): void {
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(OPTIONS, name))
      throw new TypeError(`"${name}" is not an option; there are ${Object.keys(OPTIONS).join(", ")}`);
  }
}

/** The parts of the JSON report that tests are made of. */
export interface Report {
  verdict: "pass" | "fail" | "error";
  errors: string[];
  failures: ({ check: string; message: string } & Record<string, unknown>)[];
  targets: {
    better_table?: string;
    checks: { check: string; status: string; skipped?: string; waived?: string }[];
  }[];
}

/** What the tests take from the host of `node:`, in adapters/node/host/host.mjs. */
export interface Host {
  ordinalOf(name: string): number | undefined;
  portOf(exports: object, name: string): Promise<object>;
  serve(open: () => Promise<object>, input: Readable, send: (line: string) => unknown): Promise<void>;
}

/** A module's path, or how to make the host's port of something in this process. */
export type Subject = string | URL | ((host: Host) => Promise<object>);

/** The name under which a port in this process is checked. */
const HERE = "(the test's port)";

const pathOf = (file: string | URL): string => (typeof file === "string" ? file : fileURLToPath(file));

/** The core takes this for the host that it has started. */
async function hostHere(
  { words: [, main, , , told] }: Command,
  open: (host: Host) => Promise<object>,
): Promise<Child> {
  const { loadHost } = await import(new URL("host.mjs", pathToFileURL(main)).href);
  const host: Host = await loadHost(JSON.parse(told));
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  let end: (status: number) => void;
  const exited = new Promise<number>((resolve) => (end = resolve));
  const send = (line: string): unknown => stdout.writable && stdout.write(line);
  void host
    .serve(() => open(host), stdin, send)
    .then(() => {
      stdout.end();
      end(0);
    });
  const KILLED = 128 + 9;
  return { stdin, stdout, exited, kill: () => end(KILLED) };
}

/** The core reads waivers from a file, so what the options add is written into one in `folder`. */
function waiverFile({ waivers = [], absent = [] }: Options, folder: string): string {
  if (!Array.isArray(waivers) && absent.length === 0) return pathOf(waivers);
  let file: { format: number; waivers: Waiver[]; baselines?: { target?: string; absent?: string[] }[] };
  try {
    // The decoder drops a byte order mark.
    file = Array.isArray(waivers)
      ? { format: 2, waivers }
      : JSON.parse(new TextDecoder().decode(readFileSync(waivers)));
    file.baselines ??= [];
    if (file.baselines.every(({ target }) => target)) file.baselines.push({});
    for (const baseline of file.baselines) baseline.absent = [...(baseline.absent ?? []), ...absent];
  } catch {
    return pathOf(waivers as string | URL); // The core says what is wrong with it.
  }
  const merged = path.join(folder, "options.json");
  writeFileSync(merged, JSON.stringify({ ...file, format: Math.max(file.format, 2) }));
  return merged;
}

export async function reportOn(subject: Subject, options: Options): Promise<Report> {
  const folder = mkdtempSync(path.join(tmpdir(), "easecheck-"));
  try {
    const report = path.join(folder, "report.json");
    const words = ["run", `node:${typeof subject === "function" ? HERE : pathOf(subject)}`, "--json", report];
    if (options.waivers || options.absent) words.push("--waivers", waiverFile(options, folder));
    if (options.exact) words.push("--exact");
    for (const name of ["reference", "release", "seed"] as const)
      if (options[name] !== undefined) words.push(`--${name}`, `${options[name]}`);
    let complaints = "";
    const system = new System({
      print: (descriptor, bytes) => void (complaints += descriptor === 2 ? bytes : ""),
      standIn: async (command) => (typeof subject === "function" ? hostHere(command, subject) : undefined),
    });
    await runCore(words, system);
    try {
      return JSON.parse(readFileSync(report, "utf8"));
    } catch (cause) {
      throw new Error(complaints, { cause });
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
