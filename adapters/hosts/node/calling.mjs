// How a port's curves take their arguments.
import { probe } from "./probe.mjs";

/**
 * @typedef {(...numbers: number[]) => any} Curve
 * @typedef {{duration: number, amplitude: number, period: number}} Shape
 * @typedef {object} Convention
 * @property {string} signature
 * @property {boolean} takesShape Whether the curves can answer dotween.evaluate.
 * @property {(curve: Curve, shape: Shape) => (t: number) => any} bind
 */

/** @type {Convention[]} The commonest first. */
const CONVENTIONS = [
  { signature: "(t)", takesShape: false, bind: (curve) => curve },
  {
    signature: "(time, duration, amplitude, period)",
    takesShape: true,
    bind:
      (curve, { duration, amplitude, period }) =>
      (t) =>
        curve(t, duration, amplitude, period),
  },
  {
    signature: "(time, begin, change, duration)",
    takesShape: false,
    bind: (curve) => (t) => curve(t, 0, 1, 1),
  },
  {
    signature: "(x, time, begin, change, duration)",
    takesShape: false,
    bind: (curve) => (t) => curve(t, t, 0, 1, 1),
  },
];

/**
 * The settings of a new tween after SetEase, which truncates the amplitude of a Flash ease.
 * Only a Flash name or ordinal can select one, and a list that holds such a name selects no other curve that
 * reads the amplitude.
 * @type {(ease: number | string) => Shape} From an ordinal, or from text that is parsed.
 */
export const defaultShape = (ease) => ({
  duration: 1,
  amplitude: /Flash|\b0*3[2-5]\b/.test(String(ease)) ? 1 : Math.fround(1.70158),
  period: 0,
});

/**
 * The values at some times. What is not a number is converted as arithmetic would convert it.
 * @param {(t: number) => any} curve It may be asynchronous.
 * @param {ArrayLike<number>} times
 */
export async function sample(curve, times) {
  const values = new Float64Array(times.length);
  for (let i = 0; i < times.length; ++i) {
    const value = curve(times[i]);
    values[i] = typeof value === "number" ? value : await value;
  }
  return values;
}

/**
 * The convention under which most of the curves run from 0 to 1. Counting parameters would not do: default
 * values and wrappers hide them.
 * @param {[number, Curve][]} curves With their ordinals.
 */
export async function findConvention(curves) {
  let best = { convention: CONVENTIONS[0], score: 0 };
  for (const convention of CONVENTIONS) {
    let score = 0;
    for (const [ease, curve] of curves) {
      const [start, end] =
        (await probe(() => sample(convention.bind(curve, defaultShape(ease)), [0, 1]))) ?? [];
      if (Math.abs(start) < 0.01 && Math.abs(end - 1) < 0.01) ++score;
    }
    if (score > best.score) best = { convention, score };
    if (score === curves.length) break;
  }
  return best.convention;
}
