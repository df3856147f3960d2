// Finds a module's curves, and says what was matched and what was left out.
import { readLookup } from "./lookup.mjs";
import { UsageError } from "./protocol.mjs";
import { ordinalOf } from "./spelling.mjs";
import { findTables, members } from "./table.mjs";

/**
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {Omit<import("./lookup.mjs").Lookups, "keys"> & {notes: string[]}} Curves
 */

/** Only functions with such a name are tried unasked: calling others could do anything. */
const LOOKUP_NAME = /^default$|(?<![a-z])(eas(e|ing)|curve)|Eas(e|ing)|Curve/;
const SIDE_EFFECT_NAME = /^(set|add|register|define|remove|delete|clear|reset|save|write|update)/;

/** @type {(names: string[]) => string} */
export const listed = (names) =>
  names.length > 40 ? `${names.slice(0, 40).join(", ")} and ${names.length - 40} more` : names.join(", ");

/** @type {(name: string, candidate: any) => Promise<Curves | undefined>} */
async function fromFunction(name, candidate) {
  const lookups = await readLookup(candidate);
  return lookups && { ...lookups, notes: [`matched: the function ${name}, asked with ${lookups.keys}`] };
}

/** @type {(root: object, path: string) => Curves | undefined} */
function fromTables(root, path) {
  const [table, ...rest] = findTables(root, path);
  if (table === undefined) return undefined;
  const keys = [...table.curves].sort(([a], [b]) => a - b).map(([, { key }]) => key);
  const notes = [`matched in ${table.path || "the exports"}: ${listed(keys)}`];
  if (table.others.length > 0)
    notes.push(`left out, as no further curve of DOTween: ${listed(table.others)}`);
  const rivals = rest.filter(({ path: other }) => !/^(default|module\.exports)\b/.test(other));
  if (rivals.length > 0) {
    notes.push(
      `left out, unless named after a #: ${listed(rivals.map((rival) => rival.path || "the exports"))}`,
    );
  }
  return { byOrdinal: async (ease) => unwrap(table.curves.get(ease)?.curve), notes };
}

/**
 * Some tables hold factories, such as `backOut(overshoot?)`, which give the default curve when given nothing.
 * @type {(entry: Curve | undefined) => Curve | undefined}
 */
function unwrap(entry) {
  try {
    const made = entry?.();
    if (made instanceof Promise) made.catch(() => {});
    return typeof made === "function" ? made : entry;
  } catch {
    return entry;
  }
}

/**
 * The curves of the export that the user named.
 * @param {object} owner
 * @param {string} path
 * @param {any} value
 * @returns {Promise<Curves>}
 */
export async function namedCurves(owner, path, value) {
  const key = path.slice(path.lastIndexOf(".") + 1);
  const isCurve = typeof value === "function" && (ordinalOf(key) ?? ordinalOf(path)) !== undefined;
  const curves = isCurve
    ? fromTables({ [ordinalOf(key) === undefined ? path : key]: value.bind(owner) }, "")
    : ((typeof value === "function" ? await fromFunction(path, value.bind(owner)) : undefined) ??
      (Object(value) === value ? fromTables(value, path) : undefined));
  if (curves !== undefined) return curves;
  throw new UsageError(
    `the export ${path} is neither a table of curves nor a function that tells ease names or ordinals apart`,
  );
}

/**
 * The curves of a whole module. A lookup function goes before a table, because it is what callers use.
 * @param {object} exports
 * @param {Set<unknown>} taken Functions that have another job.
 * @returns {Promise<Curves | undefined>}
 */
export async function moduleCurves(exports, taken) {
  /** @type {Map<string, Curves>} */
  const lookups = new Map();
  const tried = new Set(taken);
  for (const [name, value] of members(exports)) {
    const suits = LOOKUP_NAME.test(name) && !SIDE_EFFECT_NAME.test(name) && ordinalOf(name) === undefined;
    if (!suits || typeof value !== "function" || tried.has(value)) continue;
    tried.add(value);
    const curves = await fromFunction(name, value.bind(exports));
    if (curves !== undefined) lookups.set(name, curves);
  }
  const [[, first] = [], ...rest] = lookups;
  if (rest.length > 0)
    first?.notes.push(`left out, unless named after a #: ${listed(rest.map(([name]) => name))}`);
  return first ?? fromTables(exports, "");
}
