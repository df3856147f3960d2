#include "vectors/aiming.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "reference/effekseer/curve.hpp"
#include "reference/number/float.hpp"
#include "vectors/json.hpp"

namespace easecheck {

std::vector<double> aimed_times(const std::vector<double>& landmarks, int divisions) {
  std::vector<double> times{0x1p-149, 0x1p-126,    0x1p-24,     0x1p-16,
                            0x1p-10,  1 - 0x1p-10, 1 - 0x1p-16, 1 - 0x1p-24};
  for (int i = 0; i <= divisions; ++i) times.push_back(to_binary32(static_cast<double>(i) / divisions));
  for (const double landmark : landmarks) {
    const auto t = static_cast<float>(landmark);
    times.insert(times.end(), {t, std::nextafter(t, 0.0F), std::nextafter(t, 1.0F)});
    // Pieces that meet smoothly part too slowly for the nearer points to show a seam in the wrong place.
    for (const double offset : {-0x1p-11, -0x1p-14, 0x1p-14, 0x1p-11})
      times.push_back(to_binary32(t + offset));
  }
  std::erase_if(times, [](double t) { return t < 0 || t > 1; });
  std::sort(times.begin(), times.end());
  times.erase(std::unique(times.begin(), times.end()), times.end());
  return times;
}

std::vector<double> extrema(const std::function<double(double)>& curve) {
  constexpr int cells = 64;
  std::vector<double> values;
  for (int i = 0; i <= cells; ++i) values.push_back(curve(static_cast<double>(i) / cells));
  std::vector<double> found;
  for (int i = 1; i < cells; ++i) {
    const double rise = values[i] - values[i - 1];
    if (!(rise * (values[i + 1] - values[i]) < 0)) continue;
    // A ternary search, which needs no derivative and so finds the cusps of a bounce too.
    double low = (i - 1.0) / cells;
    double high = (i + 1.0) / cells;
    while (high - low > 0x1p-28) {
      const double third = (high - low) / 3;
      if ((curve(low + third) < curve(high - third)) == (rise > 0)) {
        low += third;
      } else {
        high -= third;
      }
    }
    found.push_back(low);
  }
  return found;
}

effekseer::Coefficients<double> cubic_of_speeds(double start_degrees, double end_degrees) {
  const auto [a, b, c] = effekseer::speed_coefficients<Binary32>(start_degrees, end_degrees);
  return {a.value, b.value, c.value};
}

std::vector<NamedCubic> speed_cubics() {
  std::vector<NamedCubic> cubics;
  for (const int start : effekseer::ui_speeds) {
    for (const int end : effekseer::ui_speeds) {
      cubics.push_back({fmt::format("speed{:+}{:+}", start, end), cubic_of_speeds(start, end)});
    }
  }
  return cubics;
}

std::vector<NamedCubic> aimed_cubics() {
  std::vector<NamedCubic> cubics = speed_cubics();
  cubics.push_back({"overshoots", {2, -6, 5}});
  cubics.push_back({"undershoots", {2, 0, -1}});
  cubics.push_back({"ends-beyond-1", {0.25, 0.5, 0.75}});
  cubics.push_back({"only-a", {1, 0, 0}});
  cubics.push_back({"only-b", {0, 1, 0}});
  return cubics;
}

int draw_speed(Choices& choices) { return choices.one_of({0, 10, -10, 20, -20, 30, -30}); }

effekseer::Coefficients<double> draw_cubic(Choices& choices) {
  if (choices.chance(4)) return {choices.real(-4, 4), choices.real(-4, 4), choices.real(-4, 4)};
  const int start = draw_speed(choices);
  return cubic_of_speeds(start, draw_speed(choices));
}

void aim_at_random(const AddCase& add, Json (*draw)(Choices&, const Model&), int count, const Model& model) {
  // The stored cases must not change when a user adds a type.
  const Model built_in{.release = model.release};
  SeededChoices choices(0, "golden");
  for (int i = 0; i < count; ++i) add(fmt::format("random-{:03}", i), draw(choices, built_in));
}

}  // namespace easecheck
