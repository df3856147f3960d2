// A tween runner on a manual clock. Check it with: easecheck run node:examples/tween-runner/runner.mjs
/** @typedef {{ease: number, duration: number, loops: number, loop_type: string, steps: number[]}} Settings */

/** @type {Record<number, (t: number) => number>} Keyed by DOTween's ordinal. */
const curves = { 1: (t) => t, 6: (t) => 1 - (1 - t) ** 2, 26: (t) => t * t * (2.70158 * t - 1.70158) };

/**
 * Gives a function that moves the clock on and returns the tween's state.
 * @param {Settings} settings
 */
function startTween({ ease, duration, loops, loop_type }) {
  const total = loops < 0 ? Infinity : Math.max(loops, 1);
  let [position, done] = [0, 0];
  return (/** @type {number} */ step) => {
    // DOTween's clock is binary32, and its rounding decides in which frame a loop ends.
    position = Math.fround(position + step);
    for (; position >= duration && done < total; ++done) position = Math.fround(position - duration);
    // A boundary shows the end of the loop that has just finished.
    const [loop, t] =
      done === total || (done > 0 && position === 0) ? [done - 1, 1] : [done, position / duration];
    const eased = curves[ease](loop_type === "yoyo" && loop % 2 === 1 ? 1 - t : t);
    return { value: eased + (loop_type === "incremental" ? loop : 0), done, complete: done === total };
  };
}

/** @param {Settings} settings The input of dotween.steps. */
export async function dotweenSteps(settings) {
  if (!(settings.ease in curves) || settings.duration <= 0) return undefined; // Unsupported.
  const states = settings.steps.map(startTween(settings));
  return {
    value: states.map((state) => state.value),
    completed_loops: states.map((state) => state.done),
    complete: states.map((state) => state.complete),
  };
}
