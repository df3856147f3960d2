// Penner's optional arguments: the overshoot of Back, and the amplitude and period of Elastic.
import { glance, sample } from "./calling.mjs";
import { NAMES } from "./spelling.mjs";

/**
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {import("./calling.mjs").Ranged} Ranged
 * @typedef {(...optional: number[]) => (t: number) => any} Shaped A curve from 0 to 1 with these arguments.
 */

const OVERSHOOT = 1.70158;
const INSIDE = [0.15, 0.4, 0.6, 0.85];

/** @type {(one: (t: number) => any, other: (t: number) => any, times?: number[]) => Promise<boolean>} */
async function agree(one, other, times = INSIDE) {
  const [first, second] = [await glance(one, times), await glance(other, times)];
  return Boolean(first?.every((value, i) => Math.abs(value - (second?.[i] ?? NaN)) < 1e-5));
}

/**
 * How many of Penner's optional arguments a curve takes. After his four they can be nothing else. After a bare
 * time, a number may as well be a duration, a strength or a period, and its default tells which.
 * @type {(name: string, shaped: Shaped, afterPenners: boolean) => Promise<number>}
 */
async function countOptional(name, shaped, afterPenners) {
  const plain = shaped();
  if (!(await agree(plain, plain)) || (await agree(plain, shaped(3)))) return 0;
  if (!afterPenners && !(await agree(plain, shaped(3), [0, 1]))) return 0;
  const isDefault = (/** @type {number} */ value) => agree(plain, shaped(value));
  if (name.endsWith("Back")) {
    const isScaled = (await isDefault(1)) || (await isDefault(OVERSHOOT * 1.525));
    return afterPenners || !isScaled ? 1 : 0;
  }
  if (!afterPenners && !(await isDefault(1)) && !(await isDefault(OVERSHOOT))) return 0;
  if (await agree(shaped(3), shaped(3, 0.375))) return 1;
  const period = name.startsWith("InOut") ? 0.45 : 0.3;
  return afterPenners || (await agree(shaped(3), shaped(3, period))) ? 2 : 1;
}

/**
 * Offers penner.evaluate if some curves take these arguments. It answers only the cases that give one, which
 * mean the same in Penner's table and in DOTween's.
 * @param {import("./protocol.mjs").Port} port
 * @param {[number, Curve & {factory?: Curve}][]} curves With their ordinals.
 * @param {Ranged} [ranged]
 */
export async function addOptionalArguments(port, curves, ranged) {
  /** @type {Map<number, {count: number, call: (optional: number[], range: [number, number, number]) => Curve}>} */
  const found = new Map();
  for (const [ease, curve] of curves) {
    if (!/Back|Elastic/.test(NAMES[ease])) continue;
    /** @type {(optional: number[], range?: [number, number, number]) => Curve} */
    const call = (optional, range = [0, 1, 1]) => {
      /** @type {Curve} */
      const given = (...usual) => curve.factory?.(...optional)(...usual) ?? curve(...usual, ...optional);
      return ranged ? ranged(given, ...range) : given;
    };
    const count = await countOptional(NAMES[ease], (...optional) => call(optional), Boolean(ranged));
    if (count > 0) found.set(ease, { count, call });
  }
  if (found.size === 0) return;

  const names = [...found.keys()].map((ease) => NAMES[ease]).join(", ");
  port.notes.push(`these take an overshoot or an amplitude, so penner.evaluate checks that: ${names}`);
  port.extras["penner.evaluate"] = ["amplitude", "period", ...(ranged ? ["start", "end"] : [])];
  port.ops.set("penner.evaluate", async ({ ease, duration, amplitude, period, start = 0, end = 1, t }) => {
    const curve = found.get(ease);
    if (!curve || amplitude === undefined || (!ranged && duration !== 1)) return undefined;
    // Penner's amplitude is in the units of the change, and his overshoot has none.
    const first = NAMES[ease].endsWith("Back") ? amplitude : amplitude * (end - start);
    const optional = period ? [first, period] : [first];
    if (optional.length > curve.count) return undefined;
    return { value: await sample(curve.call(optional, [start, end - start, duration]), t) };
  });
}
