// A small port of DOTween's tweens and Sequences, on a binary64 clock.
// Check it with: easecheck run node:examples/sequences/tweens.mjs
import { Ease } from "./eases.mjs";

export { Ease };
export const LoopType = { Restart: 0, Yoyo: 1 };

/**
 * @typedef {() => void} Callback
 * @typedef {{x: number, y: number, z: number}} Angles
 */

/** @type {Tween[]} Those that are in no Sequence, in the order in which they were made. */
let running = [];
let isUpdating = false;

class Tween {
  duration = 0;
  delay = 0;
  loops = 1;
  autoKill = true;
  /** @type {Record<string, Callback | undefined>} */
  callbacks = {};

  active = true;
  playing = true;
  ready = false;
  started = false;
  finished = false;
  waited = 0;
  /** Since the end of the delay, over all loops. */
  time = 0;
  /** An endless tween with no duration ends one loop in each update. */
  updates = 0;

  constructor() {
    running.push(this);
  }

  get length() {
    return this.duration && this.duration * this.loops;
  }

  /** @param {boolean} flag */
  setAutoKill(flag) {
    return Object.assign(this, { autoKill: flag });
  }

  /** @param {string} event @param {Callback} callback */
  on(event, callback) {
    this.callbacks[event] = callback;
    return this;
  }

  onStart = this.on.bind(this, "start");
  onUpdate = this.on.bind(this, "update");
  onStepComplete = this.on.bind(this, "step");
  onComplete = this.on.bind(this, "complete");
  onKill = this.on.bind(this, "kill");

  isActive = () => this.active;
  isPlaying = () => this.playing;
  isComplete = () => this.finished;
  completedLoops = () =>
    this.finished ? this.loops : this.duration ? Math.floor(this.time / this.duration) : this.updates;

  play() {
    this.playing ||= this.active && !this.finished;
  }

  pause() {
    this.playing = false;
  }

  restart(includeDelay = true) {
    if (!this.active) return;
    this.playing = false;
    this.waited = includeDelay ? 0 : this.delay;
    if (!this.ready || this.time > 0 || this.finished) this.moveTo(0, false, false);
    this.playing = true;
  }

  complete() {
    if (!this.active || this.finished || this.loops === Infinity) return;
    this.moveTo(this.length, false);
    this.playing = false;
    if (this.autoKill) this.kill();
  }

  kill(complete = false) {
    if (complete) this.complete();
    if (!this.active) return;
    if (isUpdating) this.active = false;
    else this.remove();
  }

  remove() {
    running = running.filter((other) => other !== this);
    this.callbacks.kill?.();
    this.active = false;
    this.callbacks = {};
  }

  /** @param {number} step @returns {boolean} Whether it has ended. */
  advance(step) {
    if (!this.playing) return false;
    const wait = Math.min(step, this.delay - this.waited);
    this.waited += wait;
    if (wait === step) return false;
    return this.moveTo(this.time + (step - wait), true);
  }

  /**
   * @param {number} time
   * @param {boolean} isPlayed A jump tells of no start and no step, and skips the callbacks in a Sequence.
   * @returns {boolean} Whether it has ended.
   */
  moveTo(time, isPlayed, finishes = time >= this.length && this.loops < Infinity) {
    if (!this.ready) this.prepare();
    this.ready = true;
    if (isPlayed && !this.started) {
      const wasActive = this.active;
      this.started = true;
      this.callbacks.start?.();
      if (wasActive && !this.active) return true;
    }
    const [before, loopsBefore, wasFinished] = [this.time, this.completedLoops(), this.finished];
    this.time = Math.min(time, this.length);
    this.updates = isPlayed ? this.updates + 1 : 0;
    this.finished = finishes;
    this.playing &&= !finishes;
    const steps = isPlayed ? this.completedLoops() - loopsBefore : 0;
    if (!this.show(before, isPlayed)) return true;
    this.callbacks.update?.();
    for (let i = 0; i < steps && (i === 0 || this.active); ++i) this.callbacks.step?.();
    if (this.finished && !wasFinished) this.callbacks.complete?.();
    return this.finished && this.autoKill;
  }

  prepare() {}

  /** @type {(before: number, isPlayed: boolean) => boolean} False if it was killed on the way. */
  show() {
    return true;
  }
}

/** @template T */
class Tweener extends Tween {
  ease = Ease.OutQuad;
  loopType = LoopType.Restart;

  /**
   * @param {() => T} get
   * @param {(value: T) => void} set
   * @param {number} duration
   * @param {(start: T, t: number) => T} mix
   */
  constructor(get, set, duration, mix) {
    super();
    this.get = get;
    this.set = set;
    this.duration = duration;
    this.mix = mix;
    this.start = get();
  }

  /** @param {(t: number) => number} ease */
  setEase(ease) {
    return Object.assign(this, { ease });
  }

  /** @param {number} delay */
  setDelay(delay) {
    return Object.assign(this, { delay });
  }

  /** @param {number} loops */
  setLoops(loops, loopType = LoopType.Restart) {
    return Object.assign(this, { loops: loops < 0 ? Infinity : Math.max(loops, 1), loopType });
  }

  prepare() {
    this.start = this.get();
  }

  show() {
    // A boundary shows the end of the loop that has just finished.
    const progress = this.duration === 0 ? 1 : this.finished ? this.loops : this.time / this.duration;
    const loop = Math.max(Math.ceil(progress) - 1, 0);
    const isReturning = this.loopType === LoopType.Yoyo && loop % 2 === 1;
    const t = progress - loop;
    this.set(this.mix(this.start, this.ease(isReturning ? 1 - t : t)));
    return true;
  }
}

class Sequence extends Tween {
  /** @type {{at: number, length: number, tween?: Tween, callback?: Callback}[]} */
  items = [];
  /** @type {Tween[]} */
  children = [];
  /** Where `join` puts a tween. */
  lastAt = 0;

  /** @param {Sequence["items"][0]} item */
  add(item) {
    this.items.push(item);
    this.lastAt = item.at;
    this.duration = Math.max(this.duration, item.at + item.length);
    return this;
  }

  /** @param {number} at @param {Tween} tween */
  insert(at, tween) {
    running = running.filter((other) => other !== tween);
    this.children.push(tween);
    return this.add({ at: at + tween.delay, length: tween.length, tween });
  }

  /** @param {number} length */
  prependInterval(length) {
    for (const item of this.items) item.at += length;
    this.duration += length;
    this.lastAt = 0;
    return this;
  }

  append = (/** @type {Tween} */ tween) => this.insert(this.duration, tween);
  join = (/** @type {Tween} */ tween) => this.insert(this.lastAt, tween);
  prepend = (/** @type {Tween} */ tween) => this.prependInterval(tween.delay + tween.length).insert(0, tween);
  appendInterval = (/** @type {number} */ length) => this.add({ at: this.duration, length });
  insertCallback = (/** @type {number} */ at, /** @type {Callback} */ callback) =>
    this.add({ at, length: 0, callback });
  appendCallback = (/** @type {Callback} */ callback) => this.insertCallback(this.duration, callback);
  prependCallback = (/** @type {Callback} */ callback) => this.insertCallback(0, callback);
  setDelay = this.prependInterval;

  prepare() {
    this.items = this.items.filter((item) => item.tween ?? item.callback).sort((a, b) => a.at - b.at);
  }

  /** @param {number} from @param {boolean} isPlayed */
  show(from, isPlayed) {
    const [to, wasPlaying] = [this.time, this.playing];
    for (const { at, length, tween, callback } of to < from ? [...this.items].reverse() : this.items) {
      if (!this.active) return false;
      if (wasPlaying && !this.playing) break;
      const end = at + length;
      if (to < from) {
        if (tween?.ready && end >= to && at <= from) tween.moveTo(Math.max(to - at, 0), false);
      } else if (at <= to && (end > from || (at === 0 && end === from))) {
        tween?.moveTo(to >= end ? length : to - at, isPlayed);
        if (isPlayed) callback?.();
      }
    }
    return true;
  }

  remove() {
    super.remove();
    for (const child of this.children) child.remove();
  }
}

/** @type {(from: number, to: number) => number} */
function shortestTurn(from, to) {
  let turn = (to % 360) - from;
  while (Math.abs(turn) > 180) turn -= 360 * Math.sign(turn);
  return turn;
}

/**
 * A rotation has two sets of Euler angles. DOTween takes the second if it alone is a turn about one axis.
 * @type {(from: Angles, to: Angles) => Angles}
 */
function anglesNear(from, to) {
  /** @type {(a: number, b: number) => number} */
  const same = (a, b) => Number(Math.abs(a - b) <= 1e-6 * Math.abs(a));
  /** @type {(angles: Angles) => boolean} */
  const sharesTwo = ({ x, y, z }) => same(from.x, x) + same(from.y, y) + same(from.z, z) >= 2;
  const second = { x: 180 - to.x, y: to.y + 180, z: to.z + 180 };
  return sharesTwo(second) && !sharesTwo(to) ? second : to;
}

/** @type {(from: Angles, end: Angles, t: number) => Angles} */
function mixAngles(from, end, t) {
  const to = anglesNear(from, end);
  const mix = (/** @type {keyof Angles} */ axis) => from[axis] + shortestTurn(from[axis], to[axis]) * t;
  return { x: mix("x"), y: mix("y"), z: mix("z") };
}

export const DOTween = {
  /** @type {(get: () => number, set: (x: number) => void, end: number, duration: number) => Tweener<number>} */
  to: (get, set, end, duration) => new Tweener(get, set, duration, (start, t) => start + (end - start) * t),

  /** @type {(get: () => Angles, set: (x: Angles) => void, end: Angles, duration: number) => Tweener<Angles>} */
  toRotation: (get, set, end, duration) =>
    new Tweener(get, set, duration, (start, t) => mixAngles(start, end, t)),

  sequence: () => new Sequence(),

  /** @param {number} step In seconds. */
  update(step) {
    isUpdating = true;
    const ended = [];
    for (const tween of running) {
      if (tween.active && !tween.advance(step)) continue;
      tween.active = false;
      ended.push(tween);
    }
    for (const tween of ended.reverse()) tween.remove();
    for (let killed; (killed = running.find((tween) => !tween.active));) killed.remove();
    isUpdating = false;
  },

  killAll() {
    running = [];
  },
};
