// The pieces from which the tests put together right and faulty libraries. They share nothing with the model.
export const at = (a, b, s) => 3 * a * s * (1 - s) ** 2 + 3 * b * s * s * (1 - s) + s ** 3;
export const slope = (a, b, s) => 3 * a * (1 - s) ** 2 + 6 * (b - a) * s * (1 - s) + 3 * (1 - b) * s * s;

export function halve(x1, x2, x, halvings = 60, enough = 0, curve = at) {
  let [low, high, s] = [0, 1, 0.5];
  for (let i = 0; i < halvings; ++i) {
    s = (low + high) / 2;
    if (Math.abs(curve(x1, x2, s) - x) < enough) break;
    if (curve(x1, x2, s) < x) low = s;
    else high = s;
  }
  return s;
}

export function newton(x1, x2, x, rounds) {
  let s = x;
  for (let i = 0; i < rounds && slope(x1, x2, s) !== 0; ++i) s -= (at(x1, x2, s) - x) / slope(x1, x2, s);
  return s;
}

/** A maker of curves, from a way to find the parameter. */
export const solvedBy =
  (solve, curve = at) =>
  (x1, y1, x2, y2) =>
  (x) =>
    curve(y1, y2, solve(x1, x2, x));

export const bezier = solvedBy(halve);

/** Horner's rule with every operation in binary32. */
export function inFloats(p1, p2, s) {
  const f = Math.fround;
  const [a, b, c] = [f(f(1 - f(3 * p2)) + f(3 * p1)), f(f(3 * p2) - f(6 * p1)), f(3 * p1)];
  return f(f(f(f(f(a * f(s)) + b) * f(s)) + c) * f(s));
}

export function stairs(count, position = "end", down = Math.floor) {
  const first = /start|both/.test(position) ? 1 : 0;
  const jumps = count + ({ "jump-both": 1, "jump-none": -1 }[position] ?? 0);
  return (t, before) => {
    const step = (before ? Math.ceil(t * count) - 1 : down(t * count)) + first;
    return Math.min(Math.max(step, t < 0 ? step : 0), t > 1 ? step : jumps) * (1 / jumps);
  };
}

/** Takes stops such as 0 and "0.5 25% 50%". */
export function lines(stops, spread = true) {
  const points = stops.flatMap((stop, i) => {
    const [y, ...xs] = String(stop).trim().split(/\s+/).map(parseFloat);
    const isEnd = i === 0 || i === stops.length - 1;
    if (xs.length === 0) return [{ y, x: isEnd || !spread ? i / (stops.length - 1) : undefined }];
    return xs.map((x) => ({ y, x: x / 100 }));
  });
  let largest = -Infinity;
  for (const point of points) if (point.x !== undefined) point.x = largest = Math.max(largest, point.x);
  for (const [i, point] of points.entries()) {
    const next = points.findIndex((other, j) => j >= i && other.x !== undefined);
    point.x ??= points[i - 1].x + (points[next].x - points[i - 1].x) / (next - i + 1);
  }
  return (t) => {
    const i = Math.min(Math.max(points.filter(({ x }) => x <= t).length - 1, 0), points.length - 2);
    const [a, b] = [points[i], points[i + 1]];
    const share = a.x === b.x ? 1 : (t - a.x) / (b.x - a.x);
    return a.y * (1 - share) + b.y * share;
  };
}
