// Small pieces of text that every report needs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "suites/result.hpp"

namespace easecheck {

/// Someone else's text as valid UTF-8 with no control or invisible characters but line feeds: those become \u
/// escapes, so they cannot move a terminal's cursor, reorder or hide text, or break an XML file.
std::string printable(std::string_view text);

/// The printable text and a line feed. Its own line feeds become spaces, so that a name from a file cannot
/// start a line of its own.
std::string one_line(std::string words);

/// "1 case", "12,345 cases".
std::string counted(std::uint64_t count, std::string_view noun);

std::string_view verdict_name(Verdict verdict);

/// The first calls every check "skipped" that neither passed nor failed; the second tells those apart.
std::string_view status_name(CheckResult::Status status);
std::string_view outcome_name(CheckResult::Status status);

std::string_view defect_state_name(DefectState state);

}  // namespace easecheck
