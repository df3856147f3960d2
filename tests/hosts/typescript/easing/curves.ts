export type Curve = (t: number) => number;

const OVERSHOOT = 1.70158;

const mirrored =
  (curve: Curve): Curve =>
  (t) =>
    1 - curve(1 - t);
const joined =
  (first: Curve, second = mirrored(first)): Curve =>
  (t) =>
    t < 0.5 ? first(2 * t) / 2 : (1 + second(2 * t - 1)) / 2;
const pinned =
  (curve: Curve): Curve =>
  (t) =>
    t === 0 || t === 1 ? t : curve(t);

const power =
  (n: number): Curve =>
  (t) =>
    t ** n;
const back =
  (s: number): Curve =>
  (t) =>
    t * t * ((s + 1) * t - s);
const sine: Curve = (t) => 1 - Math.cos((t * Math.PI) / 2);
const expo: Curve = (t) => (t === 0 ? 0 : 2 ** (10 * (t - 1)));
const circ: Curve = (t) => 1 - Math.sqrt(1 - t * t);

function wave(rate: number, x: number, period: number): number {
  return OVERSHOOT * 2 ** (rate * x) * Math.sin((2 * Math.PI * x) / period - Math.asin(1 / OVERSHOOT));
}

function bounce(t: number): number {
  const [centre, floor] =
    t < 1 / 2.75 ? [0, 0] : t < 2 / 2.75 ? [1.5, 0.75] : t < 2.5 / 2.75 ? [2.25, 0.9375] : [2.625, 0.984375];
  return 7.5625 * (t - centre / 2.75) ** 2 + floor;
}

/** In the order of DOTween's ordinals. */
export const CURVES = {
  Unset: mirrored(power(2)),
  Linear: power(1),
  InSine: sine,
  OutSine: mirrored(sine),
  InOutSine: joined(sine),
  InQuad: power(2),
  OutQuad: mirrored(power(2)),
  InOutQuad: joined(power(2)),
  InCubic: power(3),
  OutCubic: mirrored(power(3)),
  InOutCubic: joined(power(3)),
  InQuart: power(4),
  OutQuart: mirrored(power(4)),
  InOutQuart: joined(power(4)),
  InQuint: power(5),
  OutQuint: mirrored(power(5)),
  InOutQuint: joined(power(5)),
  InExpo: expo,
  OutExpo: mirrored(expo),
  InOutExpo: joined(expo),
  InCirc: circ,
  OutCirc: mirrored(circ),
  InOutCirc: joined(circ),
  InElastic: pinned((t) => -wave(10, t - 1, 0.3)),
  OutElastic: pinned((t) => 1 + wave(-10, t, 0.3)),
  InOutElastic: pinned(
    joined(
      (t) => -wave(10, t - 1, 0.45),
      (t) => 1 + wave(-10, t, 0.45),
    ),
  ),
  InBack: back(OVERSHOOT),
  OutBack: mirrored(back(OVERSHOOT)),
  InOutBack: joined(back(OVERSHOOT * 1.525)),
  InBounce: mirrored(bounce),
  OutBounce: bounce,
  InOutBounce: joined(mirrored(bounce)),
  Flash: power(1),
  InFlash: power(2),
  OutFlash: mirrored(power(2)),
  InOutFlash: joined(power(2)),
  INTERNAL_Zero: () => 1,
  INTERNAL_Custom: power(1),
} satisfies Record<string, Curve>;
