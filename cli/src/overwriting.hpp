// Keeps an output from taking the place of a file that the user would miss.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck {

struct OutputKind {
  std::string_view name;
  std::array<std::string_view, 3> marks;  ///< All are near the start of such a file, leaving out white space.
};

inline constexpr OutputKind json_kind{"JSON report",
                                      {R"("command":)", R"("verdict":)", R"("cases_checked":)"}};
/// A shard's report is hours of work, and `merge --json shard-*.json` would take the first for its output.
inline constexpr OutputKind merged_json_kind{"merged report", {R"("command":"merge")"}};
inline constexpr OutputKind junit_kind{"JUnit report", {R"(<testsuitesname="easecheck)"}};
inline constexpr OutputKind html_kind{"HTML report", {"<!DOCTYPEhtml>", "<title>easecheck"}};
inline constexpr OutputKind sarif_kind{"SARIF report", {"sarif-2.1.0", R"("name":"easecheck")"}};
inline constexpr OutputKind markdown_kind{"checklist", {"##EasingChangeChecklist"}};
inline constexpr OutputKind recording_kind{"recording", {R"({"op":"hello","in":)"}};

/// Throws an Error if `output` is a target or an option, which it is when the file's name was forgotten.
void require_file_name(const std::string& option, const std::string& output);

/// Also throws if `output` is a file that is neither empty nor of its kind, or one that the command uses.
/// `others` are its other arguments, which may name a file inside their text: `exec:python3 adapter.py`.
void refuse_overwriting(const std::string& option, const std::string& output, const OutputKind& kind,
                        const std::vector<std::string>& others);

}  // namespace easecheck
