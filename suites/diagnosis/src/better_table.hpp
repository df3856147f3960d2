#pragma once

#include <string>

#include "suites/result.hpp"

namespace easecheck {
struct Model;
}

namespace easecheck::diagnosis {

/// Says which other reference the named curves fit better than the one that they fail, and how to choose it.
/// Empty if there is none.
std::string better_table(const TargetResult& target, const Model& model);

}  // namespace easecheck::diagnosis
