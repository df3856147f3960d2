// DOTween's 31 classic curves. Most are made from the In curve of their form.
/** @typedef {(t: number) => number} Curve */

const OVERSHOOT = 1.70158;

/** @type {(s: number) => Curve} */
const back = (s) => (t) => t * t * ((s + 1) * t - s);

/**
 * DOTween takes the overshoot as the amplitude too. So the wave is no cosine, and Out does not mirror In.
 * @type {(u: number, period: number) => number}
 */
const wave = (u, period) =>
  OVERSHOOT * 2 ** (-10 * Math.abs(u)) * Math.sin((2 * Math.PI * u) / period - Math.asin(1 / OVERSHOOT));

/** @type {(curve: Curve) => Curve} */
const pinned = (curve) => (t) => (t === 0 || t === 1 ? t : curve(t));

/** @type {Curve} */
function bounce(t) {
  const u = 2.75 * (1 - t);
  const [centre, height] = u < 1 ? [0, 1] : u < 2 ? [1.5, 1 / 4] : u < 2.5 ? [2.25, 1 / 16] : [2.625, 1 / 64];
  return height - (u - centre) ** 2;
}

/** @type {Record<string, Curve[]>} With a second curve if InOut is made of another. */
const FORMS = {
  Sine: [(t) => 1 - Math.cos((t * Math.PI) / 2)],
  Quad: [(t) => t ** 2],
  Cubic: [(t) => t ** 3],
  Quart: [(t) => t ** 4],
  Quint: [(t) => t ** 5],
  Expo: [(t) => (t === 0 ? 0 : 2 ** (10 * t - 10))],
  Circ: [(t) => 1 - Math.sqrt(1 - t * t)],
  Back: [back(OVERSHOOT), back(OVERSHOOT * 1.525)],
  Bounce: [bounce],
};

/** @type {Record<string, Curve>} */
export const Ease = {
  Linear: (t) => t,
  InElastic: pinned((t) => -wave(t - 1, 0.3)),
  OutElastic: pinned((t) => 1 + wave(t, 0.3)),
  InOutElastic: pinned((t) => (t < 0.5 ? -wave(2 * t - 1, 0.45) / 2 : 1 + wave(2 * t - 1, 0.45) / 2)),
};
for (const [form, [curve, half = curve]] of Object.entries(FORMS)) {
  Ease[`In${form}`] = curve;
  Ease[`Out${form}`] = (t) => 1 - curve(1 - t);
  Ease[`InOut${form}`] = (t) => (t < 0.5 ? half(2 * t) / 2 : 1 - half(2 - 2 * t) / 2);
}
