// Every test in this folder runs with Vulkan's validation layer on. An objection ends the shader host, and
// `check` fails on that.
#pragma once

#include <gmock/gmock.h>

#include <set>
#include <string>
#include <vector>

#include "support/support.hpp"

namespace easecheck::test {

using Names = std::set<std::string>;

/// What the suites made of a shader.
struct Outcome {
  Names passed;
  Names failed;
  Names defects;     ///< Those that are present.
  std::string text;  ///< Notes and messages; or the error, if the file was refused.
};

inline void PrintTo(const Outcome& outcome, std::ostream* out) { *out << outcome.text; }

/// `selection` is what follows #, and `only` a pattern of --only.
Outcome check(const std::filesystem::path& file, const std::string& selection = "",
              const std::string& only = "");

/// The same for a file with this name and content.
Outcome check_text(const std::string& name, const std::string& text, const std::string& selection = "");

/// Whether something was checked, and nothing failed.
MATCHER(Conforms, "") { return !arg.passed.empty() && arg.failed.empty(); }

/// The text of a file of the source tree.
std::string source_text(const std::string& relative);

/// Fails the test if the text lacks `old`.
std::string replaced(std::string text, const std::string& old, const std::string& with);

/// Runs a tool, and fails the test if it fails.
void run_tool(const std::vector<std::string>& arguments);

}  // namespace easecheck::test
