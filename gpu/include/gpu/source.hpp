// A shader file with its wrapping taken off: a byte-order mark, a C header, a tag in front of the text.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "platform/tokens.hpp"

namespace easecheck::gpu {

enum class Language { glsl, hlsl, spirv, metal, wgsl, dxbc };

std::string_view language_name(Language language);

/// Whether its functions are rewritten as GLSL, since no compiler of its own is at hand.
inline bool is_translated(Language language) {
  return language == Language::metal || language == Language::wgsl;
}

inline Syntax syntax_of(Language language) { return language == Language::wgsl ? Syntax::wgsl : Syntax::c; }

inline constexpr std::size_t largest_shader = std::size_t{4} << 20;

struct Location {
  std::string file;
  std::size_t line = 0;  ///< From 1; 0 for the whole file.

  std::string text() const;
};

struct Source {
  std::filesystem::path path;
  Language language = Language::glsl;
  std::string content;         ///< Text whose lines are numbered as in the file, or the bytes of a binary.
  std::size_t array_line = 0;  ///< If the content was spelled as an array of numbers: where that starts.
  std::map<std::size_t, Location> parts;  ///< If it holds several files: the first line of each stretch.

  /// The place in the file that holds a line of the content.
  Location locate(std::size_t line) const;
};

/// The content tells the language where it can, since Effekseer names both HLSL and Metal files ".fx".
Source read_source(const std::filesystem::path& path);

}  // namespace easecheck::gpu
