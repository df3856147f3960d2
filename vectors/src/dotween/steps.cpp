// dotween.steps: one tween driven by a clock.
#include <fmt/core.h>

#include "dotween/shared.hpp"
#include "vectors/reading.hpp"

namespace easecheck::dotween::steps_op {
namespace {

Json answer(const Field& in, const Model& model, Reading reading) {
  const Tween tween = tween_from(in);
  const std::vector<double> steps = steps_from(in);
  return read(reading, [&]<Number R>() {
    Playhead<R> head;
    Json value = leaf(R(tween.start));
    Json values = Json::array();
    std::vector<std::int32_t> loops_done;
    std::vector<bool> complete;
    for (const double step : steps) {
      if (moves(tween, head, R(step))) {
        head = advance(tween, head, R(step), model);
        value = outcomes<R>([&] { return leaf(value_at(tween, head, model)); });
      }
      values.push_back(value);
      loops_done.push_back(head.loops_done);
      complete.push_back(tween.is_complete(head.loops_done));
    }
    return Json{{"value", std::move(values)}, {"completed_loops", loops_done}, {"complete", complete}};
  });
}

Json stepped(Json in, std::vector<double> steps) {
  for (double& step : steps) step = to_binary32(step);
  in["steps"] = steps;
  return in;
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const LoopType type : loop_types) {
    for (const std::int32_t loops : {-4, -1, 0, 1, 2, 3}) {
      const Json in = tween_json(in_back, 1, loops, type);
      add(fmt::format("quarters-loops{:+}", loops), stepped(in, std::vector(14, 0.25)));
      add(fmt::format("across-boundaries-loops{:+}", loops), stepped(in, std::vector(9, 0.4375)));
    }
    add("several-loops-in-a-step", stepped(tween_json(in_back, 0.5, 7, type), {0.125, 1.25, 0.0625, 1.5, 9}));
    add("long-step-from-a-boundary", stepped(tween_json(in_back, 1, 2, type), {1, 1.5, 0.25}));
    add("whole-step-from-a-boundary", stepped(tween_json(in_back, 1, 2, type), {1, 1, 0.25}));
    add("tiny-duration",
        stepped(tween_json(in_back, 0x1p-11, 2, type), {0x3p-13, 1.0005e-6, 0x3p-13, 0x3p-13}));
    add("sixty-a-second", stepped(tween_json(out_quad, 0.21, 2, type), std::vector(28, 1.0 / 60)));
    add("empty-steps", stepped(tween_json(in_quad, 1, 2, type), {0.25, 0, 0.5, 0, 0.5}));
    for (const std::int32_t loops : {-1, 1, 3}) {
      add(fmt::format("no-duration-loops{:+}", loops),
          stepped(tween_json(in_quad, 0, loops, type), {0.25, 0.25}));
    }
  }
  aim_at_extras([&](const auto& name, const Json& in) { add(name, stepped(in, std::vector(8, 0.4375))); });
}

Json draw(Choices& choices, const Model& /*model*/) {
  Json in = draw_tween(choices);
  std::vector<double> steps(choices.integer(1, 6));
  for (double& step : steps) step = 0.0625 + choices.real(0, 1.5);
  return stepped(std::move(in), steps);
}

}  // namespace

extern const Op op{
    .name = "dotween.steps",
    .summary = "a tween on a manual clock: its values and completions",
    .inputs = "ease duration loops loop_type start end amplitude period previous_ease via_params steps",
    .subject = tween_subject,
    .answer = answer,
    .bounds = steps_bounds,
    .aim = aim,
    .vary = vary_steps,
    .draw = draw,
    .defects = {&incremental_spike, &late_completion},
    .extras = tween_extras};

}  // namespace easecheck::dotween::steps_op
