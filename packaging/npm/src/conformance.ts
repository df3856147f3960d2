// The report of one run as the tests of a test runner. The core has judged; this only sorts its findings.
import { readFileSync } from "node:fs";
import { inspect } from "node:util";

import type { Answer, Port } from "./ops.js";
import { reportOn, requireKnownOptions, type Options, type Report, type Subject } from "./running.js";

interface Context {
  skip(reason: string): unknown;
}

/** `test` of vitest or of node:test. */
export type Test = (name: string, body: (context: Context) => Promise<void>) => unknown;

/** The exports of a module, as `import * as` gives them. An object of ops is none. */
export type Exports = object & { [Op in keyof Port]?: never };

/** In milliseconds. The first test waits for the whole run, which has its own limit for each reply. */
const PATIENCE = 600_000;

/** What `easecheck list checks` printed when the package was made. Tests must be declared before a run ends. */
const allChecks = (): string[] =>
  readFileSync(new URL("checks.txt", import.meta.url), "utf8")
    .trimEnd()
    .split("\n");

const LABELS = {
  diagnosis: "cause",
  difference: "differs",
  script: "script",
  in: "input",
  expected: "expected",
  actual: "actual",
  allowed: "allowed",
};

function failureText(failure: Report["failures"][0]): string {
  const lines = [`${failure.check}: ${failure.message}`];
  for (const [key, label] of Object.entries(LABELS)) {
    const value = failure[key];
    if (value === undefined || (key === "in" && failure.script)) continue;
    const text = typeof value === "string" ? value : inspect(value, { depth: null, breakLength: 200 });
    lines.push(`  ${label.padEnd(10)}${text.replaceAll("\n", "\n".padEnd(13))}`);
  }
  return lines.join("\n");
}

/** Throws the worst failure of each check that is `chosen`, and the `errors`. */
function throwFindings(
  { failures, targets }: Report,
  chosen: (check: string) => boolean,
  errors: string[] = [],
): void {
  const worst = failures.filter(({ check }, i) => chosen(check) && check !== failures[i - 1]?.check);
  const advice = worst.length > 0 ? (targets[0].better_table ?? []) : [];
  const findings = [...worst.map(failureText), ...errors].concat(advice);
  if (findings.length > 0) throw new Error(findings.join("\n\n"));
}

/** The advice for a gap names a command, which a test has no use for. */
const forTests = (error: string): string =>
  error.replace(/accept it with this command.*/s, "list the checks in the option `absent`.");

function portOfOps(port: Port, checks: string[], extras: string[] = []): Subject {
  const answers: [string, Answer<never, object>][] = Object.entries(port);
  for (const [op, answer] of answers) {
    if (!checks.some((check) => check.startsWith(`${op}/`)))
      throw new TypeError(`"${op}" is not an op of easecheck`);
    if (typeof answer !== "function")
      throw new TypeError(`${op}: expected a function, found ${typeof answer}`);
  }
  return async ({ ordinalOf }) => {
    const spells =
      (name = "") =>
      (text: string) =>
        ordinalOf(name) !== undefined && ordinalOf(String(text)) === ordinalOf(name);
    return {
      name: "a test's port",
      ops: new Map(
        answers.map(([op, answer]) => [
          op,
          (input: never, name: string) => answer(input, name, spells(name)),
        ]),
      ),
      extras: Object.fromEntries(answers.map(([op]) => [op, extras])),
      notes: [],
      unmatched: [],
    };
  };
}

/**
 * Declares a test for each check of a port's ops or of a module's curves, and one for all the rest.
 * A module is given by its exports or by its path, and is searched as a `node:` target is.
 */
export function conformance(test: Test, port: Port, options?: Options): void;
export function conformance(test: Test, module: Exports | string | URL, options?: Options): void;
export function conformance(test: Test, given: object | string | URL, options: Options = {}): void {
  requireKnownOptions(options);
  const checks = allChecks();
  const isPath = typeof given === "string" || given instanceof URL;
  const hasOps =
    !isPath &&
    Object.keys(given).some(
      (key) =>
        /^[a-z]+\.[a-z_]+$/.test(key) && checks.some((check) => check.startsWith(key.split(".")[0] + ".")),
    );
  // A table's checks are named after the reference that it is held to.
  const held = (op: string): string =>
    options.reference && op.endsWith(".curve") ? `${options.reference}.curve` : op;
  const ops = [...new Set((hasOps ? Object.keys(given) : ["dotween.curve"]).map(held))];
  const subject: Subject = isPath
    ? given
    : hasOps
      ? portOfOps(given, checks, options.extras)
      : (host) => host.portOf(given, "the module");

  let running: Promise<Report> | undefined;
  const declare = (name: string, body: (report: Report, context: Context) => void): unknown =>
    Reflect.apply(test, undefined, [
      name,
      async (context: Context) => body(await (running ??= reportOn(subject, options)), context),
      PATIENCE,
    ]);

  const declared = new Set<string>();
  const isOwn = (check: string, name: string): boolean => check === name || check === `waiver/${name}`;
  for (const op of ops) {
    for (const name of checks.filter((check) => check.startsWith(`${op}/`))) {
      declared.add(name).add(`waiver/${name}`);
      declare(name, (report, context) => {
        throwFindings(report, (check) => isOwn(check, name));
        const result = report.targets[0]?.checks.find(({ check }) => check === name);
        if (result?.status === "pass") return;
        context.skip(result?.waived ? `waived: ${result.waived}` : (result?.skipped ?? "it was not checked"));
      });
    }
  }
  // A run in which every test is skipped would look green.
  declare(
    hasOps ? `${ops.join(", ")} ${ops.length > 1 ? "were" : "was"} checked` : "the module was checked",
    (report) => throwFindings(report, () => false, report.errors.map(forTests)),
  );
  declare("the laws and all other checks pass", (report) =>
    throwFindings(report, (check) => !declared.has(check)),
  );
}
