// A field that an op does not know may be a misspelling, or a setting that the model lacks. Either way the
// answer was to another question than the one that would be judged.
#include <fmt/format.h>

#include <algorithm>

#include "platform/error.hpp"
#include "vectors/json.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

struct Input {
  std::string_view name;
  std::string_view members;
};

/// Takes the first input off a list in the notation of `Op::inputs`.
Input take_input(std::string_view& list) {
  std::size_t end = std::min(list.find_first_of(" ("), list.size());
  Input input{list.substr(0, end)};
  for (int depth = 0; end < list.size() && (depth > 0 || list[end] == '('); ++end)
    depth += list[end] == '(' ? 1 : list[end] == ')' ? -1 : 0;
  if (end > input.name.size())
    input.members = list.substr(input.name.size() + 1, end - input.name.size() - 2);
  list.remove_prefix(std::min(end + 1, list.size()));
  return input;
}

std::optional<Input> find_input(std::string_view list, std::string_view name) {
  while (!list.empty()) {
    if (const Input input = take_input(list); input.name == name) return input;
  }
  return std::nullopt;
}

Json only_known(const Json& value, std::string_view list) {
  if (!value.is_object() || list.empty()) return value;
  Json known = Json::object();
  for (auto member = value.begin(); member != value.end(); ++member) {
    if (const auto input = find_input(list, member.key()))
      known[member.key()] = only_known(*member, input->members);
  }
  return known;
}

void require_known(const Op& op, const Json& value, std::string_view list, const std::string& path) {
  for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
    require_known(op, value[i], list, fmt::format("{}[{}]", path, i));
  for (auto member = value.begin(); value.is_object() && member != value.end(); ++member) {
    const std::optional<Input> found = find_input(list, member.key());
    if (!found) {
      std::vector<std::string_view> names;
      while (!list.empty()) names.push_back(take_input(list).name);
      throw Error(fmt::format("{}.{:.80}: {} has no such input; {} may have {}", path,
                              subject_text(member.key()), op.name, path, fmt::join(names, ", ")));
    }
    if (!found->members.empty()) require_known(op, *member, found->members, path + '.' + member.key());
  }
}

}  // namespace

Json only_known_inputs(const Op& op, const Json& in) { return only_known(in, op.inputs); }

void require_known_inputs(const Op& op, const Json& in) { require_known(op, in, op.inputs, "in"); }

}  // namespace easecheck
