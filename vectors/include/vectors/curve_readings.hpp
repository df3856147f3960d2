#pragma once

#include "reference/curve_readings.hpp"
#include "vectors/case.hpp"

namespace easecheck {

/// The formula behind a request of `dotween.curve`, `effekseer.curve` or `effekseer.gpu_speed`, which needs
/// no times. `model` must outlive it.
CurveReadings curve_readings(const Request& curve, const Model& model);

}  // namespace easecheck
