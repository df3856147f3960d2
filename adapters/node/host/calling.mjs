// How a port's curves take their arguments.
import { inspect } from "node:util";

import { probe } from "./probe.mjs";

/**
 * @typedef {(...numbers: number[]) => any} Curve
 * @typedef {{duration: number, amplitude: number, period: number}} Shape
 * @typedef {object} Convention
 * @property {string} signature
 * @property {boolean} takesShape Whether the curves can answer dotween.evaluate.
 * @property {(curve: Curve, shape: Shape) => (t: number) => any} bind
 * @property {Ranged} [ranged] If the curves take a start, a change and a duration.
 * @typedef {(curve: Curve, start: number, change: number, duration: number) => (t: number) => any} Ranged
 */

/** @type {Ranged} */
const penner = (curve, start, change, duration) => (t) => curve(t, start, change, duration);

/** @type {Ranged} */
const jQuery = (curve, start, change, duration) => (t) => curve(t / duration, t, start, change, duration);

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
    ranged: penner,
  },
  {
    signature: "(x, time, begin, change, duration)",
    takesShape: false,
    bind: (curve) => (t) => curve(t, t, 0, 1, 1),
    ranged: jQuery,
  },
];

/**
 * The settings of a new tween after SetEase, which truncates the amplitude of a Flash ease.
 * Text may be a list such as "Flash, Linear", whose ordinals are joined by a bitwise or. A search for a Flash
 * name or ordinal is still enough: a list that holds one never comes out as Back or Elastic.
 * @type {(ease: number | string) => Shape} From an ordinal, or from text that is parsed.
 */
export const defaultShape = (ease) => ({
  duration: 1,
  amplitude: /Flash|\b0*3[2-5]\b/.test(String(ease)) ? 1 : Math.fround(1.70158),
  period: 0,
});

/**
 * The values at some times.
 * @param {(t: number) => any} curve It may be asynchronous.
 * @param {ArrayLike<number>} times
 */
export async function sample(curve, times) {
  const values = new Float64Array(times.length);
  for (let i = 0; i < times.length; ++i) {
    let value = curve(times[i]);
    if (typeof value !== "number") value = await value;
    if (typeof value !== "number") {
      throw new TypeError(
        `at t = ${times[i]} the curve gave ${inspect(value).slice(0, 80)}, which is no number`,
      );
    }
    values[i] = value;
  }
  return values;
}

/**
 * The same for finding out how a port is written, where even a wrong type is a clue. Null if the curve throws.
 * @type {(curve: (t: number) => any, times: number[]) => Promise<Float64Array | null>}
 */
export const glance = (curve, times) => probe(() => sample(async (t) => Number(await curve(t)), times));

/** @type {(curve: (t: number) => any, start: number, end: number, duration: number) => Promise<boolean>} */
async function runsBetween(curve, start, end, duration) {
  const [first, last] = (await glance(curve, [0, duration])) ?? [];
  return Math.abs(first - start) < 0.01 && Math.abs(last - end) < 0.01;
}

/**
 * Two of the three must work, so that a port which misuses one is still asked, and `(t, from, to)` is not.
 * @type {(curve: Curve) => Promise<boolean>}
 */
async function takesPennersArguments(curve) {
  const [start, end] = (await glance(penner(curve, 3, 2, 1), [0, 1])) ?? [];
  const [middle] = (await glance(curve, [0.5])) ?? [];
  const [slowMiddle] = (await glance(penner(curve, 0, 1, 4), [2])) ?? [];
  return (
    [start - 3, end - start - 2, slowMiddle - middle].filter((error) => Math.abs(error) < 0.01).length >= 2
  );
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
      if (await runsBetween(convention.bind(curve, defaultShape(ease)), 0, 1, 1)) ++score;
    }
    if (score > best.score) best = { convention, score };
    if (score === curves.length) break;
  }
  if (best.convention !== CONVENTIONS[0]) return best.convention;
  // Penner's arguments may have defaults, and then the curves work without them too.
  let ranged = 0;
  for (const [, curve] of curves) if (await takesPennersArguments(curve)) ++ranged;
  return 2 * ranged > curves.length ? { ...best.convention, ranged: penner } : best.convention;
}
