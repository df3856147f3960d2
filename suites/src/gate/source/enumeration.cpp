#include "enumeration.hpp"

#include <algorithm>
#include <limits>

#include "cursor.hpp"
#include "interpreter.hpp"
#include "macros.hpp"
#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

/// How many tokens the attributes at the start take up.
std::size_t attributes_length(Tokens tokens) {
  std::size_t length = 0;
  while (length < tokens.size() && tokens[length].is("[")) {
    length = std::min(closing_bracket(tokens, length) + 1, tokens.size());
  }
  return length;
}

/// The arguments of the `Key` attribute. Others take a `key` too, but the editor labels a member by none of
/// them.
Tokens key_arguments(Tokens attributes) {
  while (!attributes.empty()) {
    const std::size_t end = closing_bracket(attributes, 0);
    for (const Tokens attribute : split(attributes.subspan(1, end - 1), ",")) {
      const Token* open = find_token(attribute, "(");
      if (open == nullptr || open == attribute.data()) continue;
      if (open[-1].is("Key") || open[-1].is("KeyAttribute"))
        return attribute.subspan(open - attribute.data());
    }
    attributes = attributes.subspan(std::min(end + 1, attributes.size()));
  }
  return {};
}

std::int32_t as_enumerator_value(Number number, const Place& place) {
  using Limits = std::numeric_limits<std::int32_t>;
  if (number.type != Number::Type::integer ||
      !(Limits::min() <= number.value && number.value <= Limits::max()))
    throw Unreadable(place, "this value is not a 32-bit integer");
  return static_cast<std::int32_t>(number.value);
}

Enumerator read_enumerator(const Excerpt& entry, Number implicit_value, Interpreter& interpreter) {
  const std::size_t name_index = attributes_length(entry.tokens);
  Cursor cursor({entry.file, entry.tokens.subspan(name_index)});
  Enumerator member;
  member.place = entry.file->at(cursor.line());
  member.name = cursor.expect_word();

  const Tokens initializer = cursor.rest().subspan(attributes_length(cursor.rest()));
  Number value = implicit_value;
  if (!initializer.empty()) {
    Cursor assignment({entry.file, initializer});
    assignment.expect("=");
    value = interpreter.evaluate({entry.file, assignment.rest()});
  }
  member.value = as_enumerator_value(value, member.place);

  const Tokens arguments = key_arguments(entry.tokens.first(name_index));
  const auto keys = language_keys_in({entry.file, arguments});
  if (!keys.empty()) member.key = keys.front();
  member.has_computed_key = keys.empty() && find_token(arguments, "key") != nullptr;
  return member;
}

}  // namespace

const Enumerator* Enumeration::find(std::string_view member) const {
  const auto found = std::ranges::find(members, member, &Enumerator::name);
  return found == members.end() ? nullptr : &*found;
}

Enumeration read_enumeration(const Definition& definition) {
  Enumeration enumeration{definition.name, definition.place, {}, {}};
  if (find_token(definition.head, ":") != nullptr) {
    enumeration.underlying_type = definition.head.back().spelling;
  }
  const SourceFile* file = definition.body.file;
  Interpreter interpreter({file});
  Number next;
  const Expansion body(definition.body);
  for (const Tokens entry : split(body.code().tokens, ",")) {
    Enumerator member = read_enumerator({file, entry}, next, interpreter);
    const Number value{static_cast<double>(member.value)};
    interpreter.define(member.name, value);
    interpreter.define(definition.name + "." + member.name, value);
    next.value = value.value + 1;
    enumeration.members.push_back(std::move(member));
  }
  return enumeration;
}

std::vector<LanguageKey> language_keys_in(const Excerpt& excerpt) {
  std::vector<LanguageKey> keys;
  for (std::size_t i = 2; i < excerpt.tokens.size(); ++i) {
    const Token& token = excerpt.tokens[i];
    const bool is_whole = !starts_with(excerpt.tokens.subspan(i + 1), {"+"});
    if (token.kind == Token::Kind::text && is_whole &&
        starts_with(excerpt.tokens.subspan(i - 2), {"key", "="})) {
      keys.push_back({std::string(token.spelling), excerpt.file->at(token.line)});
    }
  }
  return keys;
}

}  // namespace easecheck::gate
