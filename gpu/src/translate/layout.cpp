// Both languages place a member at the next multiple of its alignment, and align a vector of three like one
// of four. They differ in what follows it: WGSL may use the spare four bytes, Metal only after a packed one.
#include <algorithm>
#include <map>
#include <set>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

struct Footprint {
  std::size_t align = 1;
  std::size_t size = 0;
  Block members;  ///< Of a structure: as many as could be placed.
  bool known = false;
};

Footprint builtin_footprint(std::string_view name, Language language) {
  static const std::map<std::string_view, std::size_t> scalar_sizes{
      {"bool", 1}, {"char", 1}, {"uchar", 1}, {"short", 2}, {"ushort", 2}, {"half", 2},
      {"int", 4},  {"uint", 4}, {"float", 4}, {"long", 8},  {"ulong", 8}};
  const bool packed = name.starts_with("packed_");
  if (packed) name.remove_prefix(7);
  const std::string_view shape = name.substr(std::min(name.find_first_of("234"), name.size()));
  const auto scalar = scalar_sizes.find(name.substr(0, name.size() - shape.size()));
  const bool matrix = shape.size() == 3 && shape[1] == 'x';
  if (scalar == scalar_sizes.end() || (shape.size() > 1 && !matrix)) return {};
  const std::size_t rows = shape.empty() ? 1 : integer_value(shape.substr(shape.size() - 1));
  if (rows == 0) return {};
  const std::size_t extent = rows * scalar->second;
  const std::size_t align = packed ? scalar->second : scalar->second * (rows == 3 ? 4 : rows);
  if (matrix) return {align, integer_value(shape) * round_up(extent, align), {}, true};
  return {align, language == Language::wgsl ? extent : round_up(extent, align), {}, true};
}

class Placer {
 public:
  Placer(const Declarations& declarations, Language language) : language_(language) {
    for (const Declaration& declaration : declarations) {
      if (!declaration.fields.empty()) structures_[declaration.name] = &declaration;
    }
  }

  const Footprint& footprint(const std::string& type) {
    // A structure that holds itself finds this entry while it is still unknown.
    const auto [entry, added] = footprints_.try_emplace(type);
    if (added && depth_ < depth_limit) {
      ++depth_;
      entry->second =
          structures_.contains(type) ? place(*structures_[type]) : builtin_footprint(type, language_);
      --depth_;
    }
    return entry->second;
  }

 private:
  Footprint place(const Declaration& structure) {
    constexpr std::size_t member_limit = 4096;
    if (structure.kind == Declaration::Kind::alias) return footprint(structure.fields[0].type);
    Footprint whole;
    for (const StructureField& field : structure.fields) {
      const Footprint& part = footprint(field.type);
      const std::size_t align = field.align != 0 ? field.align : part.align;
      const std::size_t offset = round_up(whole.size, align);
      if (!field.count) {
        for (const Member& member : part.members) {
          whole.members.push_back({member.name, offset + member.offset});
        }
      }
      if (!part.known || field.count == 0 || whole.members.size() > member_limit) return whole;
      const std::size_t stride = round_up(part.size, part.align);
      if (part.members.empty()) whole.members.push_back({field.name, offset});
      whole.size = offset + std::max(field.size, field.count ? *field.count * stride : part.size);
      whole.align = std::max(whole.align, align);
    }
    whole.size = round_up(whole.size, whole.align);
    whole.known = true;
    return whole;
  }

  static constexpr int depth_limit = 64;  ///< What nests deeper stays unknown.

  Language language_;
  int depth_ = 0;
  std::map<std::string, const Declaration*> structures_;
  std::map<std::string, Footprint> footprints_;
};

}  // namespace

std::vector<Block> lay_out(Tokens tokens, const Declarations& declarations, Language language) {
  std::set<std::string> bound;
  for (std::size_t i = 0; i + 4 < tokens.size(); ++i) {
    // `constant TYPE& name` and `var<uniform> name : TYPE`.
    if (tokens[i].is("constant")) bound.emplace(tokens[i + 1].written);
    if (tokens[i].is("uniform") && tokens[i + 3].is(":")) bound.emplace(tokens[i + 4].written);
  }
  Placer placer(declarations, language);
  std::vector<Block> blocks;
  blocks.reserve(bound.size());
  for (const std::string& type : bound) blocks.push_back(placer.footprint(type).members);
  return blocks;
}

}  // namespace easecheck::gpu
