// What must hold between a target's own answers to the ops of CSS.
#include <string>

#include "css/shared.hpp"

namespace easecheck::css {
namespace {

constexpr int trials = 8;

/// A number in [0, 1] whose distance from 1 is a binary32 value too.
double draw_share(Choices& choices) { return choices.integer(0, 1024) / 1024.0; }

Request bezier_request(const Bezier& curve, double t) {
  return cubic_bezier_op::op.request({{"points", {curve.x1, curve.y1, curve.x2, curve.y2}}, {"t", {t}}});
}

/// Turning the control points about (1/2, 1/2) turns the curve.
Experiment mirrored(Choices& choices) {
  const Bezier curve{draw_share(choices), draw_share(choices), draw_share(choices), draw_share(choices)};
  const double t = draw_share(choices);
  return {{bezier_request(curve, t),
           bezier_request({1 - curve.x2, 1 - curve.y2, 1 - curve.x1, 1 - curve.y1}, 1 - t)},
          {{"f(t) + g(1 - t) = 1, where g has the control points of f turned about (1/2, 1/2),",
            {{0, sample_pointer(0)}, {1, sample_pointer(0)}},
            1}}};
}

Experiment one_step_ahead(Choices& choices) {
  const int count = choices.integer(1, 12);
  const double t = to_binary32((choices.integer(0, count - 1) + 0.25) / count);
  const auto request = [&](const char* position) {
    return steps_op::op.request({{"count", count}, {"position", position}, {"t", {t}}});
  };
  return {{request("jump-start"), request("jump-end")},
          {{"jump-start is one step above jump-end",
            {{0, sample_pointer(0)}, {1, sample_pointer(0), -1}},
            1.0 / count}}};
}

/// A stop on the line between its neighbours changes nothing.
Experiment subdivided(Choices& choices) {
  const double first = draw_share(choices);
  const double last = draw_share(choices);
  const double t = draw_share(choices);
  const auto request = [&](const std::vector<double>& outputs) {
    Json stops = Json::array();
    for (const double output : outputs) stops.push_back({{"output", output}});
    return linear_op::op.request({{"stops", stops}, {"t", {t}}});
  };
  return {
      {request({first, (first + last) / 2, last}), request({first, last})},
      {{"linear(a, (a + b) / 2, b) = linear(a, b)", {{0, sample_pointer(0)}, {1, sample_pointer(0), -1}}}}};
}

}  // namespace

std::vector<Law> laws(const Model& /*model*/) {
  const auto law = [](const char* name, const Op& op, Experiment (*draw)(Choices&)) {
    return Law{name, std::string(op.name), {&op}, trials, draw};
  };
  return {law("turned", cubic_bezier_op::op, mirrored), law("one_step_ahead", steps_op::op, one_step_ahead),
          law("subdivided", linear_op::op, subdivided)};
}

}  // namespace easecheck::css
