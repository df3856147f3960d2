// What the answers, the bounds and the cases of the keyed ops share.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "reference/effekseer/keyed_playback.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::effekseer {

/// The `bytes` of an input, which hold one block and no more.
LoadedKeyedBlock keyed_block_in(const Field& in);

std::string keyed_subject_of(const Field& in, const Model& model);
std::string keyed_damage_of(const Field& in, const Model& model);

constexpr bool has_keyed_site(const KeyedSite& site, int version, const Model& model) {
  return site.since <= model.release && site.first_version <= version;
}

// keyed_cases.cpp defines the members of each op that make its cases.

namespace fcurve_op {
void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);
}  // namespace fcurve_op

namespace gradient_op {
void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);
}  // namespace gradient_op

namespace keyed_load_op {
void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);
}  // namespace keyed_load_op

namespace keyed_play_op {

void aim(const AddCase& add, const Model& model);
std::vector<Variation> vary(const Model& model);
Json draw(Choices& choices, const Model& model);

/// In play_bounds.cpp.
Json bounds(const Field& in, const Model& model, Reading reading, const Json* answer);

struct Input {
  const KeyedSite& site;
  Playback playback;
  KeyedBlock<double> block;
  UvClock clock;
  std::span<const std::string_view> siblings;
};

/// Null if the runtime has no determinate result for it.
std::optional<Input> input_from(const Field& in, const Model& model);

/// The value of any site but a location.
template <Number R>
Json frame_json(const KeyedPlayed<R>& played, const Moment<R>& now, const KeyedSite& site) {
  Json axes = Json::array();
  for (int i = 0; i < played.axes(); ++i) {
    axes.push_back(outcomes<R>([&] {
      return site.quantity == Quantity::color ? Json(played.level(now, i)) : leaf(played.value(now, i));
    }));
  }
  return axes.size() == 1 ? axes.front() : axes;
}

}  // namespace keyed_play_op

}  // namespace easecheck::effekseer
