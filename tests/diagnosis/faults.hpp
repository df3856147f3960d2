// Faulty implementations, made by altering what the reference answers, and what a run must say of each.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <string>
#include <vector>

#include "support/targets.hpp"

namespace easecheck::test {

using Alter = std::function<void(const Request&, Reply&)>;

struct Fault {
  std::string name;
  std::string only;  ///< The checks to run, as `--only` takes them.
  Alter alter;

  /// Some check's diagnosis holds each of these, and every diagnosis holds one. With none, there is no
  /// diagnosis.
  std::vector<std::string> phrases;
};

void PrintTo(const Fault& fault, std::ostream* stream);

/// Runs the fault's checks as a default run does.
TargetResult run_faulty(const Fault& fault);

class Named : public testing::TestWithParam<Fault> {};
std::string fault_name(const testing::TestParamInfo<Fault>& info);

/// The right value of a default DOTween curve.
double dotween_at(int ease, double t);

/// Each sample of `value` becomes `change(t, right)`.
Alter sampled(const std::function<double(double t, double right)>& change);

/// It answers the input as `edit` leaves it.
Alter misreading(const std::function<void(Json& in)>& edit);

/// Edits the answer, in its judged form.
Alter miswriting(const std::function<void(Json& out)>& edit);

/// It computes DOTween's table with this amplitude and period.
Alter with_settings(double amplitude, double period);

}  // namespace easecheck::test
