// Ports with a function from an ease to its curve, or from an ease and a time to a value.
// The function is tried with each kind of key. Only whether it tells keys apart counts, never whether
// its curves are right.
import { sample } from "./calling.mjs";
import { NAMES, spellingsOf } from "./spelling.mjs";

/**
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {(key: string | number) => Promise<Curve | undefined>} Lookup
 * @typedef {object} Lookups
 * @property {string} keys What it is asked with, in words.
 * @property {(ease: number) => Promise<Curve | undefined>} byOrdinal
 * @property {Lookup} [byText] If it knows DOTween's own names.
 */

const EASES = [...NAMES.keys()].slice(1);
const NO_SUCH_NAME = "NoSuchEase";
const NO_SUCH_ORDINAL = 9999;

/**
 * What a key gives, as text to compare. Empty if it gives no curve.
 * @type {(lookup: Lookup, key: string | number) => Promise<string>}
 */
async function fingerprint(lookup, key) {
  try {
    const curve = await lookup(key);
    if (curve === undefined) return "";
    // Further arguments of 1 give a number under every convention, if not the curve's own.
    const values = await sample((t) => curve(t, 1, 1, 1, 1), [0.3, 0.8]);
    const plain = await sample(curve, [0.3, 0.8]).catch(() => []);
    return [...values, ...plain].some(Number.isFinite) ? `${values} ${plain}` : "";
  } catch {
    return "";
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
  /** @type {(keys: (string | number)[], nonsense: string) => Promise<string | number | undefined>} */
  const firstKnown = async (keys, nonsense) => {
    for (const key of keys) if (![nonsense, ""].includes(await fingerprint(lookup, key))) return key;
  };
  const fallback = await fingerprint(lookup, NO_SUCH_NAME);
  const byName = strictly(lookup, fallback !== "");
  const knowsNames = (await firstKnown(NAMES.slice(1), fallback)) !== undefined;
  const byText = knowsNames ? byName : undefined;

  for (const [keys, write] of Object.entries({ ordinals: Number, "ordinals as text": String })) {
    const beyond = await fingerprint(lookup, write(NO_SUCH_ORDINAL));
    if (
      (await firstKnown(
        EASES.map((ease) => write(ease)),
        beyond,
      )) === undefined
    )
      continue;
    const byKey = strictly(lookup, beyond !== "");
    return { keys, byOrdinal: (ease) => byKey(write(ease)), byText };
  }

  /** @type {Map<number, string | number>} */
  const names = new Map();
  for (const ease of EASES) {
    const name = knowsNames ? NAMES[ease] : await firstKnown(spellingsOf(ease), fallback);
    if (name !== undefined) names.set(ease, name);
  }
  if (names.size === 0) return undefined;
  const keys = `names such as ${JSON.stringify(names.get(NAMES.indexOf("OutQuad")) ?? [...names.values()][0])}`;
  return {
    keys,
    byOrdinal: async (ease) => (names.has(ease) ? byName(names.get(ease) ?? "") : undefined),
    byText,
  };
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
  return (await learnKeys(curried)) ?? (candidate.length >= 2 ? learnKeys(direct) : undefined);
}
