// The way from the WebAssembly program to the JavaScript around it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace easecheck {

/// Calls a method of `System` in packaging/npm/src/system.ts, and waits for its results. Numbers go as
/// decimal text. What it throws becomes an Error.
std::vector<std::string> call_node(const char* method, const std::vector<std::string_view>& arguments = {});

}  // namespace easecheck
