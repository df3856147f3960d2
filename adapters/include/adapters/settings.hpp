#pragma once

#include <string>

#include "platform/process.hpp"
#include "reference/model.hpp"

namespace easecheck {

/// What the user's options say about opening a target.
struct AdapterSettings {
  Model model;
  Seconds timeout{10};  ///< For each reply; starting may take twice as long.
  std::string device;   ///< The Vulkan device; empty for the default.
};

}  // namespace easecheck
