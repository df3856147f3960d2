// Turns a module's exports into the ops of the protocol.
import { existsSync } from "node:fs";

import { defaultShape, findConvention, sample } from "./calling.mjs";
import { addCss, addNamedCss } from "./css.mjs";
import { listed, moduleCurves, namedCurves } from "./curves.mjs";
import { addScripts } from "./engine.mjs";
import { TOLD } from "./host.mjs";
import { load } from "./load.mjs";
import { readLookup } from "./lookup.mjs";
import { addOptionalArguments } from "./optional.mjs";
import { probe } from "./probe.mjs";
import { UsageError } from "./protocol.mjs";
import { NAMES, ordinalOf } from "./spelling.mjs";
import { members } from "./table.mjs";

/**
 * @typedef {import("./protocol.mjs").Port} Port
 * @typedef {import("./calling.mjs").Curve} Curve
 * @typedef {import("./curves.mjs").Curves} Curves
 */

const LINEAR = NAMES.indexOf("Linear");

/** Exports that answer an op themselves: each takes its "in" and gives its "out". */
const OP_EXPORTS = new Map(
  Object.values(TOLD.exports)
    .flat()
    .map((op) => [op.replace(/[._](.)/g, (_, letter) => letter.toUpperCase()), op]),
);

/**
 * @param {string} target MODULE or MODULE#EXPORT. A file's own name may hold a "#".
 * @returns {Promise<Port>}
 */
export async function openPort(target) {
  const [, module = target, path] = (!existsSync(target) && /^(.+)#([^#/]+)$/s.exec(target)) || [];
  return portOf(await load(module), module, path);
}

/**
 * @param {Record<string, any>} namespace What a module exports.
 * @param {string} module Its name.
 * @param {string} [path] Of the export that the user chose.
 * @returns {Promise<Port>}
 */
export async function portOf(namespace, module, path) {
  const exports = flatten(namespace);
  /** @type {Port} */
  const port = {
    name: `Node.js ${process.versions.node}`,
    ops: new Map(),
    extras: {},
    notes: [],
    unmatched: [],
  };

  const taken = new Set(["parseEase", ...OP_EXPORTS.keys()].map((name) => exports[name]));
  const chosen = path ? follow(exports, path, module) : undefined;
  if (chosen && (await addNamedCss(port, ...chosen, module))) return port;
  if (chosen && addScripts(port, exports, chosen)) return port;
  const curves = await (chosen
    ? namedCurves(...chosen)
    : moduleCurves(await addCss(port, exports, module), taken));
  const parse = await readParser(exports.parseEase, port);
  if (curves !== undefined) await addCurves(port, curves, parse);
  const others = members(exports).filter(([name, value]) => typeof value === "function" && !ordinalOf(name));
  port.unmatched = [...new Set([...(curves?.unmatched ?? []), ...others.map(([name]) => name)])];
  port.single_curve = curves?.single;
  if (!chosen) addScripts(port, exports);
  addOpExports(port, exports, path);
  if (port.ops.size > 0) return port;
  throw new UsageError(
    `found no easing curves in ${module}. Name a table or a lookup function as ${module}#EXPORT. ` +
      `It exports: ${listed(Object.keys(exports)) || "nothing"}` +
      port.notes.map((note) => `\n${note}`).join(""),
  );
}

/**
 * CommonJS puts its exports under `default`.
 * @type {(namespace: Record<string, any>) => Record<string, any>}
 */
function flatten(namespace) {
  const inner = namespace.default;
  const named = Object(inner) === inner && !Array.isArray(inner) ? inner : {};
  return {
    ...named,
    ...namespace,
    ...(named.__esModule && "default" in named ? { default: named.default } : {}),
  };
}

/** @type {(exports: object, path: string, module: string) => [object, string, unknown]} */
function follow(exports, path, module) {
  let owner = exports;
  /** @type {any} */
  let value = exports;
  for (const key of path.split(".")) {
    owner = value;
    value = value[key];
    if (value === undefined || value === null) {
      throw new UsageError(
        `${module} has no export ${path}. There are: ${listed(Object.keys(owner)) || "none"}`,
      );
    }
  }
  return [owner, path, value];
}

/**
 * Offers dotween.parse if the module exports `parseEase(text)`, and returns its reading of a text.
 * @param {any} parseEase
 * @param {Port} port
 * @returns {Promise<((text: string) => Promise<number>) | undefined>}
 */
async function readParser(parseEase, port) {
  if (typeof parseEase !== "function") return undefined;
  /** @type {(text: string) => Promise<any>} */
  const attempt = async (text) => {
    try {
      return (await parseEase(text)) ?? undefined;
    } catch {
      return undefined; // Enum.Parse also throws.
    }
  };
  // One that gives nothing for any text is a broken parser, and fails. One that gives curves has another job.
  const example = (await probe(() => attempt("OutQuad"))) ?? (await readLookup(parseEase)) ?? 0;
  if (typeof example !== "number") {
    port.notes.push("left out: parseEase, which would answer dotween.parse if it gave an ordinal");
    return undefined;
  }
  // A parser that falls back by itself does not say whether it has.
  const fallback = await probe(() => attempt("NoSuchEase"));
  port.ops.set("dotween.parse", async ({ text }) => {
    const ease = await attempt(text);
    if (ease !== undefined && ease === fallback && ease === LINEAR) return undefined;
    return { ease: ease ?? LINEAR, parsed: ease !== undefined };
  });
  port.notes.push("matched: parseEase, for dotween.parse");
  return async (text) => (await attempt(text)) ?? LINEAR;
}

/** @type {(port: Port, curves: Curves, parse?: (text: string) => Promise<number>) => Promise<void>} */
async function addCurves(port, { byOrdinal, byText, notes }, parse) {
  /** @type {[number, Curve][]} */
  const present = [];
  const missing = [];
  for (const [ease, name] of NAMES.entries()) {
    // A lookup that throws here fails when the curve is checked.
    const curve = await probe(() => byOrdinal(ease));
    if (curve) present.push([ease, curve]);
    if (curve === undefined && ease > 0) missing.push(name);
  }
  const { signature, takesShape, bind, ranged } = await findConvention(present);
  port.notes.unshift(...notes, `curves are called as ${signature}`);
  if (missing.length > 0) port.notes.push(`not checked, because the port lacks them: ${listed(missing)}`);

  /** @type {(curve: Curve | undefined, shape: any, t: number[]) => Promise<object | undefined>} */
  const values = async (curve, shape, t) => curve && { value: await sample(bind(curve, shape), t) };
  /** @type {(input: import("./protocol.mjs").Input) => Promise<object | undefined>} */
  const byDefault = async ({ t, ...which }) => {
    const curve = await port.curve?.(which);
    return curve && { value: await sample(curve, t) };
  };

  port.ops.set("dotween.curve", byDefault);
  port.curve = async ({ ease, ...settings }) => {
    const curve = await byOrdinal(ease);
    return curve && bind(curve, { ...defaultShape(ease), ...settings });
  };
  if (!takesShape) await addOptionalArguments(port, present, ranged);
  if (takesShape) {
    // The default amplitude is then ours to give, and that of Elastic depends on the reference.
    port.extras["dotween.curve"] = ["amplitude"];
    port.ops.set("dotween.evaluate", async (input) => values(await byOrdinal(input.ease), input, input.t));
  } else if (ranged) {
    port.extras["dotween.evaluate"] = ["start", "end"];
    port.ops.set("dotween.evaluate", async ({ ease, start, end, duration, amplitude, period, t }) => {
      // These curves have no amplitude or period, and dotween.curve checks them from 0 to 1.
      const applies =
        start !== undefined &&
        end !== undefined &&
        amplitude === defaultShape(ease).amplitude &&
        period === 0;
      const curve = applies ? await byOrdinal(ease) : undefined;
      return curve && { value: await sample(ranged(curve, start, end - start, duration), t) };
    });
  }
  if (byText) {
    port.ops.set("dotween.named_curve", async ({ text, t }) =>
      values(await byText(text), defaultShape(text), t),
    );
    port.notes.push("it knows DOTween's names, so dotween.named_curve checks how it reads any text");
  } else if (parse) {
    port.ops.set("dotween.named_curve", async ({ text, t }) => byDefault({ ease: await parse(text), t }));
  }
}

/** @type {(port: Port, exports: Record<string, any>, path?: string) => void} */
function addOpExports(port, exports, path) {
  for (const [name, op] of OP_EXPORTS) {
    const answer = exports[name];
    if (!(name in exports) || name === path) continue;
    if (typeof answer !== "function")
      throw new UsageError(`the export ${name} is ${typeof answer}, not a function`);
    if (answer.length > 1) {
      port.notes.push(`left out: ${name}, which would answer ${op} if it took that op's input as one object`);
      continue;
    }
    port.ops.set(op, answer);
    port.extras[op] = answer.extras ?? [];
    port.notes.push(`matched: ${name}, for ${op}`);
  }
}
