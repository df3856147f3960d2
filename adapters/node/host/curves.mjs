// Finds a module's curves, and says what was matched and what was left out.
import { TOLD } from "./host.mjs";
import { glance } from "./calling.mjs";
import { constantFault, readLookup } from "./lookup.mjs";
import { probe } from "./probe.mjs";
import { UsageError } from "./protocol.mjs";
import { NAMES, ordinalOf } from "./spelling.mjs";
import { findTables, members } from "./table.mjs";

/**
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {Omit<import("./lookup.mjs").Lookups, "keys"> & {notes: string[], unmatched?: string[], single?: boolean}} Curves
 */

/** Only functions with such a name are tried unasked: calling others could do anything. */
const LOOKUP_NAME = /^default$|(?<![a-z])(eas(e|ing)|curve)|Eas(e|ing)|Curve/;
/** These can hardly be anything but a lookup. */
const PLAIN_LOOKUP_NAME =
  /^(get|find|lookup|resolve|evaluate|apply)?(eas(e|ing)|curve)(function|func|fn|for|of|by.+|from.+)?$/i;
/** Such an export is meant to answer an op, and is no curve. */
const OP_NAME = new RegExp(`^(${Object.keys(TOLD.exports).join("|")})[A-Z]|^parseEase$`);
const SIDE_EFFECT_NAME = /^(set|add|register|define|remove|delete|clear|reset|save|write|update)/;

/** @type {(names: string[]) => string} */
export const listed = (names) =>
  names.length > 40 ? `${names.slice(0, 40).join(", ")} and ${names.length - 40} more` : names.join(", ");

/** @type {(names: string[]) => string[]} */
const passedOver = (names) =>
  names.length > 0 ? [`left out, unless named after a #: ${listed(names)}`] : [];

/** @type {(name: string, candidate: Function, owner: object) => Promise<Curves | undefined>} */
async function fromFunction(name, candidate, owner) {
  const lookups = await readLookup(candidate, owner);
  return lookups && { ...lookups, notes: [`matched: the function ${name}, asked with ${lookups.keys}`] };
}

/**
 * Only one of two functions with a name of the same curve is checked, so they must be the same curve.
 * @type {(keys: string[], curves: Curve[], ease: number) => Promise<void>}
 */
async function refuseDifferent(keys, curves, ease) {
  const times = Array.from({ length: 65 }, (_, i) => i / 64);
  const [one, other] = [await glance(curves[0], times), await glance(curves[1], times)];
  if (!one?.every(Number.isFinite) || other?.every((value, i) => Math.abs(value - one[i]) < 1e-5)) return;
  throw new UsageError(
    `${keys.join(" and ")} are both names of ${NAMES[ease]}, but differ. Export a table that has only the one to check.`,
  );
}

/** @type {(root: object, path: string) => Promise<Curves | undefined>} */
async function fromTables(root, path) {
  const [table, ...rest] = findTables(root, path);
  if (table === undefined) return undefined;
  const keys = [...table.curves].sort(([a], [b]) => a - b).map(([, { key }]) => key);
  const notes = [`matched in ${table.path || "the exports"}: ${listed(keys)}`];
  const others = table.others.filter((key) => !OP_NAME.test(key));
  if (others.length > 0) notes.push(`left out, as no further curve of DOTween: ${listed(others)}`);
  // The default export is also among the named ones, and a lone Linear is seldom an easing table.
  const rivals = rest.filter(
    (rival) =>
      !/^(default|module\.exports)\b/.test(rival.path) && [...rival.curves.keys()].some((ease) => ease > 1),
  );
  notes.push(...passedOver(rivals.map((rival) => rival.path || "the exports")));

  /** @type {Map<number, Curve>} */
  const curves = new Map(table.broken);
  for (const [ease, { key, curve, twins }] of table.curves) {
    for (const twin of twins) await refuseDifferent([key, twin.key], [curve, twin.curve], ease);
    // A factory, such as `backOut(overshoot?)`, gives its default curve when it is given nothing.
    const isFactory = typeof (await probe(() => curve(0.5))) === "function";
    const made = isFactory && (await probe(curve));
    curves.set(
      ease,
      typeof made === "function" ? Object.assign(made.bind(undefined), { factory: curve }) : made || curve,
    );
  }
  return { byOrdinal: async (ease) => curves.get(ease), notes, unmatched: table.others };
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
  const curveName = [path, key].find((name) => ordinalOf(name) !== undefined);
  let curves;
  if (typeof value === "function") {
    curves = await (curveName
      ? fromTables({ [curveName]: value.bind(owner) }, "")
      : fromFunction(path, value, owner));
    if (curves !== undefined) curves.single = curveName !== undefined;
  }
  if (Object(value) === value) curves ??= await fromTables(value, path);
  if (curves !== undefined) return curves;
  throw new UsageError(
    `the export ${path} is neither a table of curves nor a function that gives a curve for an ease name or ordinal`,
  );
}

/**
 * A lookup that never works looks like any other function that dislikes its arguments. Passing over it to a
 * table would pass a port that no caller can use, so the user must say which is meant.
 * @type {(name: string, candidate: Function, owner: object) => Promise<void>}
 */
async function refuseBrokenLookup(name, candidate, owner) {
  if (members(candidate).length > 0 || /^class\b/.test(Function.prototype.toString.call(candidate))) return;
  const fault = await constantFault(candidate.bind(owner));
  if (!fault || !(PLAIN_LOOKUP_NAME.test(name) || fault.outcome instanceof ReferenceError)) return;
  throw new UsageError(
    `the function ${name} has a value for no ease; for OutQuad it gives ${fault.outcome}\n` +
      "If it is not meant to look up curves, name the table of curves as MODULE#EXPORT.",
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
    const curves = await fromFunction(name, value, exports);
    if (curves !== undefined) lookups.set(name, curves);
    else await refuseBrokenLookup(name, value, exports);
  }
  const [[, first] = [], ...rest] = lookups;
  first?.notes.push(...passedOver(rest.map(([name]) => name)));
  return first ?? fromTables(exports, "");
}
