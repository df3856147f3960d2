// It misreads an F-curve, a gradient or four points. A guess changes the parameter so that the model does
// what the fault would, whether the case spells the parameter as fields or as bytes.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "searches.hpp"
#include "vectors/keyed_json.hpp"

namespace easecheck::effekseer {
namespace {

using KeyedChange = std::function<void(KeyedBlock<double>&)>;

struct KeyedGuess {
  std::string words;
  KeyedChange change;
};

KeyedChange on_curves(const std::function<void(FCurve<double>&)>& change) {
  return [=](KeyedBlock<double>& block) {
    for (FCurveGroup<double>& group : block.groups) std::ranges::for_each(group.channels, change);
  };
}

void add_edge_guesses(std::vector<KeyedGuess>& guesses) {
  constexpr const char* names[] = {"constant", "loop", "reversed"};
  struct Side {
    const char* words;
    bool start;
    bool end;
  };
  guesses.push_back({"the edges at the start and the end are exchanged",
                     on_curves([](auto& curve) { std::swap(curve.start_edge, curve.end_edge); })});
  guesses.push_back({"the end's edge is used at the start too",
                     on_curves([](auto& curve) { curve.start_edge = curve.end_edge; })});
  guesses.push_back({"the start's edge is used at the end too",
                     on_curves([](auto& curve) { curve.end_edge = curve.start_edge; })});
  for (const Side side : {Side{"before the first frame, ", true, false},
                          Side{"after the last frame, ", false, true}, Side{"", true, true}}) {
    const auto add = [&](const std::string& words, std::array<std::int32_t, 3> taken) {
      guesses.push_back({side.words + words, on_curves([=](FCurve<double>& curve) {
                           const auto take = [&](std::int32_t& edge) {
                             edge = taken[std::clamp(edge, 0, 2)];
                           };
                           if (side.start) take(curve.start_edge);
                           if (side.end) take(curve.end_edge);
                         })});
    };
    for (std::int32_t edge = 0; edge < 3; ++edge) {
      for (const std::int32_t other : {(edge + 1) % 3, (edge + 2) % 3}) {
        std::array taken{constant_edge, loop_edge, reversed_edge};
        taken[edge] = other;
        add(fmt::format("the {} edge behaves as the {} one", names[edge], names[other]), taken);
      }
    }
    add("the loop and the reversed edge are exchanged", {constant_edge, reversed_edge, loop_edge});
    add("every edge behaves as the constant one", {constant_edge, constant_edge, constant_edge});
  }
}

void add_fcurve_guesses(std::vector<KeyedGuess>& guesses) {
  const auto add = [&](const char* words, void (*change)(FCurve<double>&)) {
    guesses.push_back({words, on_curves(change)});
  };
  for (const std::int32_t timeline : {time_timeline, percent_timeline}) {
    guesses.push_back({timeline == time_timeline ? "a percent timeline is played as one of frames"
                                                 : "a timeline of frames is played in percent",
                       [=](KeyedBlock<double>& block) {
                         for (FCurveGroup<double>& group : block.groups) group.timeline = timeline;
                       }});
  }
  add_edge_guesses(guesses);
  add("the random offset is left out", [](auto& curve) { curve.offset_min = curve.offset_max = 0; });
  add("the random offset is always its minimum", [](auto& curve) { curve.offset_max = curve.offset_min; });
  add("the random offset is always its maximum", [](auto& curve) { curve.offset_min = curve.offset_max; });
  add("the bounds of the random offset are exchanged",
      [](auto& curve) { std::swap(curve.offset_min, curve.offset_max); });
  add("the random offset is subtracted", [](auto& curve) {
    curve.offset_min = -curve.offset_min;
    curve.offset_max = -curve.offset_max;
  });
  add("the first frame is ignored: every curve starts at 0", [](auto& curve) { curve.first_frame = 0; });
  add("the first frame is added to the age, not taken from it",
      [](auto& curve) { curve.first_frame = -curve.first_frame; });
  add("the curve is played one frame late", [](auto& curve) { ++curve.first_frame; });
  add("the curve is played one frame early", [](auto& curve) { --curve.first_frame; });
  for (const double value : {0, 1, 255}) {
    guesses.push_back({fmt::format("a curve with no samples gives {}", value), on_curves([=](auto& curve) {
                         if (!curve.samples.empty()) return;
                         curve.length = 0;
                         curve.samples = {value};
                       })});
  }
}

void add_gradient_guesses(std::vector<KeyedGuess>& guesses) {
  const auto add = [&](const char* words, void (*change)(Gradient<double>&)) {
    guesses.push_back({words, [=](KeyedBlock<double>& block) { change(block.gradient); }});
  };
  add("the intensity of a gradient is ignored", [](auto& gradient) {
    for (auto& key : gradient.colors) key.value[3] = 1;
  });
  add("each key is multiplied by its intensity before the keys are blended, not after", [](auto& gradient) {
    for (auto& key : gradient.colors) {
      for (double& part : key.value) part = to_binary32(&part == &key.value[3] ? 1 : part * key.value[3]);
    }
  });
  add("red and blue are exchanged", [](auto& gradient) {
    for (auto& key : gradient.colors) std::swap(key.value[0], key.value[2]);
  });
  add("the keys of alpha are ignored", [](auto& gradient) { gradient.alphas.clear(); });
}

void add_four_point_guesses(std::vector<KeyedGuess>& guesses) {
  const auto add = [&](const char* words, void (*change)(FourPoints<double>&)) {
    guesses.push_back({words, [=](KeyedBlock<double>& block) { change(block.four_points); }});
  };
  add("the second threshold is used for the third too",
      [](auto& points) { points.thresholds[2] = points.thresholds[1]; });
  add("the third threshold is used for the second too",
      [](auto& points) { points.thresholds[1] = points.thresholds[2]; });
  add("the frames of the first transition are used for the last too",
      [](auto& points) { points.frames_out = points.frames_in; });
  add("the frames of the last transition are used for the first too",
      [](auto& points) { points.frames_in = points.frames_out; });
}

/// Changes the parameter of any keyed op's input.
void change_parameter(Json& in, const KeyedChange& change) {
  const Field field(in, "in");
  KeyedBlock<double> block;
  if (field.has("bytes")) {
    const KeyedSite& site = keyed_site_from(field);
    const int version = field["version"].integer();
    LoadedKeyedBlock loaded = read_keyed_block(field["bytes"].bytes(), site, version);
    change(loaded.block);
    if (loaded.whole) in["bytes"] = to_hex(keyed_bytes(loaded.block, site, version));
  } else if (field.has("colors")) {
    block.gradient = gradient_from(field);
    change(block);
    in.update(gradient_json(block.gradient));
  } else {
    block.groups = {{field["timeline"].integer(), {fcurve_from(field)}}};
    change(block);
    in.update(fcurve_json(block.groups[0].channels[0], block.groups[0].timeline));
  }
}

/// Asks a lone F-curve at other frames. `move` takes a frame as counted from the curve's first.
Edit at_other_frames(double (*move)(const FCurveSettings& curve, double frame)) {
  return [=](Json& in) {
    const Field field(in, "in");
    const FCurve<double> curve = fcurve_from(field);
    if (curve.length <= 0 || curve.interval <= 0) return;
    std::vector<double> ages = field["t"].numbers();
    for (double& age : ages) {
      const Binary32 frame =
          timeline_frame<Binary32>(field["timeline"].integer(), age, field["life"].number());
      age = to_binary32(move(curve, to_double(frame - curve.first_frame)));
    }
    in["timeline"] = time_timeline;
    in["first_frame"] = 0;
    in["t"] = ages;
  };
}

/// How far a frame lies outside the curve, and the edge that applies there.
std::pair<double, std::int32_t> overhang(const FCurveSettings& curve, double frame) {
  return frame < 0 ? std::pair(-frame, curve.start_edge) : std::pair(frame - curve.length, curve.end_edge);
}

double back_and_forth(const FCurveSettings& curve, double frame) {
  const auto [beyond, edge] = overhang(curve, frame);
  if (beyond <= 0 || edge != reversed_edge) return frame;
  return curve.length - std::abs(std::fmod(std::abs(frame), 2.0 * curve.length) - curve.length);
}

double sample_before(const FCurveSettings& curve, double frame) {
  const auto [beyond, edge] = overhang(curve, frame);
  if (beyond > 0 && edge == constant_edge) return frame;
  const double rest = std::fmod(beyond, curve.length);
  const double on_curve = beyond <= 0                          ? frame
                          : (frame < 0) == (edge == loop_edge) ? curve.length - rest
                                                               : rest;
  return curve.length - on_curve < last_frame_reach ? curve.length
                                                    : std::floor(on_curve / curve.interval) * curve.interval;
}

}  // namespace

Cause misread_keys(const Evidence& evidence) {
  const Op* op = &evidence.op;
  const bool in_bytes = op == &keyed_load_op::op || op == &keyed_play_op::op;
  if (!in_bytes && op != &fcurve_op::op && op != &gradient_op::op) return std::nullopt;
  const KeyedKind kind = in_bytes               ? keyed_site_from(Field(evidence.simplest().in(), "in")).kind
                         : op == &fcurve_op::op ? KeyedKind::fcurve
                                                : KeyedKind::gradient;
  std::vector<KeyedGuess> guesses;
  if (kind == KeyedKind::fcurve) add_fcurve_guesses(guesses);
  if (kind == KeyedKind::gradient) add_gradient_guesses(guesses);
  if (kind == KeyedKind::four_point) add_four_point_guesses(guesses);
  const auto fits = [&](const Edit& edit) {
    return evidence.all([&](const Observation& observation) {
      Json in = observation.in();
      edit(in);
      return fits_input(evidence, observation, in);
    });
  };
  for (const KeyedGuess& guess : guesses) {
    if (fits([&](Json& in) { change_parameter(in, guess.change); })) return guess.words;
  }
  if (op != &fcurve_op::op) return std::nullopt;
  if (fits(at_other_frames(back_and_forth)))
    return "the reversed edge swings back and forth, where it should run backwards every time";
  if (fits(at_other_frames(sample_before))) return "each sample is held until the next, with no line between";
  return std::nullopt;
}

}  // namespace easecheck::effekseer
