#include "vectors/references.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "vectors/family.hpp"

namespace easecheck {

std::vector<const Family*> references() {
  std::vector<const Family*> found;
  std::ranges::copy_if(families(), std::back_inserter(found),
                       [](const Family* family) { return !family->table_ops.empty(); });
  return found;
}

std::string reference_choices() {
  const std::vector<const Family*> all = references();
  std::string words;
  for (const Family* family : all)
    words += fmt::format("{}{}", words.empty() ? "" : family == all.back() ? " or " : ", ", family->name);
  return words;
}

const Family* reference_named(std::string_view option, std::string_view name) {
  if (name.empty()) return nullptr;
  for (const Family* family : references()) {
    if (family->name == lower_case(std::string(name))) return family;
  }
  throw Error(fmt::format(R"({}: expected {}, found "{}")", option, reference_choices(), name));
}

const Family* reference_of(std::string_view op) {
  for (const Family* family : families()) {
    if (std::ranges::count(family->table_ops, op, &Op::name) > 0) return family;
  }
  return nullptr;
}

std::optional<Request> in_table_of(const Family& other, const Request& request) {
  const Family* own = reference_of(request.op);
  if (own == nullptr || own->table_op().name != request.op) return std::nullopt;
  const Field in(request.in, "in");
  const CurveTraits wanted = own->traits(in[own->selector].integer());
  if (wanted.form == Form::other) return std::nullopt;
  for (const TableEntry& entry : other.table({})) {
    const CurveTraits traits = other.traits(entry.id);
    if (traits.form != wanted.form || traits.direction != wanted.direction) continue;
    Request corresponding = other.table_op().request({{other.selector, entry.id}});
    if (in.has("t")) corresponding.in["t"] = request.in["t"];
    return corresponding;
  }
  return std::nullopt;
}

}  // namespace easecheck
