// The laws of F-curves and gradients: they meet their keys, and an edge repeats or reverses the curve.
#include <fmt/core.h>

#include "effekseer/keyed_examples.hpp"
#include "effekseer/laws/laws.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::effekseer {
namespace {

constexpr int keyed_trials = 8;

Request at_ages(const FCurve<double>& curve, const std::vector<double>& ages) {
  return fcurve_op::op.request(fcurve_input(curve, time_timeline, 100, ages));
}

Experiment meets_samples(Choices& choices) {
  const FCurve<double> curve = draw_fcurve(choices);
  Experiment experiment;
  std::vector<double> ages;
  for (const double sample : curve.samples) {
    const int index = static_cast<int>(ages.size());
    ages.push_back(curve.first_frame + std::min(index * curve.interval, curve.length));
    experiment.relations.push_back({fmt::format("value({}) = sample {}", spelled(ages.back()), index),
                                    {{0, sample_pointer(index)}},
                                    sample});
  }
  experiment.requests = {at_ages(curve, ages)};
  return experiment;
}

/// A frame on the curve has twins a few lengths before and after it: the same way round, or mirrored.
Experiment twins(Choices& choices, std::int32_t edge) {
  FCurve<double> curve = draw_fcurve(choices);
  if (curve.length == 0) curve = zigzag({0, 0, 0, 7, 3});
  curve.start_edge = curve.end_edge = edge;
  const double inside = choices.integer(1, 4 * curve.length - 1) / 4.0;
  const double twin = curve.first_frame + (edge == loop_edge ? inside : curve.length - inside);
  const double lengths = curve.length * choices.integer(1, 4);
  const std::vector<double> ages{curve.first_frame + inside, twin - lengths, twin + lengths};
  Experiment experiment{{at_ages(curve, ages)}};
  for (const std::size_t i : {1, 2}) {
    experiment.relations.push_back(
        same(fmt::format("value({}) = value({})", spelled(ages[i]), spelled(ages[0])), {0, sample_pointer(i)},
             {0, sample_pointer(0)}));
  }
  return experiment;
}

/// An age is as many hundredths of the life as the frame that it stands for.
Experiment hundredths(Choices& choices) {
  const FCurve<double> curve = draw_fcurve(choices);
  const double life = choices.integer(1, 300);
  const double share = choices.integer(0, 64) / 64.0;
  return {
      {fcurve_op::op.request(fcurve_input(curve, percent_timeline, life, {share * life})),
       at_ages(curve, {share * 100})},
      {same(fmt::format("the age {} of {} is frame {}", spelled(share * life), life, spelled(share * 100)),
            {0, sample_pointer(0)}, {1, sample_pointer(0)})}};
}

Experiment meets_keys(Choices& choices) {
  const Gradient<double> gradient = draw_gradient(choices);
  const auto color = choices.one_of(gradient.colors);
  const auto alpha = choices.one_of(gradient.alphas);
  Experiment experiment{
      {gradient_op::op.request(gradient_input(gradient, {color.position, alpha.position}))}};
  for (int i = 0; i < 3; ++i) {
    experiment.relations.push_back({fmt::format("{}({}) = its key's", "rgb"[i], spelled(color.position)),
                                    {{0, fmt::format("/value/0/{}", i)}},
                                    to_binary32(color.value[i] * color.value[3])});
  }
  experiment.relations.push_back(
      {fmt::format("a({}) = its key's", spelled(alpha.position)), {{0, "/value/1/3"}}, alpha.value[0]});
  return experiment;
}

}  // namespace

void add_keyed_laws(std::vector<Law>& laws) {
  const auto add = [&](const char* name, const char* subject, std::function<Experiment(Choices&)> draw) {
    laws.push_back({name, subject, {&fcurve_op::op}, keyed_trials, std::move(draw)});
  };
  add("keys", "effekseer.fcurve/time", meets_samples);
  add("loop", "effekseer.fcurve/time", [](Choices& choices) { return twins(choices, loop_edge); });
  add("reversal", "effekseer.fcurve/time", [](Choices& choices) { return twins(choices, reversed_edge); });
  add("hundredths", "effekseer.fcurve/percent", hundredths);
  laws.push_back({"keys", "effekseer.gradient/rgba", {&gradient_op::op}, keyed_trials, meets_keys});
}

}  // namespace easecheck::effekseer
