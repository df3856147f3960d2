// F-curves and gradients as a port might write them, in floats and in doubles.
#include <algorithm>
#include <cmath>
#include <vector>

#include "rewrites/rewrite.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::test {
namespace {

/// Walks the segments, and weighs the two samples of the one that holds the frame.
template <class T>
T walked_fcurve(const Json& in, T age) {
  const std::vector<T> samples = in["samples"];
  if (samples.empty()) return in.value("empty", T(0));
  const T length = in["length"];
  if (length == 0) return samples[0];
  T frame = (in["timeline"] == 0 ? age : 100 * age / in["life"].get<T>()) - in["first_frame"].get<T>();
  if (frame < 0 || frame > length) {
    const bool before = frame < 0;
    const int edge = in[before ? "start_edge" : "end_edge"];
    if (edge == 0) return before ? samples.front() : samples.back();
    const T rest = std::fmod(std::abs(frame), length);
    frame = before == (edge == 1) ? length - rest : rest;
  }
  if (length - frame < T(1e-4)) return samples.back();
  const T interval = in["interval"];
  std::size_t i = 0;
  while (static_cast<T>(i + 1) * interval <= frame) ++i;
  const T start = static_cast<T>(i) * interval;
  const T u = (frame - start) / std::min(interval, length - start);
  return samples[i] * (1 - u) + samples[i + 1] * u;
}

template <class T>
Json fcurve_by_weights(const Json& in) {
  const T u = effekseer::draws_from(Field(in, "in")).unit<Binary64>().value;
  const T min = in["offset"]["min"];
  const T max = in["offset"]["max"];
  return {{"offset", min == max ? min : min * (1 - u) + max * u},
          {"draw_count", 1},
          {"value", at_each_time(in, [&](double t) { return walked_fcurve(in, static_cast<T>(t)); })}};
}

/// Each key that begins before x pulls the value towards itself.
template <class T>
T pulled_gradient(const Json& list, std::size_t part, T x) {
  const std::vector<std::vector<T>> keys = list;
  if (keys.empty()) return 1;
  if (x >= keys.back()[0]) return keys.back()[part];
  T value = keys[0][part];
  for (std::size_t i = 1; i < keys.size() && keys[i - 1][0] < x; ++i) {
    const T u = (x - keys[i - 1][0]) / (keys[i][0] - keys[i - 1][0]);
    value = u >= 1 ? keys[i][part] : std::fma(keys[i][part] - value, u, value);
  }
  return value;
}

template <class T>
Json gradient_by_differences(const Json& in) {
  return {{"value", at_each_time(in, [&](double t) {
             const auto color = [&](std::size_t part) { return pulled_gradient<T>(in["colors"], part, t); };
             return Json{color(1) * color(4), color(2) * color(4), color(3) * color(4),
                         pulled_gradient<T>(in["alphas"], 1, t)};
           })}};
}

}  // namespace

std::vector<Rewrite> keyed_rewrites() {
  return {{"FCurveByWeights", "effekseer.fcurve", fcurve_by_weights<float>},
          {"FCurveByWeightsInDouble", "effekseer.fcurve", fcurve_by_weights<double>},
          {"GradientByDifferences", "effekseer.gradient", gradient_by_differences<float>},
          {"GradientByDifferencesInDouble", "effekseer.gradient", gradient_by_differences<double>}};
}

}  // namespace easecheck::test
