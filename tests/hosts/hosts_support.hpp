#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "adapters/hosts.hpp"
#include "support/support.hpp"

namespace easecheck::test {

/// One request, as JSON text, and the reply as its line of the protocol.
Json ask(Adapter& adapter, const std::string& op, const std::string& in);

/// The reply whose `out` is this JSON text.
Json answered(const std::string& out);
Json unsupported();

std::string notes_of(const Adapter& adapter);

/// The message of the Error that `open` throws, or nothing.
std::string refusal(const std::function<void()>& open);

/// What `easecheck run` made of a target.
struct Verdict {
  int status = 0;
  std::set<std::string> failed;  ///< Names of checks.
  int values_checked = 0;
  std::string output;
  std::map<std::string, std::string> diagnoses;  ///< Of the curves among them, by name.
};

Verdict check(const std::string& target, const std::vector<std::string>& options = {});

/// The names among `checks` of the form dotween.curve/NAME.
std::set<std::string> curves_among(const std::set<std::string>& checks);

/// Builds a project of the source tree in the scratch folder, and returns its DLL.
std::filesystem::path build_dotnet_project(const std::filesystem::path& project, const Scratch& scratch);

class NeedsDotnet : public testing::Test {
 protected:
  void SetUp() override;
};

}  // namespace easecheck::test
