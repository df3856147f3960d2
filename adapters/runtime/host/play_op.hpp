// effekseer.play: a whole effect is loaded, updated and drawn, and one site's value is noted in each frame.
#pragma once

#include "node_check.hpp"
#include "player.hpp"
#include "pose.hpp"

namespace host {

/// The exporter's own file if the request has one, else ours around the request's block.
inline Bytes file_to_play(const Json& in, std::optional<int> selector = {}) {
  const int version = version_of(in);
  if (in.contains("effect")) return Bytes::from_hex(in["effect"]);
  const NodeSettings settings{in.at("life"), in.value("longest_life", in["life"]),
                              in.value("keep_alive", false), in.value("group_time", false),
                              in.value("with_siblings", false)};
  return effect_file(version, in,
                     checked_node(version, in.at("site"), Bytes::from_hex(in.at("bytes")), settings,
                                  in.value("drawing", ""), selector));
}

inline Json value_at(const std::string& site, const Drawn& drawn, Player& player) {
  if (site == "location") return location_in(drawn.matrix);
  if (site == "scale" || site == "scale_single") return scale_in(drawn.matrix);
  if (site == "rotation") return euler_angles_in(drawn.matrix, player.node(), player.instance());
  if (site == "rotation_axis") return axis_angle_in(drawn.matrix, player.instance());
  if (site == "ring_viewing_angle")
    return {drawn.values.at("ring_start_angle"), drawn.values.at("ring_end_angle")};
  if (!drawn.values.contains(site)) throw std::runtime_error("nothing was drawn for site " + site);
  return drawn.values[site];
}

/// `read` is like `value_at`.
template <typename Read>
Json play_file(const Bytes& file, const Json& in, const Read& read) {
  Player player(file, in);
  Json values = Json::array();
  for (const Json& step : in.at("steps")) {
    if (const auto& drawn = player.step(to_float(step)))
      values.push_back(read(in.at("site"), *drawn, player));
  }
  return {{"frames", values.size()}, {"value", values}};
}

inline Json play_op(const Json& in) { return play_file(file_to_play(in), in, value_at); }

}  // namespace host
