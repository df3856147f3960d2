// dotween.tween: the value of a new tween after Goto.
#include <fmt/core.h>

#include "dotween/shared.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::tween_op {
namespace {

Json answer(const Field& in, const Model& model, Reading reading) {
  const Tween tween = tween_from(in);
  return read_curve(reading, in["t"].numbers(), [&]<Number R>(const R& time) {
    return value_at(tween, go_to(tween, time, model), model);
  });
}

/// `loops` are times in durations.
Json at(Json in, std::vector<double> loops) {
  const double duration = in["duration"].get<double>();
  for (double& t : loops) t = to_binary32(duration > 0 ? t * duration : t);
  in["t"] = loops;
  return in;
}

void aim(const AddCase& add, const Model& /*model*/) {
  const std::vector<double> times{-0.5, 0, 0.3, 0.75, 1 - 0x1p-12, 1, 1 + 0x1p-12, 1.25,
                                  1.9,  2, 2.4, 3,    3.7,         4, 9.25};
  for (const LoopType type : loop_types) {
    // InBack is not symmetric, so it tells the conventions for a way back apart.
    for (const std::int32_t loops : {-4, -1, 0, 1, 2, 3, 4}) {
      add(fmt::format("loops{:+}", loops), at(tween_json(in_back, 2, loops, type), times));
    }
    for (const std::int32_t loops : {-1, 1, 3}) {
      add(fmt::format("no-duration-loops{:+}", loops), at(tween_json(in_quad, 0, loops, type), {0, 0.5}));
    }
    add("negative-duration", at(tween_json(in_quad, -1, 1, type), {0, 0.5}));
    add("tiny-duration", at(tween_json(in_quad, 0x1p-11, 2, type), {0.5, 1.25}));
    add("uneven-duration", at(tween_json(out_bounce, 0.7, 3, type), {0.2, 0.9, 1.3, 2.6, 3.5}));
    Json in = tween_json(linear, 0.1, 10, type);
    in["t"] = {0.5};
    add("quotient-rounds-up", in);
  }
  for (const std::int32_t ease : aimed_eases()) {
    if (ease != internal_custom)
      add(ease_name(ease), at(tween_json(ease, 0.5, 2, LoopType::yoyo), {0.3, 1, 1.2, 2}));
  }
  aim_at_extras([&](std::string name, Json in) {
    add(std::move(name), at(std::move(in), {0, 0.15, 0.4, 0.85, 1.3, 2.6, 3}));
  });
}

Json draw(Choices& choices, const Model& /*model*/) {
  Json in = draw_tween(choices);
  return at(std::move(in), {choices.real(0, 5), choices.real(0, 2)});
}

}  // namespace

extern const Op op{
    .name = "dotween.tween",
    .summary = "a tween with its loops, after Goto",
    .inputs = "ease duration loops loop_type start end amplitude period previous_ease via_params t",
    .subject = tween_subject,
    .answer = answer,
    .bounds = goto_bounds,
    .aim = aim,
    .vary = vary_goto,
    .draw = draw,
    .defects = {&incremental_spike, &loop_count_mismatch},
    .extras = tween_extras};

}  // namespace easecheck::dotween::tween_op
