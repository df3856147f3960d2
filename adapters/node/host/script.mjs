// Runs a script of dotween.script (docs/scripts.md) on a port's tweens.
import { ordinalOf } from "./spelling.mjs";

/**
 * @typedef {object} Engine
 * @property {() => any} open Gives the owner of `to` and the clock; a new one, if the port exports a class.
 * @property {Record<string, any>} exports
 * @property {(ease: number) => Promise<boolean>} lacks Whether the port's own curves lack this one.
 * @typedef {[string, ...any[]]} Call
 * @typedef {[string, ...Call[]]} Command
 */

export const CLOCKS = ["ManualUpdate", "Update", "Tick", "Advance"];

/** JavaScript has no overloads, so each type may have a method of its own in place of To. */
export const MAKERS = {
  float: "To",
  int: "ToInt",
  Vector2: "ToVector2",
  Vector3: "ToVector3",
  Color: "ToColor",
  Quaternion: "ToRotation",
};

/** @type {Record<string, string>} */
const COMPONENTS = { Vector2: "xy", Vector3: "xyz", Color: "rgba", Quaternion: "xyz" };

/** @type {Record<string, string>} The enum of each method that takes one. */
const ENUMS = { SetLoops: "LoopType", SetOptions: "AxisConstraint", Shake: "ShakeRandomnessMode" };

/** @type {(name: string) => string} */
const essence = (name) => name.replace(/(?<=.)_/g, "").toLowerCase();

/** @type {WeakMap<object, Map<string, string[]>>} */
const spellings = new WeakMap();

/**
 * The keys of an object and of its prototypes that spell a name, in any letter case.
 * @type {(owner: any, name: string) => string[]}
 */
function keysOf(owner, name) {
  if (Object(owner) !== owner || owner === Object.prototype || owner === Function.prototype) return [];
  let own = spellings.get(owner);
  if (own === undefined) {
    spellings.set(owner, (own = new Map()));
    for (const key of Object.getOwnPropertyNames(owner))
      own.set(essence(key), [...(own.get(essence(key)) ?? []), key]);
  }
  return [...(own.get(name.toLowerCase()) ?? []), ...keysOf(Object.getPrototypeOf(owner), name)];
}

/**
 * The nearest key may be a field such as `onComplete`, which holds what the method `OnComplete` was given.
 * @type {(owner: any, name: string) => string | undefined}
 */
const methodKey = (owner, name) =>
  keysOf(owner, name)
    .filter((key) => typeof owner[key] === "function")
    .pop();

/** @type {(owner: any, name: string) => Function | undefined} */
export function methodOf(owner, name) {
  const key = methodKey(owner, name);
  return key === undefined ? undefined : owner[key].bind(owner);
}

/** @type {(owner: any, name: string) => any} */
export const memberOf = (owner, name) =>
  methodOf(owner, name) ?? keysOf(owner, name).map((key) => owner[key])[0];

/** What a method of the port threw, with that method's name. */
class Thrown extends Error {
  toString() {
    return this.message;
  }
}

/** @type {(owner: any, name: string, ...args: unknown[]) => any} */
export function call(owner, name, ...args) {
  const key = methodKey(owner, name);
  if (key === undefined) throw new Thrown(`it has no method ${name}, in any letter case`);
  const blame = (/** @type {unknown} */ error) => {
    // A callback may call a second method from inside the first.
    throw error instanceof Thrown ? error : new Thrown(`${key}() threw ${String(error)}`);
  };
  try {
    const result = owner[key](...args);
    return CLOCKS.includes(name) && result instanceof Promise ? result.catch(blame) : result;
  } catch (error) {
    return blame(error);
  }
}

/** As Unity's eulerAngles gives it. */
const inOneTurn = (/** @type {number} */ angle) => angle - 360 * Math.floor(angle / 360);

class Run {
  /** @type {Map<string, {type: keyof typeof MAKERS, value: any}>} */
  variables = new Map();
  /** @type {Map<string, any>} */
  tweens = new Map();
  /** @type {Set<string>} The tweens that are in no Sequence. */
  roots = new Set();
  /** @type {Map<string, unknown>} What stands for each ease in this port. */
  eases = new Map();
  /** @type {string[]} */
  log = [];
  isOver = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.root = engine.open();
  }

  /** @param {string} name Of an enum or a class. */
  exported(name) {
    const owner = [this.engine.exports, this.root].find((each) => keysOf(each, name).length > 0);
    return owner?.[keysOf(owner, name)[0]];
  }

  /** @param {string} name @returns {Promise<boolean>} Whether the port has this ease. */
  async learnEase(name) {
    const ease = ordinalOf(name) ?? 0;
    const table = this.exported("Ease") ?? this.exported("EaseType");
    const keys =
      Object(table) === table ? Object.keys(table).filter((key) => ordinalOf(key) !== undefined) : [];
    const key = keys.find((each) => ordinalOf(each) === ease);
    this.eases.set(name, key === undefined ? name : table[key]);
    return keys.length > 0 ? key !== undefined : !(await this.engine.lacks(ease));
  }

  /** @param {string} type @param {any} value A number, or an array of components. */
  toPort(type, value) {
    if (!Array.isArray(value)) return value;
    const Type = this.exported(type === "Quaternion" ? "Vector3" : type);
    if (typeof Type === "function") return new Type(...value);
    return Object.fromEntries(value.map((number, i) => [COMPONENTS[type][i], number]));
  }

  /** @param {string} name */
  read(name) {
    const { type, value } = this.variables.get(name) ?? {};
    return type === "Quaternion" ? value.map(inOneTurn) : value;
  }

  /** @param {{log: string, once?: Command[]}} given */
  callback({ log, once = [] }) {
    return () => {
      const commands = this.isOver ? [] : once;
      once = [];
      this.log.push(log);
      for (const command of commands) this.run(command);
    };
  }

  /** @param {string} method @param {any} given @param {string} type Of the tween's variable. */
  argument(method, given, type) {
    if (Array.isArray(given)) return this.toPort(type, given);
    if (typeof given === "object") return this.callback(given);
    if (typeof given !== "string") return given;
    if (method === "SetEase") return this.eases.get(given);
    if (method in ENUMS) return memberOf(this.exported(ENUMS[method]), given) ?? given;
    this.roots.delete(given);
    return this.tweens.get(given);
  }

  /** @param {Call} first */
  make([method, name, ...args]) {
    const variable = this.variables.get(name);
    if (variable === undefined) return call(this.root, method);
    const { type } = variable;
    const get = () => this.toPort(type, this.read(name));
    const set = (/** @type {any} */ value) => {
      variable.value = type in COMPONENTS ? Array.from(COMPONENTS[type], (key) => value[key]) : value;
    };
    const maker = method === "To" && methodOf(this.root, MAKERS[type]) ? MAKERS[type] : method;
    return call(this.root, maker, get, set, ...args.map((given) => this.argument(method, given, type)));
  }

  /** @param {Command} command Anything but an update. */
  run([name, ...calls]) {
    const [[first, subject]] = calls;
    const variable = this.variables.get(first === "Set" ? name : subject);
    if (variable && first === "Set") return void (variable.value = subject);
    if (!this.tweens.has(name)) {
      this.tweens.set(name, this.make(calls.splice(0, 1)[0]));
      this.roots.add(name);
    }
    const tween = this.tweens.get(name);
    for (const [method, ...args] of calls) {
      if (method === "timeScale" && !methodOf(tween, method))
        tween[keysOf(tween, method)[0] ?? method] = args[0];
      else call(tween, method, ...args.map((given) => this.argument(method, given, variable?.type ?? "")));
    }
  }

  /** @param {string[]} queries */
  frame(queries) {
    /** @type {[string, unknown][]} */
    const members = [["log", this.log.splice(0).join(" ")]];
    for (const name of this.variables.keys()) members.push([name, this.read(name)]);
    for (const name of queries.length > 0 ? this.roots : []) {
      const tween = this.tweens.get(name);
      members.push([name, queries.map((query) => (methodKey(tween, query) ? call : memberOf)(tween, query))]);
    }
    return Object.fromEntries(members);
  }

  /** Leaves no tween to slow down the next script. */
  end() {
    this.isOver = true;
    try {
      const clear = methodOf(this.root, "KillAll") ?? methodOf(this.root, "Clear");
      if (clear) clear();
      else for (const name of this.roots) methodOf(this.tweens.get(name), "Kill")?.();
    } catch {
      // The script did not ask for this, so it is no part of the answer.
    }
  }
}

/**
 * Gives nothing if the port lacks an ease of the script.
 * @type {(engine: Engine, input: import("./protocol.mjs").Input) => Promise<object | undefined>}
 */
export async function answerScript(engine, { variables, commands, state = [], draws }) {
  const run = new Run(engine);
  for (const [method, ease] of commands.flatMap((/** @type {Command} */ command) => command.slice(1))) {
    if (method === "SetEase" && !(await run.learnEase(ease))) return undefined;
  }
  for (const [name, [type, value]] of Object.entries(variables)) run.variables.set(name, { type, value });
  const clock = CLOCKS.find((name) => methodOf(run.root, name)) ?? "";
  const random = Math.random;
  let taken = 0;
  if (draws) Math.random = () => draws[taken++ % draws.length];
  try {
    const timeline = [];
    for (const command of commands) {
      const [method, step] = command[1];
      // DOTween's own clock also takes the unscaled time.
      if (method === "ManualUpdate")
        await call(run.root, clock, ...(clock === method ? [step, step] : [step]));
      else run.run(command);
      timeline.push(run.frame(state));
    }
    return { timeline };
  } finally {
    Math.random = random;
    run.end();
  }
}
