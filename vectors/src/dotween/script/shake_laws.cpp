// What holds of every Shake, whatever its random numbers. A script stops at each waypoint, and a law looks at
// the offsets from the start.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <numbers>

#include "dotween/script/script.hpp"
#include "vectors/dotween/family.hpp"
#include "vectors/law.hpp"

namespace easecheck::dotween::script_op {
namespace {

constexpr int shake_trials = 12;

using Offset = std::array<double, 3>;

double size_of(const Offset& offset) { return std::hypot(offset[0], offset[1], offset[2]); }

/// Its legs last whole sixteenths of a second, so the updates land on the waypoints.
struct Shake {
  Shake(Choices& choices, bool by_axis, bool must_be_flat)
      : legs(choices.integer(3, 5)),
        fades(choices.chance(2)),
        is_flat(must_be_flat || choices.chance(2)),
        randomness(15 * choices.integer(0, by_axis ? 3 : 6)) {
    const auto number = [&] { return choices.integer(1, 16) / 4.0; };
    const Offset by_axes{number(), number(), is_flat ? 0 : number()};
    strength = by_axis ? size_of(by_axes) : by_axes[0];
    for (int i = 0; i < legs; ++i) duration += leg_time(i);
    const auto vibrato = static_cast<int>(legs / duration) + 1;
    Json call = by_axis ? Json{"Shake", "v", duration, by_axes, vibrato, randomness, fades}
                        : Json{"Shake", "v", duration, strength, vibrato, randomness, is_flat, fades};
    Json commands = Json::array({Json::array({"a", std::move(call)})});
    for (int i = 0; i < legs; ++i)
      commands.push_back(Json::array({"DOTween", Json::array({"ManualUpdate", leg_time(i)})}));
    in = input_of(std::move(commands));
    in.erase("draws");
    in["state"] = Json::array();
  }

  double leg_time(int leg) const { return (fades ? leg + 1 : 1) / 16.0; }
  double reach(int leg) const { return fades ? strength * (legs - leg) / legs : strength; }

  /// The time of a waypoint has at most 2 legs + 4 roundings. No leg is faster than twice the strength in
  /// the shortest time. The offset itself, and its sum with the start, have fewer than 32 roundings.
  double tolerance() const {
    const double start = size_of(in["variables"]["v"][1].get<Offset>());
    return 0x1p-24 * ((2 * legs + 4) * duration * 2 * strength / leg_time(0) + 32 * (start + strength));
  }

  /// Throws an Error if the answer has another shape.
  std::vector<Offset> offsets(const Json& out) const {
    const std::vector<Field> frames = Field(out, "out")["timeline"].items(legs + 1);
    std::vector<Offset> all(legs);
    for (int leg = 0; leg < legs; ++leg) {
      const std::vector<Field> value = frames[leg + 1]["v"].items(3);
      for (int i = 0; i < 3; ++i) all[leg][i] = value[i].number() - in["variables"]["v"][1][i].get<double>();
    }
    return all;
  }

  int legs;
  bool fades;
  bool is_flat;
  double randomness;
  double strength = 0;
  double duration = 0;
  Json in;
};

using Offsets = std::vector<Offset>;

/// Each claim is the breach that it would be, if its error is too large.
using Claims = std::vector<Breach>;

Breach sized(const Shake& shake, const Offsets& offsets, int leg) {
  const double size = size_of(offsets[leg]);
  return {
      fmt::format("shake {} goes {:.6g} from the start, expected {:.6g}", leg + 1, size, shake.reach(leg)),
      std::abs(size - shake.reach(leg))};
}

Claims first_size(const Shake& shake, const Offsets& offsets) { return {sized(shake, offsets, 0)}; }

Claims later_sizes(const Shake& shake, const Offsets& offsets) {
  Claims claims(shake.legs - 2);
  for (int leg = 1; leg + 1 < shake.legs; ++leg) claims[leg - 1] = sized(shake, offsets, leg);
  return claims;
}

Claims comes_back(const Shake& /*shake*/, const Offsets& offsets) {
  const double size = size_of(offsets.back());
  return {{fmt::format("the Shake ends {:.6g} from its start, expected at it", size), size}};
}

Claims stays_flat(const Shake& /*shake*/, const Offsets& offsets) {
  Claims claims;
  claims.reserve(offsets.size());
  for (const Offset& offset : offsets) {
    claims.push_back(
        {fmt::format("z moves by {:.6g}, expected to be left alone", offset[2]), std::abs(offset[2])});
  }
  return claims;
}

/// The error of an angle is taken as the arc that it spans at the smaller offset, shared between the two.
Claims swings_back(const Shake& shake, const Offsets& offsets) {
  constexpr double radians = std::numbers::pi / 180;
  Claims claims(shake.legs - 2);
  for (int leg = 1; leg + 1 < shake.legs; ++leg) {
    const Offset& p = offsets[leg - 1];
    const Offset& q = offsets[leg];
    const double aside = std::abs(std::atan2(p[0] * q[1] - p[1] * q[0], -(p[0] * q[0] + p[1] * q[1])));
    claims[leg - 1] = {fmt::format("shake {} lies {:.6g} degrees from opposite the last, expected at most {}",
                                   leg + 1, aside / radians, shake.randomness),
                       (aside - shake.randomness * radians) * shake.reach(leg) / 2};
  }
  return claims;
}

Law law_of(const char* subject, Claims (*claims_of)(const Shake&, const Offsets&), bool by_axis, bool flat) {
  return {"shake", subject, {&op}, shake_trials, [=](Choices& choices) {
            const Shake shake(choices, by_axis, flat);
            Experiment experiment{{op.request(shake.in)}};
            experiment.breach = [=](const Json& out) -> std::optional<Breach> {
              for (const Breach& claim : claims_of(shake, shake.offsets(out))) {
                if (!(claim.error <= shake.tolerance())) return claim;
              }
              return std::nullopt;
            };
            return experiment;
          }};
}

}  // namespace

std::vector<Law> shake_laws(const Model& /*model*/) {
  return {law_of("first_size", first_size, false, false),
          law_of("later_sizes", later_sizes, false, false),
          law_of("comes_back", comes_back, false, false),
          law_of("stays_flat", stays_flat, false, true),
          law_of("swings_back", swings_back, false, true),
          law_of("vector_first_size", first_size, true, false),
          law_of("vector_later_sizes", later_sizes, true, false),
          law_of("vector_comes_back", comes_back, true, false),
          law_of("vector_stays_flat", stays_flat, true, true)};
}

}  // namespace easecheck::dotween::script_op
