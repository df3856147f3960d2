#pragma once

#include <string>

#include "adapters/adapter.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {

/// What a target announced for an op: its optional inputs, or the features of its scripts.
inline const Features& features_of(const Hello& hello, const std::string& op) {
  static const Features none;
  const auto announced = hello.extras.find(op);
  return announced == hello.extras.end() ? none : announced->second;
}

}  // namespace easecheck
