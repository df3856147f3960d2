// A Shake with a generator of its own. Each export but the first breaks one law.
let seed = 7;

const shakerWith = (fault) =>
  class {
    features = ["own_shake"];

    between(low, high) {
      seed = (seed * 16807) % 2147483647;
      return low + ((high - low) * seed) / 2147483647;
    }

    // The laws need no more than the waypoints, so each update goes to the next.
    shake(get, set, duration, strength, vibrato, randomness, ignoreZ, fadeOut) {
      const count = Math.floor(vibrato * duration);
      const start = get();
      let [leg, angle] = [0, this.between(0, 360)];
      this.step = () => {
        const fading = fault === "early" ? leg + 1 : fault === "steady" ? 0 : leg;
        const isLast = ++leg === count && fault !== "astray";
        const size = isLast ? 0 : strength * (fadeOut ? 1 - fading / count : 1);
        const spread = fault === "wild" ? 2 * randomness : randomness;
        angle += 180 + this.between(-spread, spread);
        const tilt = ignoreZ && fault !== "deep" ? 0 : (this.between(-90, 90) * Math.PI) / 180;
        const [x, y] = [Math.cos, Math.sin].map((part) => size * part((angle * Math.PI) / 180));
        set({ x: start.x + x * Math.cos(tilt), y: start.y + y, z: start.z + x * Math.sin(tilt) });
      };
      return {};
    }

    // eslint-disable-next-line no-unused-vars -- The host looks for these parameters.
    to(get, set, end, duration) {}

    update() {
      this.step();
    }
  };

export const Right = shakerWith("");
export const FadesEarly = shakerWith("early");
export const NeverFades = shakerWith("steady");
export const EndsAstray = shakerWith("astray");
export const MovesInDepth = shakerWith("deep");
export const TurnsTooFar = shakerWith("wild");
