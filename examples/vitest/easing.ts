// The implementation under test: a few of DOTween's curves.
const AMPLITUDE = 1.70158;
const PERIOD = 0.3;

const wave = (t: number): number =>
  AMPLITUDE * Math.sin((2 * Math.PI * t) / PERIOD - Math.asin(1 / AMPLITUDE));
const isEnd = (t: number): boolean => t === 0 || t === 1;

export const EASES = {
  Linear: (t: number) => t,
  InQuad: (t: number) => t * t,
  OutQuad: (t: number) => t * (2 - t),
  InElastic: (t: number) => (isEnd(t) ? t : -(2 ** (10 * (t - 1))) * wave(t - 1)),
  OutElastic: (t: number) => (isEnd(t) ? t : 1 + 2 ** (-10 * t) * wave(t)),
};
