// The questions that a port can answer, with the inputs and outputs of each.

type Coefficients = [number, number, number];

/** Outputs may be arrays or typed arrays. */
interface Values {
  value: ArrayLike<number>;
}

interface Tween {
  ease: number;
  duration: number;
  /** As given to SetLoops, before clamping. */
  loops: number;
  loop_type: "restart" | "yoyo" | "incremental";
  start?: number;
  end?: number;
  amplitude?: number;
  period?: number;
  previous_ease?: number;
  via_params?: boolean;
}

type StepPosition = "jump-start" | "jump-end" | "jump-none" | "jump-both" | "start" | "end";

/** An op whose fields are those of its lines in the vector files. */
interface Untyped {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- ports read these fields without casts
  in: Record<string, any>;
  out: object;
}

export interface Ops {
  "dotween.curve": { in: { ease: number; t: number[] }; out: Values };
  "dotween.named_curve": { in: { text: string; t: number[] }; out: Values };
  "dotween.parse": { in: { text: string }; out: { ease: number; parsed: boolean } };
  "dotween.evaluate": {
    in: { ease: number; duration: number; amplitude: number; period: number; t: number[] };
    out: Values;
  };
  "dotween.tween": { in: Tween & { t: number[] }; out: Values };
  "dotween.steps": {
    in: Tween & { steps: number[] };
    out: Values & { completed_loops: ArrayLike<number>; complete: boolean[] };
  };
  "penner.curve": { in: { ease: number; t: number[] }; out: Values };
  "penner.evaluate": {
    in: {
      ease: number;
      duration: number;
      amplitude?: number;
      period?: number;
      start?: number;
      end?: number;
      t: number[];
    };
    out: Values;
  };
  "effekseer.curve": { in: { type: number; coefficients?: Coefficients; t: number[] }; out: Values };
  "effekseer.speed": { in: { start: number; end: number }; out: { coefficients: ArrayLike<number> } };
  "effekseer.random": {
    in: { seed: number; count: number };
    out: { ints: ArrayLike<number>; draws: ArrayLike<number> };
  };
  "effekseer.hsv": { in: { hsva: number[][] }; out: { rgba: ArrayLike<number>[] } };
  "effekseer.evaluate": Untyped;
  "effekseer.legacy": Untyped;
  "effekseer.fade": Untyped;
  "effekseer.load": Untyped;
  "effekseer.play": Untyped;
  "effekseer.fcurve": Untyped;
  "effekseer.gradient": Untyped;
  "effekseer.keyed_load": Untyped;
  "effekseer.keyed_play": Untyped;
  "css.cubic_bezier": {
    in: { points: [number, number, number, number]; outside?: true; t: number[] };
    out: Values;
  };
  "css.steps": {
    in: { count: number; position?: StepPosition; before?: true; outside?: true; t: number[] };
    out: Values;
  };
  "css.linear": {
    in: { stops: { output: number; percents?: number[] }[]; outside?: true; t: number[] };
    out: Values;
  };
  "css.keyword": { in: { keyword: string; t: number[] }; out: Values };
  "css.parse": { in: { text: string; t: number[] }; out: { valid: false } | ({ valid: true } & Values) };
}

type Outcome<Out> = Out | undefined | null;

/**
 * Gives the op's output, or nothing for what the port lacks.
 * `subject` is the part of the check's name after the op, such as "OutElastic".
 */
export type Answer<In, Out> = (input: In, subject: string) => Outcome<Out> | Promise<Outcome<Out>>;

export type Port = { [Op in keyof Ops]?: Answer<Ops[Op]["in"], Ops[Op]["out"]> };

export const TWEEN_EXTRAS = ["start", "end", "amplitude", "period", "previous_ease", "via_params"] as const;

export const CSS_EXTRAS = ["before", "outside"] as const;

export interface Rules {
  /** Optional inputs, which are sent only to a port that says it honours them. */
  extras?: readonly string[];
  /** Members of the output whose presence is part of the answer. */
  conditional?: readonly string[];
  /** Whether the op has no one right set of bits, so that `exact` does not apply to it. */
  approximate?: boolean;
}

export const RULES: Record<keyof Ops, Rules> = {
  "dotween.curve": {},
  "dotween.named_curve": {},
  "dotween.parse": {},
  "dotween.evaluate": {},
  "dotween.tween": { extras: TWEEN_EXTRAS },
  "dotween.steps": { extras: TWEEN_EXTRAS },
  "penner.curve": {},
  "penner.evaluate": { extras: ["amplitude", "period", "start", "end"] },
  "effekseer.curve": {},
  "effekseer.speed": {},
  "effekseer.random": {},
  "effekseer.hsv": {},
  "effekseer.evaluate": {},
  "effekseer.legacy": {},
  "effekseer.fade": {},
  "effekseer.load": { conditional: ["middle", "axis_types", "scale", "color"] },
  "effekseer.play": {},
  "effekseer.fcurve": {},
  "effekseer.gradient": {},
  "effekseer.keyed_load": {},
  "effekseer.keyed_play": {},
  "css.cubic_bezier": { extras: ["outside"], approximate: true },
  "css.steps": { extras: CSS_EXTRAS, approximate: true },
  "css.linear": { extras: ["outside"], approximate: true },
  "css.keyword": { approximate: true },
  "css.parse": { conditional: ["value"], approximate: true },
};

/** Answers the `.curve` op of any family from curves keyed by name, such as OutQuad or EaseOutBack. */
export function curves(table: Record<string, (t: number) => number>): Answer<{ t: number[] }, Values> {
  return ({ t }, name) => (Object.hasOwn(table, name) ? { value: t.map((x) => table[name](x)) } : undefined);
}
