#pragma once

#include <string>

#include "adapters/adapter.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {

/// Those that a target announced for an op.
inline const Features& features_of(const Hello& hello, const std::string& op) {
  static const Features none;
  const auto announced = hello.extras.find(op);
  return announced == hello.extras.end() ? none : announced->second;
}

}  // namespace easecheck
