// A runner that is unlike examples/sequences: it counts down its delay, keeps the time within one loop, and has
// its state in fields. Each export is a class of it with one mistake.
const CURVES = { Linear: (t) => t, OutQuad: (t) => t * (2 - t), InCubic: (t) => t ** 3 };
export const EaseType = { LINEAR: "Linear", QUAD_OUT: "OutQuad", CUBIC_IN: "InCubic" };
export const LoopType = { RESTART: "restart", YOYO: "yoyo" };

const wrap = (angle) => ((angle % 360) + 360) % 360;

const runnerWith = (fault) =>
  class {
    features = { shared_variable: false, callback_control: false };
    tweens = [];

    make(get, duration, write) {
      const tween = {
        ease: fault === "linear" || fault === "several" ? "Linear" : "OutQuad",
        delay: 0,
        wait: 0,
        loops: 1,
        position: 0,
        completed_loops: 0,
        is_active: true,
        start: fault === "eager" || fault === "several" ? get() : undefined,
        set_ease: (ease) => (tween.ease = ease),
        set_delay: (delay) => (tween.delay = tween.wait = delay),
        set_loops(loops, type) {
          tween.loops = loops || 1;
          tween.yoyo = type === "yoyo" && (loops > 1 || fault !== "endless");
        },
        on_complete: (done) => (tween.done = done),
        step(time) {
          const wasBack = tween.yoyo && tween.completed_loops % 2 === 1;
          if (tween.wait > 0 && fault === "lost") return void (tween.wait -= time);
          if (tween.wait > 0) [tween.wait, time] = [Math.max(tween.wait - time, 0), time - tween.wait];
          if (time <= 0) return;
          tween.start ??= get();
          tween.position += time;
          while (tween.position >= duration && tween.completed_loops !== tween.loops) {
            tween.position -= duration;
            ++tween.completed_loops;
            if (duration === 0 && tween.loops < 0) break;
            if (fault === "lost") tween.position = 0;
            if (fault === "repeat" || fault === "several")
              [tween.wait, tween.position] = [
                Math.max(tween.delay - tween.position, 0),
                Math.max(tween.position - tween.delay, 0),
              ];
          }
          tween.is_active = tween.completed_loops !== tween.loops;
          const isAtEnd = !tween.is_active || tween.position === 0 || duration === 0;
          const t = isAtEnd ? 1 : tween.position / duration;
          const isBack = tween.yoyo && (tween.completed_loops - isAtEnd) % 2 === 1;
          const shownBack = fault === "late" && !isAtEnd ? wasBack : isBack;
          write(tween.start, CURVES[tween.ease](shownBack && duration > 0 ? 1 - t : t));
          if (!tween.is_active) tween.done?.();
        },
      };
      this.tweens.push(tween);
      return tween;
    }

    to(get, set, end, duration) {
      return this.make(get, duration, (start, t) => set(start * (1 - t) + end * t));
    }

    to_rotation =
      fault === "long" &&
      ((get, set, end, duration) =>
        this.make(get, duration, (start, t) => {
          const [x, y, z] = [..."xyz"].map((axis) => start[axis] + (wrap(end[axis]) - start[axis]) * t);
          set({ x, y, z });
        }));

    tick = (time) => {
      for (const tween of this.tweens) if (tween.is_active) tween.step(time);
    };
  };

export const Right = runnerWith("");
export const LinearByDefault = runnerWith("linear");
export const Eager = runnerWith("eager");
export const Repeating = runnerWith("repeat");
export const Losing = runnerWith("lost");
export const Restarting = runnerWith("endless");
export const Late = runnerWith("late");
export const Long = runnerWith("long");
export const Several = runnerWith("several");
