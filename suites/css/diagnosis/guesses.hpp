// What a check saw of the functions of CSS, and the test of a guess against it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "reference/css/easing.hpp"
#include "wording.hpp"

namespace easecheck::css {

struct Sample {
  const Easing* easing = nullptr;
  std::size_t order = 0;  ///< As they were asked.
  double t = 0;
  bool before = false;
  double expected = 0;
  double actual = 0;
  bool wrong = false;
};

/// The worst come first.
using Samples = std::vector<Sample>;

struct Fault {
  std::string words;

  /// What it would answer. `jitter` is 0, or a disturbance of the size of binary32's rounding, which it
  /// applies wherever an implementation's own rounding could change its course.
  std::function<double(const Sample& sample, double jitter)> answer;

  std::string vaguer;  ///< Optional: what to say if a fault with other words, and the same here, fits too.
};

/// The words of the first fault that reproduces the samples.
diagnosis::Cause first_fitting(const std::vector<Fault>& faults, const Samples& samples);

/// Each takes samples of its own kind of function.
diagnosis::Cause explain_bezier(const Samples& samples, bool is_keyword);
diagnosis::Cause explain_steps(const Samples& samples);
diagnosis::Cause explain_linear(const Samples& samples);

}  // namespace easecheck::css
