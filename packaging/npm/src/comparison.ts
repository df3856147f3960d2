// An answer beside the stored intervals.
import type { Rules } from "./ops.js";
import type { Accept, Choice, Value, Vector } from "./vectors.js";

export interface Mismatch {
  path: (string | number)[];
  expected: unknown;
  actual: unknown;
  accept: Accept;
  /** Infinite if it is not a difference of numbers. */
  deviation: number;
}

const isObject = (tree: unknown): tree is Record<string | number, unknown> =>
  typeof tree === "object" && tree !== null;

const isChoice = (accept: unknown): accept is Choice => isObject(accept) && "any" in accept;

export const member = (tree: unknown, key: string | number): unknown =>
  isObject(tree) ? tree[key] : undefined;

/** Whether any leaf passes the test. */
export function hasLeaf(tree: unknown, test: (leaf: unknown) => boolean): boolean {
  return isObject(tree) && !isChoice(tree)
    ? Object.values(tree).some((child) => hasLeaf(child, test))
    : test(tree);
}

function allows(accept: Value | Choice, actual: unknown): boolean {
  return (isChoice(accept) ? accept.any : [accept]).some((option) =>
    Array.isArray(option)
      ? typeof actual === "number" && option[0] <= actual && actual <= option[1]
      : option === actual || Object.is(option, actual),
  );
}

/** Every place where `answer` is not what `allowed` allows. Under `exact`, real numbers need the same bits. */
export function mismatches(
  vector: Vector,
  allowed: Accept,
  answer: unknown,
  rules: Rules,
  exact: boolean,
): Mismatch[] {
  const found: Mismatch[] = [];
  const visit = (accept: Accept, actual: unknown, path: Mismatch["path"]): void => {
    if (accept === null) return;
    const expected = path.reduce(member, vector.out);
    const note = (deviation = Infinity) => found.push({ path, expected, actual, accept, deviation });
    if (Array.isArray(accept)) {
      if (!isObject(actual) || actual.length !== accept.length) note();
      else accept.forEach((item, i) => visit(item, actual[i], [...path, i]));
    } else if (typeof accept === "object" && !isChoice(accept)) {
      if (!isObject(actual)) return void note();
      for (const [key, child] of Object.entries(accept)) visit(child, actual[key], [...path, key]);
      for (const key of rules.conditional ?? []) {
        if (!(key in accept) && (actual[key] ?? null) !== null)
          visit({ any: [] }, actual[key], [...path, key]);
      }
    } else {
      const numbers = typeof expected === "number" && typeof actual === "number";
      const real = numbers && typeof path.reduce(member, vector.bits) === "string";
      // A float that is only copied may be spelled by its shortest decimal.
      const copied = real && Math.fround(actual) === accept;
      if (real && exact ? Object.is(actual, expected) : copied || allows(accept, actual)) return;
      note(numbers && Number.isFinite(actual - expected) ? Math.abs(actual - expected) : Infinity);
    }
  };
  visit(allowed, answer, []);
  return found;
}
