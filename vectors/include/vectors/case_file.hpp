// Files of cases, one to a line: recordings and golden vectors.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>

namespace easecheck {

inline constexpr std::size_t case_line_limit = std::size_t{16} << 20;

/// Whether a line holds nothing but space and a byte order mark.
bool is_blank(std::string_view line);

/// Calls `visit` with each line that is not blank.
void read_case_lines(const std::filesystem::path& path,
                     const std::function<void(std::string_view line, std::size_t number)>& visit);

}  // namespace easecheck
