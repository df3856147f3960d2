// The bulk transport of sweeps (docs/sweep.md). Values go as binary64, which is what the port computed.
import { createRequire } from "node:module";

import { sample } from "./calling.mjs";

/**
 * @typedef {import("./protocol.mjs").Port} Port
 * @typedef {import("./protocol.mjs").Input} Input
 * @typedef {(first: number, values: Float64Array) => Promise<boolean>} Filler False for "unsupported".
 */

/** @type {Map<string, ArrayBuffer | undefined>} */
const mappings = new Map();

/** @type {(first: number, count: number) => Float32Array} */
const timesFrom = (first, count) => new Float32Array(new Uint32Array(count).map((_, i) => first + i).buffer);

/**
 * Fills the values for evenly spaced times; false if the curve gives something else than a number.
 * @type {(curve: (t: number) => any, t: number, step: number, values: Float64Array) => boolean}
 */
function fillEvenly(curve, t, step, values) {
  for (let i = 0; i < values.length; ++i) {
    const value = curve(t + i * step);
    if (typeof value !== "number") return false;
    values[i] = value;
  }
  return true;
}

/** @type {(curve: (t: number) => any, ease: number) => Filler} */
function curveFiller(curve, ease) {
  // V8 inlines a curve only into a loop that has called no other, so each gets its own copy of the loop.
  /** @type {typeof fillEvenly} */
  const fill = new Function(`return ${fillEvenly} // ${ease}`)();
  return async (first, values) => {
    const [t, next] = timesFrom(first, 2);
    if (!fill(curve, t, next - t, values)) values.set(await sample(curve, timesFrom(first, values.length)));
    return true;
  };
}

/**
 * An export that answers a whole op gets its usual input. An odd answer is left to the plain protocol.
 * @type {(op: import("./protocol.mjs").Op | undefined, input: Input) => Filler}
 */
const opFiller = (op, input) => async (first, values) => {
  /** @type {any} */
  const out = await op?.({ ...input, t: Array.from(timesFrom(first, values.length)) });
  const list = out?.value;
  const usable =
    list?.length === values.length && list.every?.((/** @type {any} */ x) => typeof x === "number");
  if (usable) values.set(list);
  return Boolean(usable);
};

/** @type {Map<number, Filler>} */
const curveFillers = new Map();

/** @type {(port: Port, op: string, input: Input) => Promise<Filler>} */
async function fillerFor(port, op, input) {
  if (op !== "dotween.curve") return opFiller(port.ops.get(op), input);
  const curve = curveFillers.has(input.ease) ? undefined : await port.curve?.(input);
  if (curve) curveFillers.set(input.ease, curveFiller(curve, input.ease));
  return curveFillers.get(input.ease) ?? (async () => false);
}

/** @type {(port: Port, request: Input) => Promise<object | undefined>} */
export async function answerInBulk(port, { op, in: input, first, count, file }) {
  const fill = await fillerFor(port, op, input);
  if (!mappings.has(file)) mappings.set(file, createRequire(import.meta.url)(process.argv[3])(file));
  const memory = mappings.get(file);
  if (memory === undefined) return undefined;
  return (await fill(first, new Float64Array(memory, 0, count))) ? { format: "binary64" } : undefined;
}
