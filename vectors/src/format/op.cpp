#include "vectors/op.hpp"

#include <fmt/core.h>

#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "vectors/case.hpp"

namespace easecheck {

Request Op::request(Json in) const { return {std::string(name), std::move(in)}; }

const Op* find_op(std::string_view name) {
  for (const Op* op : ops()) {
    if (op->name == name) return op;
  }
  return nullptr;
}

const Op& op_named(std::string_view name) {
  if (const Op* op = find_op(name)) return *op;
  throw Error(fmt::format(R"(op: "{:.80}" is unknown; `easecheck list ops` shows them all)", name));
}

std::string check_name(const Op& op, const Json& in, const Model& model) {
  return fmt::format("{}/{}", op.name, op.subject(Field(in, "in"), model));
}

std::string subject_text(std::string_view text) {
  if (text.empty()) return "%";
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._,";
  return percent_encoded(text, [&](char c) { return plain.find(c) != std::string_view::npos; });
}

}  // namespace easecheck
