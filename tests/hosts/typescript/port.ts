// A port of DOTween as web projects write one: path aliases, imports without an extension, and enums.
import { CURVES, type Curve } from "@/easing/curves";
import { parseEase } from "./easing/parse";

export { parseEase };

enum LoopType {
  Restart = "restart",
  Yoyo = "yoyo",
  Incremental = "incremental",
}

interface Tween {
  ease: number;
  duration: number;
  loops: number;
  loop_type: LoopType;
  t: number[];
}

const byOrdinal = (ease: number): Curve => Object.values(CURVES)[ease] ?? CURVES.OutQuad;

export function curveFor(text: string): Curve {
  return byOrdinal(parseEase(text) ?? 1);
}

function valueAt({ ease, duration, loops, loop_type }: Tween, time: number): number {
  const total = loops === 0 ? 1 : loops < 0 ? Infinity : loops;
  if (duration <= 0) return loop_type === LoopType.Incremental && total !== 1 ? 2 : 1;
  const done = Math.min(Math.floor(Math.fround(time / duration)), total);
  const rest = time % duration;
  const atEnd = done === total || (rest === 0 && done > 0);
  const position = atEnd ? duration : rest;
  const returning = loop_type === LoopType.Yoyo && (atEnd ? done - 1 : done) % 2 !== 0;
  const base = loop_type === LoopType.Incremental ? Math.min(done, total - 1) : 0;
  return base + byOrdinal(ease)(Math.fround(returning ? duration - position : position) / duration);
}

export async function dotweenTween(tween: Tween): Promise<{ value: number[] }> {
  return { value: tween.t.map((time) => valueAt(tween, Math.max(time, 0))) };
}
