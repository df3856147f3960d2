// Finds the functions that a module offers as CSS easing, and answers the css ops with them.
// A name alone does not say that one is meant as CSS, so each is first tried on a few plain arguments.
import { readBezier, readKeywords, readLinear, readParser, readSteps } from "./css-forms.mjs";
import { members } from "./table.mjs";

/**
 * @typedef {import("./protocol.mjs").Port} Port
 * @typedef {import("./css-forms.mjs").Offer} Offer
 * @typedef {{owner: Record<string, any>, key: string, path: string, name: string, value: any}} Candidate
 */

/** Only functions with such a name are tried unasked. Case and separators are left out of a name. */
const MAKERS = [
  {
    op: "css.cubic_bezier",
    name: /^(create|make|get|from)?(css)?(cubic|unit|easing|ease)?bezier(curve|easing|ease|timing)?(function|fn)?$|^keyspline$/,
    read: readBezier,
  },
  {
    op: "css.steps",
    name: /^(create|make|get)?(css)?(steps|step|stepped|easesteps)(easing|ease|timing)?(function|fn)?$/,
    read: readSteps,
  },
  {
    op: "css.linear",
    name: /^(create|make|get)?(css)?(piecewise)?linear(easing|ease|stops|points|timing)?(function|fn)?$/,
    read: readLinear,
  },
  {
    op: "css.parse",
    name: /^(parse|from|resolve)(css)?(easing|ease|timing)?(function|string)?$|^(css(easing|ease|timing)|timing)(function)?$|^easingfrom(css|string)$/,
    read: readParser,
  },
];

const HOLDER_NAME = /^default$|^module\.exports$|eas(e|ing)|timing|css|curves/i;
const TABLE_NAME = /sine|quad|cubic(?!bezier)|quart|quint|expo|circ|elastic|back(in|out|$)|bounce/;

/** @type {(name: string) => string} */
const plain = (name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * Whether an object has curves such as Penner's, as functions or in groups.
 * @type {(owner: object) => boolean}
 */
const holdsTable = (owner) =>
  members(owner).some(
    ([key, value]) =>
      TABLE_NAME.test(plain(key)) ||
      (/^(ease)?(in|out|inout)$/.test(plain(key)) && typeof value !== "function"),
  );

/**
 * Beside a table of Penner's curves, `linear` is one of them.
 * @type {(candidate: Candidate) => boolean}
 */
const isOutsideTable = ({ name, owner }) => name !== "linear" || !holdsTable(owner);

/**
 * The functions of an object. A default export goes by its own name and by its module's.
 * @type {(owner: Record<string, any>, prefix: string, module: string) => Candidate[]}
 */
const functionsOf = (owner, prefix, module) =>
  members(owner).flatMap(([key, value]) => {
    if (typeof value !== "function") return [];
    const file = /([^/]+?)(\/index)?(\.\w+)?\/?$/.exec(module)?.[1] ?? "";
    const names = key === "default" ? [value.name, file, ...(value.length === 4 ? ["bezier"] : [])] : [key];
    return names.map((name) => ({ owner, key, path: prefix + key, name: plain(String(name)), value }));
  });

/** @type {(port: Port, op: string, paths: string, offer: Offer) => void} */
function offerOp(port, op, paths, { answer, extras = [], form }) {
  port.ops.set(op, answer);
  port.extras[op] = extras;
  port.notes.push(`matched: ${paths}, for ${op}${form ? `, ${form}` : ""}`);
}

/**
 * Offers the ops, and returns the functions that answer them.
 * @type {(port: Port, candidates: Candidate[], named: boolean) => Promise<Candidate[]>}
 */
async function offerOps(port, candidates, named) {
  /** @type {Candidate[]} */
  const taken = [];
  for (const { op, name, read } of MAKERS) {
    for (const candidate of candidates.filter((each) => name.test(each.name))) {
      const offer = await read(candidate, named);
      if (typeof offer === "string") port.notes.push(`left out: ${candidate.path}, ${offer}`);
      if (typeof offer !== "object") continue;
      offerOp(port, op, candidate.path, offer);
      taken.push(candidate);
      break;
    }
  }
  const rest = candidates.filter(({ value }) => !taken.some((each) => each.value === value));
  const keywords = await readKeywords(rest.filter(isOutsideTable), taken.length > 0);
  if (keywords === undefined) return taken;
  offerOp(port, "css.keyword", keywords.curves.map(({ path }) => path).join(", "), keywords);
  return [...taken, ...keywords.curves];
}

/**
 * Adds the css ops that a module answers, from its exports or from an object such as `Easing` among them.
 * @param {Port} port
 * @param {Record<string, any>} exports
 * @param {string} module
 * @returns {Promise<Record<string, any>>} The exports that are left for other jobs.
 */
export async function addCss(port, exports, module) {
  const holders = members(exports).filter(([key]) => HOLDER_NAME.test(key));
  const candidates = [
    ...functionsOf(exports, "", module),
    ...holders.flatMap(([key, holder]) => functionsOf(holder, `${key}.`, module)),
  ];
  const taken = await offerOps(port, candidates, false);
  // A `linear` with no other curve beside it would be taken for a table that lacks them. One in a table
  // stays there, since it may make the plain curve when it is given no stops.
  const spent = new Set(taken.filter(isOutsideTable).map(({ value }) => value));
  /** @type {(holder: any) => boolean} */
  const isSpent = (holder) =>
    holders.some(([, each]) => each === holder) && spent.has(holder.linear) && !holdsTable(holder);
  return Object.fromEntries(
    Object.entries(exports).filter(([, value]) => !spent.has(value) && !isSpent(value)),
  );
}

/**
 * The same for the export that the user named.
 * @type {(port: Port, owner: object, path: string, value: any, module: string) => Promise<boolean>}
 * Whether it holds nothing but CSS easing.
 */
export async function addNamedCss(port, owner, path, value, module) {
  const key = path.slice(path.lastIndexOf(".") + 1);
  const itself = functionsOf({ [key]: value }, path.slice(0, -key.length), module);
  const candidates = [
    ...itself.map((candidate) => ({ ...candidate, owner })),
    ...(Object(value) === value ? functionsOf(value, `${path}.`, module) : []),
  ];
  const taken = await offerOps(port, candidates, candidates.length === itself.length);
  return taken.length > 0 && !holdsTable(value);
}
