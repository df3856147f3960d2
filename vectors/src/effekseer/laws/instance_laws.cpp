// The laws of one instance of a common easing: its points, its draws and its axes.
#include <fmt/core.h>

#include <cmath>

#include "effekseer/laws/laws.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

constexpr int instance_trials = 12;

Request evaluation(const Block<double>& block, int n, std::int32_t seed, const std::vector<double>& times) {
  return evaluate_op::op.request({{"kind", n == 1 ? "float" : "vector3"},
                                  {"easing", easing_json(block, n)},
                                  {"seed", seed},
                                  {"t", times}});
}

Block<double> any_block(Choices& choices, int n, const Model& model) {
  return draw_block(choices, n == 1 ? Layout::scalar : Layout::vector3, model);
}

std::int32_t any_seed(Choices& choices) { return choices.integer(0, 1'000'000); }

Term component(std::size_t request, const std::string& pointer, int n, int axis, double weight = 1) {
  return {request, n == 1 ? pointer : fmt::format("{}/{}", pointer, axis), weight};
}

/// The value at one sample is a drawn point.
void add_meeting(Experiment& experiment, std::size_t sample, double t, const std::string& point, int n) {
  for (int axis = 0; axis < n; ++axis) {
    experiment.relations.push_back(
        {fmt::format("value({}) = {}", spelled(t), point),
         {component(0, sample_pointer(sample), n, axis), component(0, '/' + point, n, axis, -1)}});
  }
}

Experiment end_points(Choices& choices, int n, const Model& model) {
  const Block<double> block = any_block(choices, n, model);
  Experiment experiment{{evaluation(block, n, any_seed(choices), {0, 1})}};
  add_meeting(experiment, 0, 0, "start", n);
  add_meeting(experiment, 1, 1, "end", n);
  return experiment;
}

/// Under Linear the middle point is passed when its share of the whole way has gone by.
Experiment middle_point(Choices& choices, int n) {
  Block<double> block;
  block.type = linear_type;
  block.has_middle = true;
  if (n == 1) block.channels = {};
  for (Range<double>* point : {&block.start, &block.middle, &block.end}) {
    for (int axis = 0; axis < n; ++axis) point->min[axis] = point->max[axis] = choices.real(-100, 100);
  }
  const auto to_middle = [&](const Range<double>& from) {
    const Point<double>& to = block.middle.min;
    return std::hypot(to[0] - from.min[0], to[1] - from.min[1], to[2] - from.min[2]);
  };
  const double whole = to_middle(block.start) + to_middle(block.end);
  const double t = whole > 0 ? to_binary32(to_middle(block.start) / whole) : 0;
  Experiment experiment{{evaluation(block, n, 1, {t})}};
  add_meeting(experiment, 0, t, "middle", n);
  return experiment;
}

/// Two axes of one group lie equally far through their ranges.
Experiment shared_draws(Choices& choices) {
  Block<double> block;
  block.type = linear_type;
  block.has_middle = choices.chance(2);
  block.channels = choices.one_of<std::array<std::int32_t, 4>>({{0, 0, 0}, {0, 0, 1}, {0, 1, 0}, {0, 1, 1}});
  std::vector<std::pair<std::string, Range<double>*>> points{{"start", &block.start}, {"end", &block.end}};
  if (block.has_middle) points.emplace_back("middle", &block.middle);
  Experiment experiment;
  for (const auto& [name, range] : points) {
    Point<double> scale{};
    for (int axis = 0; axis < 3; ++axis) {
      range->min[axis] = choices.real(-100, 100);
      range->max[axis] = to_binary32(range->min[axis] + 1 + choices.real(0, 100));
      scale[axis] = 1 / (range->max[axis] - range->min[axis]);
    }
    for (const auto& [i, j] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
      if (block.channels[i] != block.channels[j]) continue;
      experiment.relations.push_back(
          {fmt::format("one draw for {0}.{1} and {0}.{2}", name, "xyz"[i], "xyz"[j]),
           {component(0, '/' + name, 3, i, scale[i]), component(0, '/' + name, 3, j, -scale[j])},
           range->min[i] * scale[i] - range->min[j] * scale[j]});
    }
  }
  experiment.requests = {evaluation(block, 3, any_seed(choices), {0})};
  return experiment;
}

/// Between two points, one axis's range and type are nothing to the others. A middle point couples them.
Experiment independent_axes(Choices& choices, const Model& model) {
  Block<double> block = any_block(choices, 3, model);
  block.has_middle = false;
  const int changed = choices.integer(0, 2);
  Block<double> other = block;
  for (Range<double>* range : {&other.start, &other.end}) {
    range->min[changed] = range->max[changed] = 1 + choices.real(-100, 100);
  }
  other.axis_types[changed] = linear_type;
  const std::int32_t seed = any_seed(choices);
  const double t = choices.real(0, 1);
  Experiment experiment{{evaluation(block, 3, seed, {t}), evaluation(other, 3, seed, {t})}};
  for (int axis = 0; axis < 3; ++axis) {
    if (axis == changed) continue;
    experiment.relations.push_back(
        same(fmt::format("the independence of {} from the range and type of {}", "xyz"[axis], "xyz"[changed]),
             component(0, sample_pointer(0), 3, axis), component(1, sample_pointer(0), 3, axis)));
  }
  return experiment;
}

}  // namespace

void add_instance_laws(std::vector<Law>& laws, const Model& model) {
  const auto add = [&](const char* name, int n, std::function<Experiment(Choices&)> draw) {
    const char* subject = n == 1 ? "effekseer.evaluate/float" : "effekseer.evaluate/vector3";
    laws.push_back({name, subject, {&evaluate_op::op}, instance_trials, std::move(draw)});
  };
  for (const int n : {1, 3}) {
    add("ends", n, [n, &model](Choices& choices) { return end_points(choices, n, model); });
    add("middle", n, [n](Choices& choices) { return middle_point(choices, n); });
  }
  add("shared_draws", 3, shared_draws);
  add("independent_axes", 3, [&model](Choices& choices) { return independent_axes(choices, model); });
}

}  // namespace easecheck::effekseer
