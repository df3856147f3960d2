// Finds a port's tweens among its exports, and which features of dotween.script they have.
import { TOLD } from "./host.mjs";
import { UsageError } from "./protocol.mjs";
import { answerScript, call, CLOCKS, MAKERS, memberOf, methodOf } from "./script.mjs";

/** @typedef {import("./script.mjs").Engine} Engine */

const QUERIES = ["IsActive", "IsPlaying", "IsComplete", "CompletedLoops", "Elapsed"];

/** The methods of a tween that show a feature. */
const OF_A_TWEEN = {
  tween: [],
  ease: ["SetEase"],
  auto_kill: ["SetAutoKill"],
  delay: ["SetDelay"],
  loops: ["SetLoops"],
  relative: ["SetRelative"],
  from: ["From"],
  speed_based: ["SetSpeedBased"],
  inverted: ["SetInverted"],
  shared_variable: [],
  on_complete: ["OnComplete"],
  on_start: ["OnStart"],
  on_update: ["OnUpdate"],
  on_step_complete: ["OnStepComplete"],
  on_play: ["OnPlay"],
  on_kill: ["OnKill"],
  kill: ["Kill"],
  complete: ["Complete"],
  pause: ["Pause", "Play"],
  on_pause: ["OnPause"],
  restart: ["Restart"],
  rewind: ["Rewind"],
  on_rewind: ["OnRewind"],
  goto: ["Goto"],
  backwards: ["PlayBackwards", "PlayForward"],
  callback_control: ["OnComplete"],
};

const OF_A_SEQUENCE = {
  sequence: ["Append"],
  join: ["Join"],
  insert: ["Insert"],
  prepend: ["Prepend"],
  interval: ["AppendInterval", "PrependInterval"],
  sequence_callback: ["AppendCallback", "PrependCallback", "InsertCallback"],
  sequence_delay: ["SetDelay"],
  sequence_loops: ["SetLoops"],
  sequence_ease: ["SetEase"],
  nested: ["Append"],
};

const OF_THE_ENGINE = {
  int: [MAKERS.int],
  vector2: [MAKERS.Vector2],
  vector3: [MAKERS.Vector3],
  color: [MAKERS.Color],
  rotation: [MAKERS.Quaternion],
  punch: ["Punch"],
  own_shake: ["Shake"],
};

const FEATURES = new Set([
  ...[OF_A_TWEEN, OF_A_SEQUENCE, OF_THE_ENGINE].flatMap((table) => Object.keys(table)),
  ...QUERIES,
  ...`yoyo incremental time_scale ease_shape from_value from_later snapping axis alpha beyond_360
    sequence_delay_once complete_callbacks sequence_reentry shake shake_vector shake_harmonic
    own_shake_vector`.split(/\s+/),
]);

/**
 * A feature that is half there is a slip as a rule, so it gets a note.
 * @type {(owner: unknown, table: Record<string, string[]>, notes: string[]) => string[]}
 */
const shownBy = (owner, table, notes) =>
  Object.keys(table).filter((feature) => {
    const missing = table[feature].filter((name) => !methodOf(owner, name));
    if (missing.length > 0 && missing.length < table[feature].length)
      notes.push(`left out: ${feature}, which also needs ${missing.join(" and ")}`);
    return missing.length === 0;
  });

/** @type {(root: unknown, notes: string[]) => string[]} */
function sequenceFeatures(root, notes) {
  if (!methodOf(root, "Sequence")) return [];
  const sequence = call(root, "Sequence");
  if (methodOf(sequence, "Append")) return shownBy(sequence, OF_A_SEQUENCE, notes);
  notes.push("left out: Sequences, which also need Append");
  return [];
}

/** @type {(owner: unknown, clocks: string[]) => boolean} */
const isEngine = (owner, clocks) => !!methodOf(owner, "To") && clocks.some((name) => methodOf(owner, name));

/**
 * A class may have its methods as fields, which only an object shows.
 * @type {(candidate: any) => unknown}
 */
function instanceOf(candidate) {
  try {
    return /^class\b/.test(Function.prototype.toString.call(candidate)) ? new candidate() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Many libraries have a `to` and an `update` that mean something else. So those count only in an export that
 * is called DOTween, or that the user has named.
 * @param {Record<string, any>} exports
 * @param {[object, string, unknown] | undefined} chosen
 * @param {string[]} namedClocks What may be the clock of such an export.
 * @returns {[string, () => any] | undefined}
 */
function findEngine(exports, chosen, namedClocks) {
  /** @type {[string, any][]} */
  const candidates = chosen
    ? [[chosen[1], chosen[2]]]
    : [...Object.entries(exports), ["the exports", exports]];
  for (const [name, value] of candidates) {
    const isNamed = chosen !== undefined || /^dotween$/i.test(name);
    const clocks = isNamed ? namedClocks : ["ManualUpdate"];
    if (isEngine(value, clocks)) return [name, () => value];
    if (typeof value !== "function") continue;
    if (isEngine(value.prototype, clocks) || (isNamed && isEngine(instanceOf(value), clocks)))
      return [name, () => new value()];
  }
  return undefined;
}

/**
 * A function ignores arguments that it does not know, so a feature that is only a further argument must be
 * stated.
 * @type {(engine: Engine, notes: string[]) => string[]}
 */
function detectedFeatures({ open, exports }, notes) {
  const root = open();
  const ignore = () => {};
  const tween = call(root, "To", () => 0, ignore, 1, 1);
  const loopTypes = memberOf(exports, "LoopType") ?? memberOf(root, "LoopType");
  const has = (/** @type {unknown} */ owner, /** @type {string} */ name) =>
    memberOf(owner, name) !== undefined;
  return [
    ...shownBy(tween, OF_A_TWEEN, notes),
    ...["yoyo", "incremental"].filter((type) => methodOf(tween, "SetLoops") && has(loopTypes, type)),
    ...(has(tween, "timeScale") ? ["time_scale"] : []),
    ...shownBy(root, OF_THE_ENGINE, notes),
    ...sequenceFeatures(root, notes),
    ...QUERIES.filter((query) => has(tween, query)),
  ];
}

/** @type {(engine: Engine, name: string, notes: string[]) => string[]} */
function featuresOf(engine, name, notes) {
  const stated = memberOf(engine.open(), "features") ?? {};
  if (Array.isArray(stated)) return [...new Set(["tween", ...stated])];
  if (typeof stated !== "object")
    throw new UsageError(`${name}.features must be an array, or an object such as { yoyo: true }`);
  const all = new Set([...detectedFeatures(engine, notes), ...Object.keys(stated)]);
  // easecheck tells of an unknown name that is announced, but never hears of one that is taken away.
  for (const feature of Object.keys(stated).filter((each) => !stated[each] && !FEATURES.has(each)))
    notes.push(`${name}.features names "${feature}", which is no feature of dotween.script`);
  return [...all].filter((feature) => stated[feature] ?? true);
}

/**
 * Tells of an engine that lacks only its clock. That is an error if nothing else might be checked.
 * @type {(port: import("./protocol.mjs").Port, exports: Record<string, any>, chosen?: [object, string, unknown]) => void}
 */
function missClock(port, exports, chosen) {
  const [name, open] = findEngine(exports, chosen, ["To"]) ?? [];
  if (name === undefined || (methodOf(open?.(), "To")?.length ?? 0) < 4) return;
  const lack = 'has "to" but no clock. Call that manualUpdate, update, tick or advance';
  const ops = Object.values(TOLD.exports).flat();
  const mayAnswerOps = ops.some((op) => methodOf(exports, op.replace(/[._]/g, "")));
  if (port.ops.size === 0 && (chosen || !mayAnswerOps)) throw new UsageError(`${name} ${lack}`);
  port.notes.push(`left out: ${name}, which ${lack}`);
}

/**
 * Offers dotween.script if the module has tweens, and says whether it has.
 * @param {import("./protocol.mjs").Port} port
 * @param {Record<string, any>} exports
 * @param {[object, string, unknown]} [chosen] The export that the user named, with its owner and its path.
 */
export function addScripts(port, exports, chosen) {
  const [name, open] = findEngine(exports, chosen, CLOCKS) ?? [];
  if (name === undefined || open === undefined) {
    missClock(port, exports, chosen);
    return false;
  }
  if ((methodOf(open(), "To")?.length ?? 0) < 3) {
    port.notes.push(`left out: ${name}, which would run scripts if its "to" took (get, set, end, duration)`);
    return false;
  }
  const curve = port.ops.get("dotween.curve") ?? (() => true);
  /** @type {Engine} */
  const engine = { open, exports, lacks: async (ease) => !(await curve({ ease, t: [] })) };
  const features = featuresOf(engine, name, port.notes);
  port.ops.set("dotween.script", (input) => answerScript(engine, input));
  port.extras["dotween.script"] = features;
  port.notes.push(`matched: ${name}, for dotween.script, with ${features.join(", ")}`);
  return true;
}
