#include <algorithm>

#include "declarations.hpp"

namespace easecheck::gate {
namespace {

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

}  // namespace

const Enumerator* Enumeration::find(std::string_view member) const {
  const auto found = std::ranges::find(members, member, &Enumerator::name);
  return found == members.end() ? nullptr : &*found;
}

Enumeration list_members(const Definition& definition) {
  Enumeration enumeration{definition.name, definition.place, {}};
  const SourceFile* file = definition.body.file;
  for (const Tokens entry : split(definition.body.tokens, ",")) {
    const std::size_t name = attributes_length(entry);
    if (name == entry.size()) continue;
    const Tokens arguments = key_arguments(entry.first(name));
    const std::vector<LanguageKey> keys = language_keys_in({file, arguments});
    enumeration.members.push_back({std::string(entry[name].spelling), 0, file->at(entry[name].line),
                                   keys.empty() ? std::nullopt : std::optional(keys.front()),
                                   keys.empty() && find_token(arguments, "key") != nullptr});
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
