#include "translate/unit.hpp"

#include <fmt/format.h>

#include "platform/error.hpp"
#include "translate/translator.hpp"

namespace easecheck::gpu {

/// `unfolded` hides a constant from glslang, which would fold a half without rounding it.
constexpr const char* glsl_prelude = R"(#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
float unfolded(float x) { return x; }
)";

Unit::Unit(const Source& source, const Declarations& declarations) : source_(source), glsl_(glsl_prelude) {
  for (const Declaration& declaration : declarations) by_name_[declaration.name].push_back(&declaration);
}

std::span<const Declaration* const> Unit::named(const std::string& name) const {
  const auto found = by_name_.find(name);
  if (found == by_name_.end()) return {};
  return found->second;
}

const Value& Unit::define(const Declaration& declaration) {
  const auto [entry, is_new] = defined_.try_emplace(&declaration);
  if (!is_new && entry->second.text.empty()) throw Untranslated{declaration.name + ", which uses itself"};
  if (!is_new) return entry->second;
  Translator translator(*this, declaration);
  try {
    std::string code;
    entry->second = translator.translate(code);
    glsl_ += code;
  } catch (const Untranslated& refusal) {
    throw Error(
        fmt::format("{}: cannot translate {}. Only a part of {} is translated; docs/shaders.md lists it",
                    source_.locate(translator.line()).text(), refusal.what, language_name(language())));
  }
  return entry->second;
}

std::string Unit::define(const Builtin& builtin, ValueType type, std::size_t line) {
  if (builtin.glsl.find(' ') == std::string_view::npos) return std::string(builtin.glsl);
  const auto [entry, is_new] = helpers_.try_emplace(fmt::format("{} {}", builtin.name, type.glsl()));
  if (!is_new) return entry->second;
  entry->second = fmt::format("f{}", fresh_number());
  constexpr std::string_view parameters[] = {"T x", "T y", "T z"};
  glsl_ +=
      fmt::format("\n#define T {}{}T {}({}) {{ return {}; }}\n#undef T\n", type.glsl(), line_directive(line),
                  entry->second, fmt::join(std::span(parameters).first(builtin.arity), ", "), builtin.glsl);
  return entry->second;
}

std::string Unit::line_directive(std::size_t line) const {
  Location place = source_.locate(line);
  std::erase_if(place.file, [](char c) { return c == '"' || c == '\n'; });
  return fmt::format("\n#line {} \"{}\"\n", place.line, place.file);
}

Unit::Level::Level(Unit& unit) : unit_(unit) {
  constexpr int depth_limit = 256;
  if (unit.depth_ == depth_limit)
    throw Untranslated{fmt::format("code that nests over {} deep", depth_limit)};
  ++unit.depth_;
}

}  // namespace easecheck::gpu
