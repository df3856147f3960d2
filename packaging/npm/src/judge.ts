// One check of one port, judged by the rules of the easecheck command.
import { inspect } from "node:util";
import { hasLeaf, member, mismatches, type Mismatch } from "./comparison.js";
import type { Answer, Rules } from "./ops.js";
import type { Accept, Vector } from "./vectors.js";

export interface Check {
  /** OP/SUBJECT. */
  name: string;
  vectors: Vector[];
  answer: Answer<unknown, unknown>;
  rules: Rules;
}

export interface Failure {
  message: string;
  deviation: number;
}

export interface Result {
  /** How many vectors were judged, whether they passed or not. */
  judged: number;
  /** The worst first. */
  failures: Failure[];
  /** Why nothing was judged, if nothing was. */
  skipped?: string;
}

const show = (value: unknown): string => inspect(value, { depth: 6, breakLength: Infinity, compact: true });

const worstFirst = (a: { deviation: number }, b: { deviation: number }): number =>
  a.deviation === b.deviation ? 0 : b.deviation - a.deviation;

function describe(vector: Vector, { path, expected, actual, accept }: Mismatch, exact: boolean): string {
  const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
  // A sample depends on its own time alone, so the others are left out.
  const time = path[0] === "value" ? member(vector.in.t, path[1]) : undefined;
  const options = (member(accept, "any") as Accept[] | undefined) ?? [accept];
  return [
    `${vector.name}: out${field} is wrong`,
    `  input     ${show(time === undefined ? vector.in : { ...vector.in, t: [time] })}`,
    `  expected  ${show(expected)}`,
    `  actual    ${show(actual)}`,
    `  allowed   ${exact ? "the same bits" : options.map(show).join(" or ") || "nothing"}`,
  ].join("\n");
}

type Judgement = Failure | "passed" | "unspecified" | "unsupported";

async function judgeVector(check: Check, vector: Vector, exact: boolean): Promise<Judgement> {
  let answer;
  try {
    answer = await check.answer(structuredClone(vector.in), check.name.slice(vector.op.length + 1));
  } catch (error) {
    if (vector.damaged !== undefined || hasLeaf(vector.bits, (leaf) => leaf === null)) return "unspecified";
    const message = `${vector.name}: it refused a valid case\n  input     ${show(vector.in)}\n${inspect(error)}`;
    return { message, deviation: Infinity };
  }
  if (answer === undefined || answer === null) return "unsupported";
  const against = (accept: Accept) => mismatches(vector, accept, answer, check.rules, exact);
  const shipped = exact ? ((vector.bits && vector.out) as Accept) : vector.accept;
  const [worst] = against(shipped).sort(worstFirst);
  if (worst === undefined) return hasLeaf(shipped, (leaf) => leaf !== null) ? "passed" : "unspecified";
  const others = (vector.fixed ?? []).map(({ accept, out }) =>
    exact ? (out as Accept | undefined) : accept,
  );
  if (others.some((other) => other !== undefined && against(other).length === 0)) return "passed";
  return { message: describe(vector, worst, exact), deviation: worst.deviation };
}

export async function judge(check: Check, exact: boolean): Promise<Result> {
  const judgements: Judgement[] = [];
  for (const vector of check.vectors)
    judgements.push(await judgeVector(check, vector, exact && !check.rules.approximate));
  const failures = judgements.filter((judgement) => typeof judgement === "object").sort(worstFirst);
  const judged = failures.length + judgements.filter((judgement) => judgement === "passed").length;
  if (judged > 0 && judgements.includes("unsupported") && /^\w+\.curve\//.test(check.name))
    failures.unshift({ message: `${check.name}: the port lacks a part of this curve`, deviation: Infinity });
  if (judged > 0) return { judged, failures };
  const skipped = judgements.includes("unspecified") ? "any answer is right" : "the port does not support it";
  return { judged, failures, skipped };
}
