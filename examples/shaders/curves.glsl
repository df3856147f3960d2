// DOTween's default curves, under names that easecheck recognises.
const float pi = 3.14159265358979;
const float overshoot = 1.70158;

#define OUT_OF(ease_in, t) (1.0 - ease_in(1.0 - (t)))
#define IN_OUT_OF(ease_in, t) ((t) < 0.5 ? 0.5 * ease_in(2.0 * (t)) : 1.0 - 0.5 * ease_in(2.0 - 2.0 * (t)))

float easeLinear(float t) { return t; }

float easeInSine(float t) { return 1.0 - cos(0.5 * pi * t); }
float easeOutSine(float t) { return sin(0.5 * pi * t); }
float easeInOutSine(float t) { return 0.5 - 0.5 * cos(pi * t); }

float easeInQuad(float t) { return t * t; }
float easeOutQuad(float t) { return OUT_OF(easeInQuad, t); }
float easeInOutQuad(float t) { return IN_OUT_OF(easeInQuad, t); }

float easeInCubic(float t) { return t * t * t; }
float easeOutCubic(float t) { return OUT_OF(easeInCubic, t); }
float easeInOutCubic(float t) { return IN_OUT_OF(easeInCubic, t); }

// pow is sound here because its base is never negative.
float easeInQuart(float t) { return pow(t, 4.0); }
float easeOutQuart(float t) { return OUT_OF(easeInQuart, t); }
float easeInOutQuart(float t) { return IN_OUT_OF(easeInQuart, t); }

float easeInQuint(float t) { return pow(t, 5.0); }
float easeOutQuint(float t) { return OUT_OF(easeInQuint, t); }
float easeInOutQuint(float t) { return IN_OUT_OF(easeInQuint, t); }

float easeInExpo(float t) { return t == 0.0 ? 0.0 : exp2(10.0 * (t - 1.0)); }
float easeOutExpo(float t) { return OUT_OF(easeInExpo, t); }
float easeInOutExpo(float t) { return IN_OUT_OF(easeInExpo, t); }

float easeInCirc(float t) { return 1.0 - sqrt(1.0 - t * t); }
float easeOutCirc(float t) { return OUT_OF(easeInCirc, t); }
float easeInOutCirc(float t) { return IN_OUT_OF(easeInCirc, t); }

// The amplitude is the overshoot, and the phase is what makes the wave start at -1.
float wave(float x, float period) {
  return overshoot * exp2(-10.0 * abs(x)) * sin(2.0 * pi * x / period - asin(1.0 / overshoot));
}

float easeInElastic(float t) { return t == 0.0 || t == 1.0 ? t : -wave(t - 1.0, 0.3); }
float easeOutElastic(float t) { return t == 0.0 || t == 1.0 ? t : 1.0 + wave(t, 0.3); }
float easeInOutElastic(float t) {
  if (t == 0.0 || t == 1.0) return t;
  float half_wave = 0.5 * wave(2.0 * t - 1.0, 0.45);
  return t < 0.5 ? -half_wave : 1.0 + half_wave;
}

float back(float t, float s) { return t * t * ((s + 1.0) * t - s); }
float wide_back(float t) { return back(t, overshoot * 1.525); }
float easeInBack(float t) { return back(t, overshoot); }
float easeOutBack(float t) { return OUT_OF(easeInBack, t); }
float easeInOutBack(float t) { return IN_OUT_OF(wide_back, t); }

float arc(float t, float centre, float lowest) {
  float x = t - centre / 2.75;
  return 7.5625 * x * x + lowest;
}

float easeOutBounce(float t) {
  if (t < 1.0 / 2.75) return arc(t, 0.0, 0.0);
  if (t < 2.0 / 2.75) return arc(t, 1.5, 0.75);
  if (t < 2.5 / 2.75) return arc(t, 2.25, 0.9375);
  return arc(t, 2.625, 0.984375);
}
float easeInBounce(float t) { return OUT_OF(easeOutBounce, t); }
float easeInOutBounce(float t) { return IN_OUT_OF(easeInBounce, t); }
