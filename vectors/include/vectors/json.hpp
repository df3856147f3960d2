// JSON as cases spell it. Parse and print through these functions: they are compiled once.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "vectors/json_fwd.hpp"

namespace easecheck {

inline constexpr int json_depth_limit = 32;

/// Throws an Error that gives the line and column. "-0" keeps its sign.
Json parse_json(std::string_view text);

/// One line, or an indented document. Bytes that are not UTF-8 become U+FFFD.
std::string to_text(const Json& value, int indent = -1);

/// A number, or "nan", "inf" or "-inf".
Json number_json(double value);
std::optional<double> json_number(const Json& value);

/// Lower-case hexadecimal, and back from either case.
std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view hex);

}  // namespace easecheck
