#include "easing_code.hpp"

#include <algorithm>
#include <set>

namespace easecheck::gate {
namespace {

using FileSet = std::set<const SourceFile*>;

bool says_easing(std::string_view text) { return lower_case(text).find("easing") != std::string::npos; }

bool mentions_easing(const SourceFile& file) {
  return says_easing(file.text()) && std::ranges::any_of(file.tokens(), [](const Token& token) {
           return token.kind == Token::Kind::word && says_easing(token.spelling);
         });
}

std::string_view without_suffix(std::string_view name) { return name.substr(0, name.rfind('.')); }

/// Adds a header, its source file, and likewise each header that it includes.
void add_with_includes(const SourceFile& header, const Checkout& checkout, FileSet& visited, FileSet& code) {
  if (!visited.insert(&header).second) return;
  code.insert(&header);
  for (const SourceFile* file : checkout.runtime()) {
    if (without_suffix(file->name()) == without_suffix(header.name())) code.insert(file);
    const std::string quoted = std::string(file->name()) + '"';
    if (header.text().find('"' + quoted) != std::string::npos ||
        header.text().find('/' + quoted) != std::string::npos) {
      add_with_includes(*file, checkout, visited, code);
    }
  }
}

/// Adds the files that bear the name of a type which the editor's easing classes and functions use.
void add_editor_types(const Checkout& checkout, FileSet& code) {
  std::set<std::string_view> words;
  const auto add_words = [&](const std::vector<Definition>& definitions) {
    for (const Definition& definition : definitions) {
      if (!says_easing(definition.name)) continue;
      for (const Token& token : definition.body.tokens) words.insert(token.spelling);
    }
  };
  for (const SourceFile* file : checkout.editor()) {
    if (!code.contains(file)) continue;
    add_words(types_in(*file));
    add_words(functions_in({file, file->tokens()}));
  }
  for (const SourceFile* file : checkout.editor()) {
    if (words.contains(without_suffix(file->name()))) code.insert(file);
  }
}

SourceFiles easing_code(const Checkout& checkout) {
  FileSet code;
  for (const SourceFiles& files : {checkout.under(cpp_folder), checkout.editor()}) {
    for (const SourceFile* file : files) {
      if (mentions_easing(*file)) code.insert(file);
    }
  }
  FileSet visited;
  for (const std::string_view name : {"Easing3Type", "easing_color"}) {
    for (const Definition& type : find_types(checkout.runtime(), name)) {
      add_with_includes(*type.body.file, checkout, visited, code);
    }
  }
  add_editor_types(checkout, code);

  SourceFiles in_order = checkout.all();
  std::erase_if(in_order, [&](const SourceFile* file) { return !code.contains(file); });
  return in_order;
}

bool says_the_same(const SourceFile& one, const SourceFile& other) {
  return one.text() == other.text() || std::ranges::equal(one.tokens(), other.tokens());
}

/// A file that the other checkout has neither at the same path nor, if it lacks that path, at another.
const SourceFile* first_changed(const SourceFiles& code, const Checkout& other,
                                const SourceFiles& other_code) {
  for (const SourceFile* file : code) {
    const auto is_twin = [&](const SourceFile* candidate) { return says_the_same(*file, *candidate); };
    const SourceFile* namesake = other.find(file->path());
    if (namesake != nullptr ? !is_twin(namesake) : std::ranges::none_of(other_code, is_twin)) return file;
  }
  return nullptr;
}

}  // namespace

std::optional<Place> changed_easing_code(const Checkout& checkout, const Checkout& base) {
  const SourceFiles code = easing_code(checkout);
  const SourceFiles base_code = easing_code(base);
  const SourceFile* changed = first_changed(code, base, base_code);
  if (changed == nullptr) changed = first_changed(base_code, checkout, code);
  return changed == nullptr ? std::nullopt : std::optional(changed->at(0));
}

}  // namespace easecheck::gate
