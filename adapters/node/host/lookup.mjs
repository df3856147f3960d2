// Ports with a function from an ease to its curve, or from an ease and a time, in either order, to a value.
// The function is tried with each kind of key. Only whether it gives other curves for other keys counts, never
// whether those curves are right.
import { glance } from "./calling.mjs";
import { probe } from "./probe.mjs";
import { NAMES, STYLES } from "./spelling.mjs";

/**
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {(key: string | number) => Promise<Curve | undefined>} Lookup
 * @typedef {object} Lookups
 * @property {string} keys What it is asked with, in words.
 * @property {(ease: number) => Promise<Curve | undefined>} byOrdinal
 * @property {Lookup} [byText] If it knows DOTween's own names.
 */

const EASES = [...NAMES.keys()].slice(1);
/** Trying every name in every style would take seconds, so these stand for all. */
const COMMON_EASES = ["OutQuad", "InOutCubic", "OutSine"].map((name) => NAMES.indexOf(name));
const NO_SUCH_NAME = "NoSuchEase";
const NO_SUCH_ORDINAL = 9999;

/**
 * What a key gives, as text to compare: empty for no curve, and with digits only if the curve works.
 * @type {(lookup: Lookup, key: string | number) => Promise<string>}
 */
async function fingerprint(lookup, key) {
  const curve = await probe(() => lookup(key));
  if (!curve) return "";
  const times = [0.3, 0.8];
  const plain = String(await glance(curve, times));
  // Further arguments of 1 give a number under every other convention, if not the curve's own.
  return works(plain) ? plain : `${plain} ${await glance((t) => curve(t, 1, 1, 1, 1), times)}`;
}

/** @type {(fingerprint: string) => boolean} */
const works = (fingerprint) => /\d/.test(fingerprint);

/**
 * A helper that hands back its key, or a number made from it, does not depend on the time.
 * @type {(fingerprint: string) => boolean}
 */
const isCurve = (fingerprint) =>
  fingerprint.split(" ").some((values) => works(values) && new Set(values.split(",")).size > 1);

/**
 * Whether its number is a quantity, such as a power, and no ordinal: it then changes between whole numbers.
 * @type {(lookup: Lookup, write: (x: number) => string | number) => Promise<boolean>}
 */
async function takesQuantity(lookup, write) {
  const prints = new Set();
  for (const key of [2.25, 2.5, 2.75]) prints.add(await fingerprint(lookup, write(key)));
  return prints.size === 3;
}

/**
 * The first key that gives something else than nonsense does.
 * @template {string | number} Key
 * @param {Lookup} lookup
 * @param {Key[]} keys
 * @param {string} nonsense The fingerprint of a key that means nothing.
 */
async function firstKnown(lookup, keys, nonsense, suits = works) {
  for (const key of keys) {
    const print = await fingerprint(lookup, key);
    if (print !== nonsense && suits(print)) return key;
  }
}

/**
 * The kind of an error and the statement that threw it.
 * @type {(error: any) => string}
 */
const originOf = (error) => `${error?.name} ${/^ +at .*$/m.exec(error?.stack)}`;

/**
 * What a key makes the function throw, if anything.
 * @type {(lookup: Lookup, key: string | number) => Promise<{error: any} | null | undefined>}
 */
const thrownBy = (lookup, key) =>
  probe(() =>
    lookup(key).then(
      () => undefined,
      (error) => ({ error }),
    ),
  );

/**
 * A function may say "no such curve" by giving nothing, or by throwing as it does for a key that means nothing.
 * Any other throw for a real curve is a failure. If the function has a fallback for nonsense instead, it claims
 * a curve for every key.
 * @type {(lookup: Lookup, nonsense: string | number, curveKeys: unknown[]) => Promise<Lookup>}
 */
async function strictly(lookup, nonsense, curveKeys) {
  const hasFallback = (await fingerprint(lookup, nonsense)) !== "";
  const refusal = await thrownBy(lookup, nonsense);
  return async (key) => {
    let curve;
    try {
      curve = await lookup(key);
    } catch (error) {
      const isRefusal = refusal && originOf(refusal.error) === originOf(error);
      if (hasFallback || (curveKeys.includes(key) && !isRefusal)) throw error;
    }
    if (curve === undefined && hasFallback)
      throw new TypeError(`no curve was returned for ${JSON.stringify(key)}`);
    return curve;
  };
}

/**
 * @param {Lookup} lookup
 * @param {(fingerprint: string) => boolean} suits Whether what a key gives counts as a curve.
 * @returns {Promise<Lookups | undefined>}
 */
async function learnKeys(lookup, suits) {
  const fallback = await fingerprint(lookup, NO_SUCH_NAME);
  const byName = await strictly(lookup, NO_SUCH_NAME, NAMES.slice(1));
  const byText = (await firstKnown(lookup, NAMES.slice(1), fallback, suits)) ? byName : undefined;

  for (const [keys, write] of Object.entries({ ordinals: Number, "ordinals as text": String })) {
    const beyond = await fingerprint(lookup, write(NO_SUCH_ORDINAL));
    const ordinals = EASES.map((ease) => write(ease));
    if ((await takesQuantity(lookup, write)) || !(await firstKnown(lookup, ordinals, beyond, suits)))
      continue;
    const byKey = await strictly(lookup, write(NO_SUCH_ORDINAL), ordinals);
    return { keys, byOrdinal: (ease) => byKey(write(ease)), byText };
  }

  if (byText) {
    const byOrdinal = async (/** @type {number} */ ease) =>
      EASES.includes(ease) ? byName(NAMES[ease]) : undefined;
    return { keys: "DOTween's names", byOrdinal, byText };
  }

  for (const style of STYLES) {
    const example = await firstKnown(lookup, COMMON_EASES.flatMap(style), fallback, suits);
    if (example === undefined) continue;
    const byKey = await strictly(lookup, NO_SUCH_NAME, EASES.flatMap(style));
    /** @type {(string | undefined)[]} */
    const names = [];
    // A broken curve counts as present, so that it fails.
    for (const ease of EASES) {
      names[ease] = await firstKnown(lookup, style(ease), fallback, Boolean);
      for (const name of style(ease)) if (!names[ease] && (await thrownBy(byKey, name))) names[ease] = name;
    }
    return {
      keys: `names such as ${example}`,
      byOrdinal: async (ease) => (names[ease] === undefined ? undefined : byKey(names[ease])),
    };
  }
  return undefined;
}

/**
 * What a function gives in place of a number, if it has none for any ease: an error, nothing or NaN.
 * @type {(candidate: (...values: unknown[]) => any) => Promise<{outcome: any} | undefined>}
 */
export async function constantFault(candidate) {
  let outcome;
  for (const key of [1, 6, "Linear", "linear", "easeOutQuad", "OutQuad"]) {
    outcome = await probe(async () => {
      try {
        const result = await candidate(key, 0.5, 1, 1, 1);
        return typeof result === "function" ? await result(0.5, 1, 1, 1) : result;
      } catch (error) {
        return error instanceof Error ? error : new Error(String(error));
      }
    });
    if (!(outcome instanceof Error || outcome === undefined || outcome === null || Number.isNaN(outcome)))
      return undefined;
  }
  return { outcome };
}

/**
 * A parameter with a default does not count in a function's length.
 * @type {(candidate: Function) => boolean}
 */
const takesSeveral = (candidate) =>
  candidate.length >= 2 || /^[^(=]*\([^)]*,/.test(Function.prototype.toString.call(candidate));

/**
 * @param {Function} unbound
 * @param {object} [owner] Its `this`.
 * @returns {Promise<Lookups | undefined>} Nothing if the function is no lookup.
 */
export async function readLookup(unbound, owner) {
  const candidate = unbound.bind(owner);
  /** @type {Lookup} */
  const curried = async (key) => {
    const curve = (await candidate(key)) ?? undefined;
    // Whatever else comes back is called as the port's own callers would call it, and fails there.
    return curve === undefined || typeof curve === "function" ? curve : (t) => curve(t);
  };
  /** @type {(curveFor: (key: string | number) => Curve) => Lookup} */
  const direct = (curveFor) => async (key) => {
    const curve = curveFor(key);
    // A curve that has a value at only some times is broken, not absent.
    for (const t of [0.5, 0.25, 0.75]) if (((await curve(t, 1, 1, 1, 1)) ?? null) !== null) return curve;
  };
  const givesNumbers = typeof (await probe(() => candidate(NO_SUCH_NAME))) === "number";
  const lookups = givesNumbers ? undefined : await learnKeys(curried, works);
  if (lookups || !takesSeveral(unbound)) return lookups;
  const keyFirst = await learnKeys(
    direct((key) => candidate.bind(undefined, key)),
    isCurve,
  );
  if (keyFirst) return keyFirst;
  const timeFirst = await learnKeys(
    direct(
      (key) =>
        (t, ...rest) =>
          candidate(t, key, ...rest),
    ),
    isCurve,
  );
  return timeFirst && { ...timeFirst, keys: `${timeFirst.keys}, after the time` };
}
