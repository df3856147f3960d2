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
  "dotween.script": Untyped;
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
 * `name` is that of the curve, such as "OutElastic", if the input selects one by its number. `spells` says
 * whether a text, such as "easeOutElastic", is a usual spelling of it.
 */
export type Answer<In, Out> = (
  input: In,
  name: string,
  spells?: (text: string) => boolean,
) => Outcome<Out> | Promise<Outcome<Out>>;

export type Port = { [Op in keyof Ops]?: Answer<Ops[Op]["in"], Ops[Op]["out"]> };

type Curve = (t: number) => number;

/** Answers the `.curve` op of any family from curves keyed by name, such as OutQuad or easeOutBack. */
export function curves(table: Record<string, Curve> | Map<string, Curve>): Answer<{ t: number[] }, Values> {
  const byKey =
    table instanceof Map ? table : new Map(Object.getOwnPropertyNames(table).map((key) => [key, table[key]]));
  return ({ t }, name, spells = () => false) => {
    const key = byKey.has(name) ? name : [...byKey.keys()].find(spells);
    return key === undefined ? undefined : { value: t.map((x) => byKey.get(key)!.call(table, x)) };
  };
}
