// A port's checks as the tests of a test runner.
import { judge, type Check, type Result } from "./judge.js";
import { RULES, type CSS_EXTRAS, type Ops, type Port, type TWEEN_EXTRAS } from "./ops.js";
import { vectors, type Release } from "./vectors.js";
import { covers, readAbsences, readWaivers, type Waiver } from "./waivers.js";

interface Context {
  skip(reason: string): unknown;
}

/** `test` of vitest or of node:test. */
export type Test = (name: string, body: (context: Context) => Promise<void>) => unknown;

export interface Options {
  /** A list, or the path of a waiver file. */
  waivers?: Waiver[] | string | URL;
  /** Checks of curves that the port may lack, such as "dotween.curve/*Elastic". */
  absent?: string[];
  /** The optional inputs of tweens and of CSS functions that the port honours. */
  extras?: (typeof TWEEN_EXTRAS | typeof CSS_EXTRAS)[number][];
  /** The Effekseer release to match. The default is the newest. */
  release?: Release;
  /** Require the bits of the real implementation. */
  exact?: boolean;
}

function checksOf(op: string, answer: unknown, { extras = [], release }: Options): Map<string, Check> {
  if (!Object.hasOwn(RULES, op)) {
    throw new TypeError(`"${op}" is not an op of this package: ${Object.keys(RULES).join(", ")}`);
  }
  if (typeof answer !== "function") throw new TypeError(`${op}: expected a function, found ${typeof answer}`);
  const rules = RULES[op as keyof Ops];
  const unsent = rules.extras?.filter((extra) => !(extras as string[]).includes(extra)) ?? [];
  const checks = new Map<string, Check>();
  for (const vector of vectors(op, release)) {
    const name = vector.name.slice(0, vector.name.lastIndexOf("/"));
    const check: Check = checks.get(name) ?? { name, vectors: [], answer: answer as Check["answer"], rules };
    checks.set(name, check);
    if (!unsent.some((extra) => extra in vector.in)) check.vectors.push(vector);
  }
  return checks;
}

const stale = (check: string): Error => new Error(`the waiver is stale: ${check} does not fail; remove it`);

/** Throws if the check fails. Returns the reason to show it as skipped, if there is one. */
function conclude({ judged, failures, skipped }: Result, waiver?: Waiver): string | undefined {
  if (failures.length === 0) {
    if (waiver) throw stale(waiver.check);
    return skipped;
  }
  const { message, deviation } = failures[0];
  const deviations = failures.map((failure) => failure.deviation);
  if (waiver && covers(waiver, deviations)) return `waived: ${waiver.reason}`;
  const beyond = waiver
    ? `, beyond its waiver's bound of ${waiver.bound ?? waiver.behaviour?.deviation}`
    : "";
  throw new Error(
    `${message}\n${failures.length} of ${judged} vectors failed; the deviation is ${deviation}${beyond}`,
  );
}

/** A table is expected whole: Penner's or DOTween's 31 classic curves, or Effekseer's named types. */
function isRequired({ name, vectors: [first] }: Check): boolean {
  const ease = first?.in.ease as number;
  return /^(dotween|penner)\.curve\//.test(name)
    ? ease >= 1 && ease <= 31
    : /^effekseer\.curve\/[A-Z]/.test(name);
}

/** Whether a text is more than a curve's name, another word or a plain ordinal, so that only .NET defines it. */
function isOddity({ name, vectors: [first] }: Check): boolean {
  const text = first?.in.text as string;
  const isPlain = /^(?!Unset$|INTERNAL_)[A-Za-z_.]*$/.test(text) || String(Number(text) | 0) === text;
  return name.startsWith("dotween.named_curve/") && !isPlain;
}

/** Declares a test for each check of each op that `port` answers. */
export function conformance(test: Test, port: Port, options: Options = {}): void {
  if (Object.keys(port).length === 0) throw new TypeError("the port answers no op");
  const waivers = readWaivers(options.waivers ?? []);
  const mayLack = readAbsences(options.waivers ?? [], options.absent ?? []);
  const results = new Map<Check, Promise<Result>>();
  const judged = async (check: Check): Promise<Result> => {
    const result = await judge(check, options.exact ?? false);
    if (result.failures.length === 0 || options.exact || "dotween.parse" in port || !isOddity(check))
      return result;
    const skipped = "how .NET reads this text is required only of a port with a parser, or under exact";
    return { judged: 0, failures: [], skipped };
  };
  const resultOf = (check: Check): Promise<Result> => {
    if (!results.has(check)) results.set(check, judged(check));
    return results.get(check)!;
  };
  for (const [op, answer] of Object.entries(port)) {
    const checks = checksOf(op, answer, options);
    for (const check of checks.values()) {
      test(check.name, async (context) => {
        const skipped = conclude(await resultOf(check), waivers.get(check.name));
        if (skipped !== undefined) context.skip(skipped);
      });
    }
    // A run in which every test is skipped would look green.
    test(`${op} was checked`, async () => {
      for (const name of waivers.keys())
        if (name.startsWith(`${op}/`) && !checks.has(name)) throw stale(name);
      const lacking = [];
      for (const check of checks.values()) if ((await resultOf(check)).judged === 0) lacking.push(check);
      if (lacking.length === checks.size)
        throw new Error(`nothing was checked: the port answers none of ${[...checks.keys()].join(", ")}`);
      const names = lacking
        .filter((check) => isRequired(check) && !mayLack(check.name))
        .map(({ name }) => name);
      if (names.length > 0)
        throw new Error(
          `the table lacks curves; if that is meant, give the option absent: ${JSON.stringify(names)}`,
        );
    });
  }
}
