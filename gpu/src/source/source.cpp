#include "gpu/source.hpp"

#include <algorithm>
#include <cctype>
#include <optional>
#include <set>

#include "source/text_file.hpp"
#include "source/tokens.hpp"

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
std::string read_array(const Tokens& tokens, std::size_t& next) {
  std::vector<std::size_t> numbers;
  do {
    numbers.push_back(integer_value(tokens[next++].text));
  } while (next + 1 < tokens.size() && tokens[next] == "," && tokens[++next].kind == Token::Kind::number);
  const int width = std::ranges::max(numbers) > 0xFF ? 4 : 1;
  std::string bytes;
  for (const std::size_t number : numbers) {
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> (8 * i));
  }
  return bytes;
}

/// Replaces a C header by the shader in it. Returns whether that told the language too.
bool unwrap_header(Source& source, const Tokens& tokens) {
  for (std::size_t next = 0; next < tokens.size();) {
    const Token& first = tokens[next];
    if (first.kind == Token::Kind::raw_string) {
      // Compilers limit the length of one literal, so generators write several in a row.
      source.content.clear();
      for (; next < tokens.size() && tokens[next].kind == first.kind; ++next)
        source.content += tokens[next].text;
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
  std::string extension = source.path.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto named = [&](std::initializer_list<std::string_view> extensions) {
    return std::ranges::count(extensions, extension) != 0;
  };
  if (named({".metal", ".msl"})) return Language::metal;
  if (named({".wgsl"})) return Language::wgsl;
  if (named({".glsl", ".comp", ".frag", ".vert"})) return Language::glsl;
  if (named({".hlsl", ".hlsli", ".cginc", ".compute", ".usf", ".ush"})) return Language::hlsl;

  const Tokens tokens = tokenize(source.content);
  std::set<std::string_view> words;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i] == "#" && tokens[i + 1] == "version") return Language::glsl;
    if (tokens[i] == "fn" && tokens[i + 1].kind == Token::Kind::word) return Language::wgsl;
    if (tokens[i] == "metal_stdlib" || (tokens[i] == "namespace" && tokens[i + 1] == "metal") ||
        (tokens[i] == "thread" && tokens[i + 1].kind == Token::Kind::word)) {
      return Language::metal;
    }
    words.insert(tokens[i].text);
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
  Source source{path, {}, read_shader_file(path)};
  if (!take_signature(source) && !unwrap_header(source, tokenize(source.content))) {
    source.language = text_language(source);
  }
  return source;
}

}  // namespace easecheck::gpu
