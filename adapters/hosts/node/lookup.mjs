// Ports with a function from an ease to its curve, or from an ease and a time to a value.
// The function is tried with each kind of key. Only whether it tells keys apart counts, never whether
// its curves are right.
import { sample } from "./calling.mjs";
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
  const plain = String(await probe(() => sample(curve, times)));
  // Further arguments of 1 give a number under every other convention, if not the curve's own.
  return works(plain) ? plain : `${plain} ${await probe(() => sample((t) => curve(t, 1, 1, 1, 1), times))}`;
}

/** @type {(fingerprint: string) => boolean} */
const works = (fingerprint) => /\d/.test(fingerprint);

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
 * A function may say "no such curve" by giving nothing or by throwing. If it has a fallback for nonsense
 * instead, it claims a curve for every key, and either of those is a failure.
 * @type {(lookup: Lookup, hasFallback: boolean) => Lookup}
 */
const strictly = (lookup, hasFallback) => async (key) => {
  if (!hasFallback) return lookup(key).catch(() => undefined);
  const curve = await lookup(key);
  if (curve === undefined) throw new TypeError(`no curve was returned for ${JSON.stringify(key)}`);
  return curve;
};

/**
 * @param {Lookup} lookup
 * @returns {Promise<Lookups | undefined>}
 */
async function learnKeys(lookup) {
  const fallback = await fingerprint(lookup, NO_SUCH_NAME);
  const byName = strictly(lookup, fallback !== "");
  const byText = (await firstKnown(lookup, NAMES.slice(1), fallback)) ? byName : undefined;

  for (const [keys, write] of Object.entries({ ordinals: Number, "ordinals as text": String })) {
    const beyond = await fingerprint(lookup, write(NO_SUCH_ORDINAL));
    const ordinals = EASES.map((ease) => write(ease));
    if (!(await firstKnown(lookup, ordinals, beyond))) continue;
    const byKey = strictly(lookup, beyond !== "");
    return { keys, byOrdinal: (ease) => byKey(write(ease)), byText };
  }

  if (byText) {
    const byOrdinal = async (/** @type {number} */ ease) =>
      EASES.includes(ease) ? byName(NAMES[ease]) : undefined;
    return { keys: "DOTween's names", byOrdinal, byText };
  }

  for (const style of STYLES) {
    const example = await firstKnown(lookup, COMMON_EASES.flatMap(style), fallback);
    if (example === undefined) continue;
    /** @type {(string | undefined)[]} */
    const names = [];
    // A broken curve counts as present, so that it fails.
    for (const ease of EASES) names[ease] = await firstKnown(lookup, style(ease), fallback, Boolean);
    return {
      keys: `names such as ${example}`,
      byOrdinal: async (ease) => (names[ease] === undefined ? undefined : byName(names[ease])),
    };
  }
  return undefined;
}

/**
 * @param {(...values: unknown[]) => any} candidate
 * @returns {Promise<Lookups | undefined>} Nothing if the function is no lookup.
 */
export async function readLookup(candidate) {
  /** @type {Lookup} */
  const curried = async (key) => {
    const curve = (await candidate(key)) ?? undefined;
    // Whatever else comes back is called as the port's own callers would call it, and fails there.
    return curve === undefined || typeof curve === "function" ? curve : (t) => curve(t);
  };
  /** @type {Lookup} */
  const direct = async (key) => {
    const curve = candidate.bind(undefined, key);
    return ((await curve(0.5, 1, 1, 1, 1)) ?? undefined) === undefined ? undefined : curve;
  };
  const givesNumbers = typeof (await probe(() => candidate(NO_SUCH_NAME))) === "number";
  const lookups = givesNumbers ? undefined : await learnKeys(curried);
  return lookups ?? (candidate.length >= 2 ? learnKeys(direct) : undefined);
}
