#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck {

/// The path of one of our native programs. `build` says which builds of easecheck have it.
inline std::string helper_path(std::string_view name, std::string_view build = "") {
  if (const auto helper = find_helper(name)) return helper->string();
  throw Error(fmt::format(
      "this needs the helper {}, which comes with the native easecheck for Linux{}. Install that, "
      "and put it on the PATH",
      name, build));
}

}  // namespace easecheck
