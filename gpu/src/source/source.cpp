#include "gpu/source.hpp"

#include <algorithm>
#include <set>

#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "platform/tokens.hpp"

namespace easecheck::gpu {
namespace {

/// Recognises a binary by its magic number, and text by the tag that Effekseer's tools put in front of it.
bool take_signature(Source& source) {
  std::string& content = source.content;
  if (content.starts_with("\x07\x23\x02\x03")) {
    for (auto word = content.begin(); content.end() - word >= 4; word += 4) std::reverse(word, word + 4);
  }
  if (content.starts_with("\x03\x02\x23\x07")) {
    source.language = Language::spirv;
  } else if (content.starts_with("DXBC")) {
    source.language = Language::dxbc;
  } else if (content.starts_with("mtlcode") || content.starts_with("wgslcode")) {
    source.language = content[0] == 'm' ? Language::metal : Language::wgsl;
    content.erase(0, content.find("code") + 4);
    content.erase(content.find_last_not_of('\0') + 1);
  } else {
    return false;
  }
  return true;
}

/// The bytes of the list of numbers that starts at `next`: words if any is too large for a byte.
std::string read_array(Tokens tokens, std::size_t& next) {
  std::vector<std::size_t> numbers;
  do {
    numbers.push_back(integer_value(tokens[next++].written));
  } while (next + 1 < tokens.size() && tokens[next].is(",") && tokens[++next].kind == Token::Kind::number);
  const int width = std::ranges::max(numbers) > 0xFF ? 4 : 1;
  std::string bytes;
  for (const std::size_t number : numbers) {
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> (8 * i));
  }
  return bytes;
}

/// Replaces a C header by the shader in it. Returns whether that told the language too.
bool unwrap_header(Source& source, Tokens tokens) {
  for (std::size_t next = 0; next < tokens.size();) {
    const Token& first = tokens[next];
    if (first.kind == Token::Kind::raw_text) {
      // Compilers limit the length of one literal, so generators write several in a row.
      std::string joined;
      for (; next < tokens.size() && tokens[next].kind == first.kind; ++next) joined += tokens[next].spelling;
      source.content = std::move(joined);
      const bool tagged = take_signature(source);
      source.content.insert(0, first.line - 1, '\n');
      return tagged;
    }
    if (first.kind != Token::Kind::number) {
      ++next;
    } else if (Source inner{source.path, {}, read_array(tokens, next), first.line}; take_signature(inner)) {
      source = std::move(inner);
      return true;
    }
  }
  return false;
}

Language text_language(const Source& source) {
  const std::string extension = lower_case(source.path.extension().string());
  const auto named = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, extension) != 0;
  };
  if (named({".metal", ".msl"})) return Language::metal;
  if (named({".wgsl"})) return Language::wgsl;
  if (named({".glsl", ".comp", ".frag", ".vert"})) return Language::glsl;
  if (named({".hlsl", ".hlsli", ".cginc", ".compute", ".usf", ".ush"})) return Language::hlsl;

  const std::vector<Token> tokens = tokenize(source.content);
  std::set<std::string_view> words;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i].is("#") && tokens[i + 1].is("version")) return Language::glsl;
    if (tokens[i].is("fn") && tokens[i + 1].kind == Token::Kind::word) return Language::wgsl;
    if (tokens[i].is("metal_stdlib") || (tokens[i].is("namespace") && tokens[i + 1].is("metal")) ||
        (tokens[i].is("thread") && tokens[i + 1].kind == Token::Kind::word)) {
      return Language::metal;
    }
    words.insert(tokens[i].written);
  }
  const bool hlsl_words = std::ranges::any_of(
      std::initializer_list<std::string_view>{"float2", "float3", "float4", "half", "half3", "min16float",
                                              "cbuffer", "static", "lerp", "saturate"},
      [&](std::string_view word) { return words.contains(word); });
  return named({".fx", ".fxh"}) || hlsl_words ? Language::hlsl : Language::glsl;
}

}  // namespace

std::string_view language_name(Language language) {
  constexpr std::string_view names[] = {"GLSL", "HLSL", "SPIR-V", "Metal", "WGSL", "DXBC"};
  return names[static_cast<int>(language)];
}

std::string Location::text() const { return line == 0 ? file : file + ":" + std::to_string(line); }

Location Source::locate(std::size_t line) const {
  const auto next = parts.upper_bound(line);
  if (array_line != 0 || next == parts.begin()) return {path.string(), array_line != 0 ? array_line : line};
  const auto& [first, start] = *std::prev(next);
  return {start.file, start.line + (line - first)};
}

Source read_source(const std::filesystem::path& path) {
  Source source{path, {}, decoded_source(read_file(path, largest_shader))};
  if (!take_signature(source) && !unwrap_header(source, tokenize(source.content))) {
    source.language = text_language(source);
  }
  return source;
}

}  // namespace easecheck::gpu
