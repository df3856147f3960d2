// The golden vector files.
import { readFileSync } from "node:fs";

export const RELEASES = ["1.62", "1.70", "1.80"] as const;
export type Release = (typeof RELEASES)[number];

export type Value = number | string | boolean;

/** Right answers, and closed intervals of them. */
export interface Choice {
  any: (Value | [number, number])[];
}

/** Null allows anything, and a value only itself. */
export type Accept = null | Value | Choice | Accept[] | { [member: string]: Accept };

export interface Vector {
  /** OP/SUBJECT/CASE. */
  name: string;
  op: string;
  /** Absent: all. */
  releases?: Release[];
  in: Record<string, unknown>;
  /** What the real implementation answers. A null is indeterminate. */
  out: Record<string, unknown>;
  /** The same, with each real number as the hexadecimal digits of its binary32 bits. */
  bits: Record<string, unknown> | null;
  /** The true result, correctly rounded. */
  exact: Record<string, unknown> | null;
  accept: Accept;
  /**
   * The right answers of an implementation that has fixed some known defects, or in which some are `present`
   * that upstream mended during the release. `out` is what upstream's early builds answer.
   */
  fixed?: { defects: string[]; present?: string[]; accept: Accept; out?: Record<string, unknown> }[];
  /** Why an implementation may refuse this input. */
  damaged?: string;
}

const NON_FINITE = new Map<unknown, number>([
  ["nan", NaN],
  ["inf", Infinity],
  ["-inf", -Infinity],
]);

const decode = (key: string, value: unknown): unknown =>
  key === "text" ? value : (NON_FINITE.get(value) ?? value);

/** The vectors of an op for one release of Effekseer. NaN and the infinities are numbers. */
export function vectors(op: string, release: Release = RELEASES[RELEASES.length - 1]): Vector[] {
  if (!RELEASES.includes(release)) {
    throw new RangeError(`release: expected one of ${RELEASES.join(", ")} as text, found ${release}`);
  }
  return readFileSync(new URL(`../share/easecheck/vectors/${op}.jsonl`, import.meta.url), "utf8")
    .trimEnd()
    .split("\n")
    .map((line): Vector => JSON.parse(line, /"(nan|-?inf)"/.test(line) ? decode : undefined))
    .filter((vector) => vector.releases?.includes(release) ?? true);
}
