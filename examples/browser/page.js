// Answers the CSS ops with the browser's own Web Animations.

/**
 * The time is given as the start of the iteration, since a browser rounds an animation's current time.
 * @type {(easing: string, t: number, before?: boolean) => unknown}
 */
function inside(easing, t, before) {
  // The before flag is set before an effect that runs forwards, and after one that runs in reverse.
  /** @type {EffectTiming} */
  const atEnd = before ? { direction: "reverse", iterations: 0 } : { delay: -2 };
  const timing = t < 1 ? { iterationStart: t, delay: before ? 1 : 0 } : atEnd;
  const effect = new KeyframeEffect(null, null, { easing, duration: 1, fill: "both", ...timing });
  new Animation(effect, null).currentTime = 0;
  return effect.getComputedTiming().progress;
}

CSS.registerProperty({ name: "--value", syntax: "<number>", inherits: false, initialValue: "0" });

/**
 * Only a keyframe's easing gets a time outside [0, 1]: from the effect's easing, which is constant here.
 * @type {(easing: string, t: number) => number}
 */
function outside(easing, t) {
  const less = (/** @type {number} */ offset) => {
    const keyframes = [{ "--value": -offset, easing }, { "--value": 1 - offset }];
    const animation = document.body.animate(keyframes, { easing: `linear(${t}, ${t})`, duration: 1 });
    animation.currentTime = 0;
    const value = Number(getComputedStyle(document.body).getPropertyValue("--value"));
    animation.cancel();
    return value;
  };
  // A computed style has six digits, so a second reading takes what the first left.
  const rough = Math.round(less(0) * 32) / 32;
  return rough + less(rough);
}

/** @type {(easing: string, input: {t: number[], before?: boolean}) => object} */
const sampled = (easing, { t, before }) => ({
  value: t.map((x) => (x < 0 || x > 1 ? outside(easing, x) : inside(easing, x, before))),
});

/** @type {(stop: {output: number, percents?: number[]}) => string} */
const stopText = ({ output, percents = [] }) => [output, ...percents.map((p) => `${p}%`)].join(" ");

/** @type {Record<string, (input: any) => object>} */
const ops = {
  "css.cubic_bezier": (input) => sampled(`cubic-bezier(${input.points})`, input),
  "css.steps": (input) => sampled(`steps(${[input.count, input.position].filter(Boolean)})`, input),
  "css.linear": (input) => sampled(`linear(${input.stops.map(stopText)})`, input),
  "css.keyword": (input) => sampled(input.keyword, input),
  "css.parse": (input) => {
    try {
      new KeyframeEffect(null, null, { easing: input.text });
    } catch {
      return { valid: false };
    }
    return { valid: true, ...sampled(input.text, input) };
  },
};
const extras = {
  "css.cubic_bezier": ["outside"],
  "css.steps": ["outside", "before"],
  "css.linear": ["outside"],
};

(async () => {
  for (let reply = {}; ;) {
    const request = await (await fetch("/", { method: "POST", body: JSON.stringify(reply) })).json();
    try {
      reply = {
        out: request.op === "hello" ? { ops: Object.keys(ops), extras } : ops[request.op](request.in),
      };
    } catch (error) {
      reply = { error: String(error) };
    }
  }
})();
