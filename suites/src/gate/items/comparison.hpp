// Holds interpreted code to the model, by the same cases and judge as a built implementation.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "reference/effekseer/range.hpp"
#include "subject.hpp"
#include "vectors/json_fwd.hpp"

namespace easecheck::gate {

using Coefficients = effekseer::Coefficients<float>;

/// Some times at which to ask for a curve. Only type 0 uses the coefficients.
struct Probe {
  std::int32_t type = 0;
  Coefficients coefficients{};
  std::vector<double> times;
};

/// The golden vectors of effekseer.curve, and one dense grid for each type.
std::vector<Probe> curve_probes(const Model& model);

/// The worst sample of a comparison that failed.
struct Disagreement {
  float t = 0;
  Coefficients coefficients{};
  std::string description;
  std::shared_ptr<const Witness> witness;
};

class Comparison {
 public:
  using Curve = std::function<double(float t, const Coefficients&)>;

  /// Counts the values that it compares in `item`.
  Comparison(const Model& model, ChecklistItem& item) : model_(model), item_(item) {}

  std::optional<Disagreement> curve(std::int32_t type, const std::vector<Probe>& probes, const Curve& code);

  /// The way from `start` to `end` along the cubic, at the probes of type 0.
  std::optional<Disagreement> legacy(float start, float end, const std::vector<Probe>& probes,
                                     const Curve& code);

  /// The coefficients for one pair of speeds. The disagreement holds those of the model.
  std::optional<Disagreement> speed(float start, float end, const Coefficients& actual);

  void report(const Disagreement& disagreement, const Place& place, const std::string& what);

 private:
  std::optional<Disagreement> compare(const char* op, const Json& in, const Json& out);
  std::optional<Disagreement> compare_along(const char* op, Json in, std::int32_t type,
                                            const std::vector<Probe>& probes, const Curve& code);

  const Model& model_;
  ChecklistItem& item_;
};

/// A named type's curve in the model's binary64 reading.
std::vector<double> model_curve(std::int32_t type, const std::vector<double>& times, const Model& model);

}  // namespace easecheck::gate
