// The ways in which libraries spell the arguments of the CSS functions, and how to tell which one is in use.
// The trials only tell the forms apart. They are loose on purpose, so that a faulty function is still checked.
import { probe } from "./probe.mjs";
import { Doubt } from "./protocol.mjs";

/**
 * @typedef {import("./css.mjs").Candidate} Candidate
 * @typedef {import("./protocol.mjs").Input} Input
 * @typedef {(t: number, before?: boolean) => any} Curve
 * @typedef {{answer: import("./protocol.mjs").Op, extras?: string[], form?: string}} Offer
 * @typedef {(candidate: Candidate, named: boolean) => Promise<Offer | string | undefined>} Reader
 *   A text is the reason why the function is left out. `named` is whether the user chose it.
 * @typedef {{output: number, percents?: number[]}} Stop
 */

/** For a solver that must be told when to stop. The browsers reach about this. */
const PRECISION = 1e-7;

const METHODS = ["solve", "ease", "easing", "evaluate", "get", "getValue", "at", "value", "transform"];

/** @type {(candidate: Candidate, args: unknown[]) => any} */
function call({ owner, value }, args) {
  const isClass = METHODS.some((key) => value.prototype?.[key]) || /^class\b/.test(String(value));
  return isClass ? new value(...args) : value.apply(owner, args);
}

/**
 * The curve that a function or a class makes of some arguments, if it makes one.
 * @type {(candidate: Candidate, args: unknown[]) => Curve | undefined}
 */
function make(candidate, args) {
  const made = call(candidate, args);
  if (typeof made === "function") return made;
  if (Object(made) !== made || Array.isArray(made)) return undefined;
  const method = METHODS.find((key) => typeof made[key] === "function");
  // WebKit's solve takes the precision that is wanted.
  if (method === "solve" && made.solve.length === 2) return (t) => made.solve(t, PRECISION);
  return method === undefined ? undefined : made[method].bind(made);
}

/** @type {(curve: Curve | undefined, input: Input) => {value: unknown[]}} */
function sampled(curve, { t, before }) {
  if (curve === undefined) throw new TypeError("it made no curve of these arguments");
  return { value: t.map((/** @type {number} */ x) => (before ? curve(x, true) : curve(x))) };
}

/**
 * Null unless a curve is made and gives numbers.
 * @type {(curve: () => Curve | undefined, t: number[], before?: boolean) => Promise<number[] | null>}
 */
async function trial(curve, t, before = false) {
  const values = await probe(() => sampled(curve(), { t, before }).value);
  return values?.every((value) => typeof value === "number") ? values : null;
}

/** @type {(values: number[] | null, wanted: number[] | null, slack?: number) => boolean} */
const near = (values, wanted, slack = 1e-4) =>
  values !== null && wanted !== null && values.every((value, i) => Math.abs(value - wanted[i]) <= slack);

/**
 * Why a function gives nothing of these arguments: no number, and no text, list or point either, which would
 * show that it has another job. That is `certain` to be a fault unless it may want other arguments.
 * @type {(candidate: Candidate, args: unknown[]) => Promise<{words: string, certain: boolean} | undefined>}
 */
async function breakdown(candidate, args) {
  const outcome = await probe(() => {
    let curve;
    try {
      curve = make(candidate, args);
      const result = curve ? curve(0.3) : call(candidate, args);
      return result === undefined && { words: "returns nothing", certain: curve !== undefined };
    } catch (error) {
      return { words: `throws ${error}`, certain: curve !== undefined || error instanceof ReferenceError };
    }
  });
  return outcome === null ? { words: "does not return", certain: true } : outcome || undefined;
}

/**
 * For a function that is either broken or not meant as CSS. It must neither pass nor fail.
 * @type {(candidate: Candidate, words: string) => Offer}
 */
const doubted = ({ path }, words) => ({
  answer() {
    throw new Doubt(
      `${path} ${words}. If it is not meant as CSS, name what to check after a #, or give --only`,
    );
  },
  form: "which it may not be meant for",
});

// A gentle curve, on which any solver converges.
const POINTS = [0.3, 0.6, 0.7, 0.9];
const TIMES = [0, 0.25, 0.5, 0.75, 1];
const VALUES = [0, 0.408, 0.6875, 0.88, 1];

/** @type {Reader} */
export async function readBezier(candidate, named) {
  const { owner, value, name } = candidate;
  const wantsPrecision = value.length === 5 && /^[^)]*(eps|precision|tolerance)/i.test(String(value));
  /** @type {Record<string, (points: number[]) => Curve | undefined>} */
  const makers = {
    "(x1, y1, x2, y2)(t)": (points) => make(candidate, wantsPrecision ? [...points, PRECISION] : points),
    "([x1, y1, x2, y2])(t)": (points) => make(candidate, [points]),
    "({x1, y1, x2, y2})(t)": ([x1, y1, x2, y2]) => make(candidate, [{ x1, y1, x2, y2 }]),
    "(x1, y1, x2, y2, t)": (points) => (t) => value.call(owner, ...points, t),
    "(t, x1, y1, x2, y2)": (points) => (t) => value.call(owner, t, ...points),
  };
  const tried = [];
  for (const [form, maker] of Object.entries(makers))
    tried.push({ form, maker, values: await trial(() => maker(POINTS), TIMES) });
  // A Bézier curve of geometry starts at its first argument, and an easing at 0.
  const first = tried[0].values;
  const [start, end] = [first?.[0] ?? NaN, first?.[4] ?? NaN];
  const isMeant = name === "bezier" && !named ? near([start, end], [0, 1], 0.05) : start !== POINTS[0];
  // A bare `bezier` that does not work may be anything.
  const broken = name !== "bezier" || named ? await breakdown(candidate, POINTS) : undefined;
  const found =
    tried.find(({ values }) => near(values, VALUES, 0.05)) ??
    ((first && isMeant) || broken?.certain ? tried[0] : undefined);
  if (found === undefined) {
    if (broken && tried.every(({ values }) => values === null)) return doubted(candidate, broken.words);
    return candidate.key === "default" ? undefined : "which makes no easing curve of x1, y1, x2 and y2";
  }
  const goesOn = near(await trial(() => found.maker(POINTS), [-0.5, 1.6]), [-1, 1.2]);
  return {
    answer: (input) => sampled(found.maker(input.points), input),
    extras: goesOn ? ["outside"] : [],
    form: `called as ${found.form}`,
  };
}

const POSITIONS = ["jump-start", "jump-end", "jump-none", "jump-both"];
const SHORT_POSITIONS = ["start", "end", "none", "both"];

/** Each has the words for POSITIONS. A library that tells two of them apart is taken to have the first `sure`. */
const DIALECTS = [
  { words: POSITIONS, sure: 4 },
  { words: ["jumpStart", "jumpEnd", "jumpNone", "jumpBoth"], sure: 4 },
  { words: SHORT_POSITIONS, sure: 2 },
  { words: [true, false], sure: 2 },
  { words: POSITIONS.map((position) => ({ position })), sure: 4 },
];

/** Inside the steps of steps(4), where only the position matters. */
const STEP_TIMES = [0.15, 0.3, 0.45, 0.55, 0.7, 0.95];

/**
 * The further arguments of `steps` for each position that it has. No position is "".
 * @type {(stairs: (...rest: unknown[]) => Promise<number[] | null>, candidate: Candidate) => Promise<Map<string, unknown[]>>}
 */
async function readPositions(stairs, candidate) {
  const steps = candidate.value;
  const unknown = await stairs("no-such-position");
  const tried = [];
  for (const dialect of DIALECTS) {
    const all = [];
    for (const word of dialect.words) all.push(await stairs(word));
    const given = all.filter((values) => values !== null);
    tried.push({ ...dialect, all, spoken: given.some((values) => !near(values, given[0])) });
  }
  const declares = /^[^(]*\([^,)]*,\s*(position|direction|jump)/.test(String(steps));
  const dialect = tried.find(({ spoken }) => spoken) ?? (declares ? tried[0] : undefined);
  if (dialect === undefined) return new Map(["", "end", "jump-end"].map((position) => [position, []]));

  /** @type {Map<string, unknown[]>} */
  const positions = new Map();
  const refusal = await breakdown(candidate, [4, "no-such-position"]);
  for (const [i, values] of dialect.all.entries()) {
    // A position that it lacks is refused at once, or breaks it just as an unknown word does.
    const broken = await breakdown(candidate, [4, dialect.words[i]]);
    const isKnown =
      values === null
        ? broken?.certain && broken.words.split(":")[0] !== (refusal?.certain && refusal.words.split(":")[0])
        : i < dialect.sure || !near(values, unknown);
    if (isKnown) positions.set(POSITIONS[i], [dialect.words[i]]);
  }
  for (const [i, word] of ["start", "end"].entries()) {
    const values = await stairs(word);
    const known = values !== null && !near(values, unknown) ? [word] : positions.get(POSITIONS[i]);
    if (known !== undefined) positions.set(word, dialect.words === POSITIONS ? known : [dialect.words[i]]);
  }
  // One that declares no default for its position need not have one.
  if (steps.length < 2 || near(await stairs(), dialect.all[1])) positions.set("", []);
  return positions;
}

/** @type {Reader} */
export async function readSteps(given, named) {
  /** @type {(count: number, ...rest: unknown[]) => Curve} */
  const timeFirst =
    (count, ...rest) =>
    (t) =>
      given.value.call(given.owner, t, count, ...rest);
  const isDirect = near(await trial(() => timeFirst(4), STEP_TIMES), [0, 0.25, 0.25, 0.5, 0.5, 0.75]);
  const candidate = isDirect ? { ...given, value: timeFirst } : given;
  /** @type {(...rest: unknown[]) => Promise<number[] | null>} */
  const stairs = (...rest) => trial(() => make(candidate, [4, ...rest]), STEP_TIMES);
  const usual = (await stairs()) ?? (await stairs("jump-end")) ?? (await stairs("end"));
  // A `step` is more often something else, such as the function of shaders.
  const isPlural = given.name.includes("steps");
  if (usual === null) {
    const broken = isPlural || named ? await breakdown(candidate, [4]) : undefined;
    if (!broken?.certain) return broken && doubted(given, broken.words);
    return {
      answer: (input) => (input.position ? undefined : sampled(make(candidate, [input.count]), input)),
    };
  }
  const climbs = usual[0] < 0.4 && usual[5] > 0.6 && usual[5] < 1.4 && new Set(usual).size < usual.length;
  const flat = "makes no staircase from 0 to 1";
  if (!climbs && !named) return isPlural ? doubted(given, flat) : `which ${flat}`;
  const positions = await readPositions(stairs, candidate);
  if (near(usual, [0, 0.25, 0.5, 0.5, 0.75, 1]) && !positions.has("jump-none") && !named)
    return "whose count is that of its jumps, as in GSAP, and not that of its steps, as in CSS";
  if (near(usual, [0, 1 / 3, 1 / 3, 2 / 3, 2 / 3, 1]) && !positions.has("jump-start") && !named)
    return "which has no positions, and whose steps include both 0 and 1, unlike those of CSS";

  /** @type {(count: number, position?: string) => Curve | undefined} */
  const maker = (count, position = "") => make(candidate, [count, ...(positions.get(position) ?? [])]);
  let goesOn = true;
  let takesFlag = false;
  for (const position of positions.keys()) {
    const curve = () => maker(4, position);
    const [below, above] = (await trial(curve, [-1.6, 2.6])) ?? [0, 0];
    goesOn &&= below < -1 && above > 2;
    const [flagged, unflagged] = [await trial(curve, [0, 0.5], true), await trial(curve, [0, 0.5])];
    takesFlag ||= flagged !== null && flagged.some((value, i) => value < (unflagged?.[i] ?? NaN));
  }
  const lacking = POSITIONS.filter((position) => !positions.has(position));
  return {
    answer: (input) =>
      positions.has(input.position ?? "") ? sampled(maker(input.count, input.position), input) : undefined,
    extras: [...(goesOn ? ["outside"] : []), ...(takesFlag ? ["before"] : [])],
    form: lacking.length > 0 ? `without ${lacking.join(", ")}` : undefined,
  };
}

/** @type {(stop: Stop) => unknown[]} */
const asText = ({ output, percents = [] }) => [
  percents.length > 0 ? [output, ...percents.map((percent) => `${percent}%`)].join(" ") : output,
];

/**
 * For a notation that has room for one percentage, a stop with two is written twice.
 * @type {(placed: (output: number, percent: number) => unknown, free?: (output: number) => unknown) => (stop: Stop) => unknown[]}
 */
const oneByOne =
  (placed, free = (output) => output) =>
  ({ output, percents = [] }) =>
    percents.length > 0 ? percents.map((percent) => placed(output, percent)) : [free(output)];

const AS_IN_CSS = '"0.5 25%"';

/** Each gives the items of the list of stops that stand for one stop. */
const NOTATIONS = {
  [AS_IN_CSS]: asText,
  "[0.5, 0.25]": oneByOne((output, percent) => [output, percent / 100]),
  "[0.5, 25]": oneByOne((output, percent) => [output, percent]),
  "[0.25, 0.5]": oneByOne((output, percent) => [percent / 100, output]),
  '[0.5, "25%"]': oneByOne((output, percent) => [output, `${percent}%`]),
  "{output: 0.5, input: 0.25}": oneByOne(
    (output, percent) => ({ output, input: percent / 100 }),
    (output) => ({ output }),
  ),
};

/** @type {Record<string, (items: unknown[]) => unknown[]>} */
const LISTS = {
  "(...stops)": (items) => items,
  "([stops])": (items) => [items],
  '("stops")': (items) => [items.join(", ")],
};

/**
 * A plain Linear gives a number, so a `linear` that makes a function of stops is no curve of a table.
 * @type {(candidate: Candidate, bends: boolean) => Promise<Offer | undefined>}
 */
async function readBrokenLinear(candidate, bends) {
  if ((await probe(() => typeof call(candidate, [0.3]))) === "number") return undefined;
  if (bends) return doubted(candidate, "makes a curve of the stops 0, 0.8 and 1 that does not follow them");
  const outcomes = [];
  for (const spread of Object.values(LISTS)) {
    const args = spread([0, 0.8, 1]);
    const [value] = (await trial(() => make(candidate, args), [0.3])) ?? [];
    if (Number.isFinite(value)) return undefined;
    const gives = value === undefined ? undefined : { words: `gives ${value}`, certain: true };
    outcomes.push(gives ?? (await breakdown(candidate, args)));
  }
  const broken = outcomes.find((outcome) => outcome?.certain);
  return broken && outcomes.every(Boolean)
    ? doubted(candidate, `is given the stops 0, 0.8 and 1, and ${broken.words}`)
    : undefined;
}

/** @type {Reader} */
export async function readLinear(candidate) {
  const even = [{ output: 0 }, { output: 0.8 }, { output: 1 }];
  const placed = [{ output: 0 }, { output: 0.8, percents: [25] }, { output: 1 }];
  const tried = [];
  for (const [list, spread] of Object.entries(LISTS)) {
    for (const [notation, write] of Object.entries(NOTATIONS)) {
      const maker = (/** @type {Stop[]} */ stops) => make(candidate, spread(stops.flatMap(write)));
      const plain = await trial(() => maker(even), [0.24, 0.49]);
      // A plain Linear would give its time, and any maker of lines gives more.
      if (plain === null || !plain.every(Number.isFinite) || near(plain, [0.24, 0.49])) continue;
      const values = await trial(() => maker(placed), [0.24]);
      const crashes = (await breakdown(candidate, spread(placed.flatMap(write))))?.words.includes(
        "ReferenceError",
      );
      const reads = crashes || (values !== null && Number.isFinite(values[0]));
      const fits = near(plain, [0.384, 0.784], 0.1);
      tried.push({ list, notation, maker, fits, reads, values, places: near(values, [0.77], 0.1) });
    }
  }
  const fitting = tried.filter(({ fits }) => fits);
  // CSS's own notation cannot mean anything else, so a function that takes it is held to it.
  const placing =
    fitting.find(({ places }) => places) ??
    fitting.find(({ notation, reads }) => notation === AS_IN_CSS && reads);
  const found = placing ?? fitting[0];
  if (found === undefined) return readBrokenLinear(candidate, tried.length > 0);
  const { list, notation, maker } = found;
  // One that has only numbers makes NaN of a percentage too, but has no word of them in its source.
  const hasPercents = /["'`/]%|%["'`/]/.test(String(candidate.value));
  const misread = fitting.find((each) => each.list === list && (each.reads || (hasPercents && each.values)));
  const form = `called as ${list}(t), ${placing ? `with stops like ${notation}` : "without percentages"}`;
  return {
    answer(input) {
      if (placing || input.stops.every((/** @type {Stop} */ stop) => !stop.percents?.length))
        return sampled(maker(input.stops), input);
      return (
        misread &&
        doubted(candidate, `takes stops like ${misread.notation}, but not as CSS does`).answer(input)
      );
    },
    extras: near(await trial(() => maker(even), [-0.5, 1.5]), [-0.8, 1.2]) ? ["outside"] : [],
    form,
  };
}

/** A plain text of each kind, by how the texts of that kind start. A parser may lack a kind. */
const TEXTS = {
  "cubic-bezier(": `cubic-bezier(${POINTS.join(", ")})`,
  "steps(": "steps(4, end)",
  "linear(": "linear(0, 0.8, 1)",
  "step-": "step-end",
  ease: "ease-in",
};

/** @type {Reader} */
export async function readParser(candidate) {
  /** @type {(text: string) => Curve | undefined} */
  const parse = (text) => {
    try {
      return make(candidate, [text]);
    } catch {
      return undefined; // That is how many parsers refuse.
    }
  };
  if (!near(await trial(() => parse(TEXTS["cubic-bezier("]), TIMES), VALUES, 0.05)) return undefined;
  // A parser that falls back to some curve does not say whether it has.
  const fallback = await trial(() => parse("no-such-easing"), STEP_TIMES);
  /** @type {string[]} */
  const lacking = [];
  for (const [start, text] of Object.entries(TEXTS)) {
    const values = await trial(() => parse(text), STEP_TIMES);
    if (values === null || near(values, fallback)) lacking.push(start);
  }
  return {
    answer: async (input) => {
      const bare = input.text.toLowerCase().replace(/\/\*.*?\*\/|\s/gs, "");
      if (lacking.some((start) => bare.startsWith(start))) return undefined;
      const curve = parse(input.text);
      if (fallback !== null && near(await trial(() => curve, STEP_TIMES), fallback)) return undefined;
      return curve === undefined ? { valid: false } : { valid: true, ...sampled(curve, input) };
    },
    form: lacking.length > 0 ? `without the texts that start with ${lacking.join(" or ")}` : undefined,
  };
}

/** The values of the keywords' curves at TIMES. Many libraries give these names to other curves. */
const BEZIER_KEYWORDS = new Map([
  ["ease", [0, 0.4085, 0.8024, 0.9605, 1]],
  ["easein", [0, 0.0935, 0.3154, 0.6219, 1]],
  ["easeout", [0, 0.3781, 0.6846, 0.9065, 1]],
  ["easeinout", [0, 0.1292, 0.5, 0.8708, 1]],
]);

/**
 * If at least half of the curves with a keyword's name are CSS's, they are all meant to be.
 * @param {Candidate[]} candidates
 * @param {boolean} hasMakers Whether the module has other functions of CSS.
 * @returns {Promise<(Offer & {curves: Candidate[]}) | undefined>}
 */
export async function readKeywords(candidates, hasMakers) {
  const tried = [];
  for (const candidate of candidates) {
    const { owner, value, name } = candidate;
    if (!BEZIER_KEYWORDS.has(name) && !["linear", "stepstart", "stepend"].includes(name)) continue;
    const values = await trial(() => value.bind(owner), TIMES);
    if (values !== null)
      tried.push({ candidate, fits: near(values, BEZIER_KEYWORDS.get(name) ?? null, 0.003) });
  }
  /** @type {Map<string, Candidate>} */
  const curves = new Map();
  for (const { candidate, fits } of tried) {
    const beside = tried.filter(
      ({ candidate: { owner, name } }) => owner === candidate.owner && BEZIER_KEYWORDS.has(name),
    );
    const fitting = beside.filter((each) => each.fits).length;
    const isMeant = BEZIER_KEYWORDS.has(candidate.name)
      ? fits || 2 * fitting >= beside.length
      : hasMakers || fitting > 0;
    if (isMeant && !curves.has(candidate.name)) curves.set(candidate.name, candidate);
  }
  if (curves.size === 0) return undefined;
  return {
    curves: [...curves.values()],
    answer: (input) => {
      const curve = curves.get(input.keyword.replaceAll("-", ""));
      return curve && sampled(curve.value.bind(curve.owner), input);
    },
  };
}
