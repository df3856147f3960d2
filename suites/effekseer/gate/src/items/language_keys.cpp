// Item 3. The editor shows the text of the row KEY_Name, where KEY is in the member's attribute.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/language_defect.hpp"

namespace easecheck::gate {
namespace {

struct LanguageRow {
  std::string key;
  std::string text;
  Place place;
  std::size_t last_line = 0;  ///< A quoted text may span lines.
};

/// Takes one row's fields from the front of `text`, and counts the line ends inside them.
std::vector<std::string> take_row(std::string_view& text, std::size_t& line) {
  std::vector<std::string> fields(1);
  bool is_quoted = false;
  while (!text.empty()) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '\n' && !is_quoted) break;
    line += c == '\n' ? 1 : 0;
    if (c == '"' && is_quoted && text.starts_with('"')) {
      fields.back() += c;
      text.remove_prefix(1);
    } else if (c == '"') {
      is_quoted = !is_quoted;
    } else if (c == ',' && !is_quoted) {
      fields.emplace_back();
    } else if (c != '\r') {
      fields.back() += c;
    }
  }
  return fields;
}

/// Reads a language's CSV file by the editor's own rules, which a general CSV reader would hide:
/// nothing is trimmed, a quote anywhere in a field opens a quoted stretch, and a row with no second
/// column is dropped.
std::vector<LanguageRow> read_language_file(const SourceFile& file) {
  std::string_view text = file.text();
  if (text.find('\0') != std::string_view::npos) {
    throw Unreadable(file.at(1), "this file is not text; save it as UTF-8");
  }
  std::vector<LanguageRow> rows;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const Place place = file.at(line);
    const std::vector<std::string> fields = take_row(text, line);
    if (fields.size() >= 2 && !fields[0].empty()) rows.push_back({fields[0], fields[1], place, line});
  }
  return rows;
}

struct Language {
  std::string name;
  std::string main_file;
  std::map<std::string, LanguageRow> rows;  ///< By key.

  const LanguageRow* find(const std::string& key) const {
    const auto found = rows.find(key + "_Name");
    return found == rows.end() ? nullptr : &found->second;
  }
};

/// The material editor's file lies beside these, but the editor does not load it.
bool is_loaded(std::string_view file_name) {
  return file_name.ends_with(".csv") &&
         (file_name == "Base.csv" || file_name == "Effekseer.csv" || file_name.starts_with("Effekseer_"));
}

/// Every folder is a language. Of two rows with one key, the later one counts.
std::vector<Language> read_languages(const Checkout& checkout) {
  std::vector<Language> languages;
  for (const SourceFile* file : checkout.under(languages_folder)) {
    const std::string inner = file->path().substr(languages_folder.size() + 1);
    const std::string name = inner.substr(0, inner.find('/'));
    if (name == inner) continue;
    if (languages.empty() || languages.back().name != name) {
      languages.push_back({name, fmt::format("{}/{}/Effekseer.csv", languages_folder, name)});
    }
    if (!is_loaded(inner.substr(name.size() + 1))) continue;
    for (const LanguageRow& row : read_language_file(*file)) languages.back().rows[row.key] = row;
  }
  if (std::ranges::count(languages, "en", &Language::name) == 0) {
    throw Unreadable({std::string(languages_folder)}, "the English language files are not here");
  }
  return languages;
}

/// Where something other than `key` itself, in any part of the editor, has the same key.
std::optional<Place> other_use(const LanguageKey& key, const Checkout& checkout) {
  for (const SourceFile* file : checkout.editor()) {
    for (const LanguageKey& other : language_keys_in({file, file->tokens_if_it_has('"' + key.text + '"')})) {
      if (other.text == key.text && other.place != key.place) return other.place;
    }
  }
  return std::nullopt;
}

/// A key that the model gives to another member is borrowed even if that member has since taken a third.
void check_own_keys(const Enumeration& enumeration, const Checkout& checkout,
                    std::map<std::string, std::string>& owners, ChecklistItem& item) {
  for (const Enumerator& member : enumeration.members) {
    if (member.has_computed_key) {
      item.add(Level::unreadable, member.place,
               fmt::format("the key of {} is not one string literal", member.name));
    } else if (!member.key) {
      item.add(Level::failure, member.place,
               fmt::format("{} has no language key in a Key attribute. Put this before it", member.name),
               fmt::format("[Key(key = \"Easing_{}\")]\n", member.name));
    } else if (const auto [owner, is_new] = owners.emplace(member.key->text, member.name);
               owner->second != member.name) {
      item.add(Level::failure, member.key->place,
               fmt::format("{} has the key {}, which belongs to {}", member.name, member.key->text,
                           owner->second));
    } else if (const auto other = is_new ? other_use(*member.key, checkout) : std::nullopt) {
      item.add(Level::failure, member.key->place,
               fmt::format("{} has the key {}, which is also used at {}", member.name, member.key->text,
                           place_text(*other)));
    }
  }
}

/// The members of the enums by the keys that the model gives them.
std::map<std::string, std::string> key_owners(const std::vector<Enumeration>& enumerations,
                                              const Model& model) {
  std::map<std::string, std::string> owners;
  for (const Enumeration& enumeration : enumerations) {
    for (const effekseer::EnumMember& member : effekseer::editor_enum(enumeration.name, model)) {
      if (enumeration.find(member.name) != nullptr) owners.emplace(member.key, member.name);
    }
  }
  return owners;
}

/// A key that no language has is new or misspelt, so the line to show is its own.
bool check_some_row(const LanguageKey& key, const std::vector<Language>& languages, ChecklistItem& item) {
  std::string files;
  for (const Language& language : languages) {
    if (language.find(key.text) != nullptr) return true;
    files += language.main_file + "\n";
  }
  item.add(Level::failure, key.place,
           fmt::format("no language has a row {}_Name. Correct the key, or add the row to", key.text), files);
  return false;
}

/// `gap` is the line after the last row found, so that a missing one is reported where it belongs.
void check_row(const LanguageKey& key, const Language& language, Place& gap, ChecklistItem& item) {
  ++item.values;
  const LanguageRow* row = language.find(key.text);
  if (row == nullptr) {
    item.add(Level::failure, gap,
             fmt::format("the language {} has no row {}_Name, for the key at {}", language.name, key.text,
                         place_text(key.place)));
    return;
  }
  gap = {row->place.file, row->last_line + 1};
  if (row->text.find_first_not_of(" \t\n") == std::string::npos) {
    item.add(Level::failure, row->place, fmt::format("{} has no text", row->key));
  }
}

/// Two entries of one menu with the same text are likelier a slip than a translation.
void check_distinct_texts(const Enumeration& enumeration, const Language& language, ChecklistItem& item) {
  std::map<std::string, const LanguageRow*> first_rows;
  for (const Enumerator& member : enumeration.members) {
    const LanguageRow* row = member.key ? language.find(member.key->text) : nullptr;
    if (row == nullptr) continue;
    const LanguageRow* first = first_rows.emplace(row->text, row).first->second;
    if (first != row)
      item.add(Level::warning, row->place, fmt::format("{} has the same text as {}", row->key, first->key));
  }
}

/// The keys of easing that are not those of members: the labels of the parameters' fields.
std::vector<LanguageKey> field_keys(const Checkout& checkout, std::set<std::string> seen) {
  std::vector<LanguageKey> keys;
  for (const SourceFile* file : checkout.editor()) {
    for (const LanguageKey& key : language_keys_in({file, file->tokens_if_it_has("\"Easing_")})) {
      if (key.text.starts_with("Easing_") && seen.insert(key.text).second) keys.push_back(key);
    }
  }
  return keys;
}

/// Those of the keys that upstream has never labelled, and that are still not whole. Notes that defect.
std::set<std::string> known_gaps(const std::vector<LanguageKey>& keys, const std::vector<Language>& languages,
                                 Checklist& checklist) {
  const Defect& defect = effekseer::missing_field_keys;
  std::set<std::string> gaps;
  for (const LanguageKey& key : keys) {
    if (std::ranges::count(effekseer::unlabelled_field_keys, key.text) == 0) continue;
    const bool is_whole = std::ranges::all_of(
        languages, [&](const Language& language) { return language.find(key.text) != nullptr; });
    const DefectState state = is_whole ? DefectState::fixed : DefectState::present;
    checklist.note_defect(std::string(defect.id),
                          {state, std::string(defect.shipped), checklist.language_keys().check_name()});
    if (!is_whole) gaps.insert(key.text);
  }
  return gaps;
}

/// A gap that the base has filled, in whichever language, may not open again.
void check_rows_stay(const std::set<std::string>& gaps, const std::vector<Language>& languages,
                     const Checkout& base, ChecklistItem& item) try {
  for (const Language& old : read_languages(base)) {
    const auto language = std::ranges::find(languages, old.name, &Language::name);
    for (const std::string& key : gaps) {
      if (language == languages.end() || old.find(key) == nullptr || language->find(key) != nullptr) continue;
      item.add(Level::failure, old.find(key)->place,
               fmt::format("the known defect {} is back: the base has a row {}_Name here",
                           effekseer::missing_field_keys.id, key));
    }
  }
} catch (const Unreadable&) {
  // A base without language files has fixed nothing.
}

}  // namespace

void check_language_keys(const Subject& subject, bool strict, Checklist& checklist) {
  ChecklistItem& item = checklist.language_keys();
  const Checkout& checkout = subject.now.files;
  attempt(item, [&] {
    const std::vector<Language> languages = read_languages(checkout);
    std::vector<Enumeration> enumerations;
    for (const char* name : {"EasingType", "EasingStart", "EasingEnd"})
      enumerations.emplace_back(list_members(checkout.editor_type(name))).name = name;
    std::vector<LanguageKey> keys;
    std::set<std::string> member_keys;
    std::map<std::string, std::string> owners = key_owners(enumerations, subject.now.model);
    for (const Enumeration& enumeration : enumerations) {
      vouch(item, enumeration.place,
            fmt::format("{}: {} distinct keys", enumeration.name, enumeration.members.size()),
            [&] { check_own_keys(enumeration, checkout, owners, item); });
      for (const Enumerator& member : enumeration.members) {
        if (member.key && member_keys.insert(member.key->text).second) keys.push_back(*member.key);
      }
    }
    std::ranges::copy(field_keys(checkout, member_keys), std::back_inserter(keys));
    const std::set<std::string> gaps = known_gaps(keys, languages, checklist);
    if (!strict) std::erase_if(keys, [&](const LanguageKey& key) { return gaps.contains(key.text); });
    if (!strict && subject.base != nullptr) check_rows_stay(gaps, languages, subject.base->files, item);

    std::erase_if(keys, [&](const LanguageKey& key) { return !check_some_row(key, languages, item); });

    for (const Language& language : languages) {
      Place gap{language.main_file};
      if (checkout.find(language.main_file) == nullptr) {
        item.add(Level::failure, gap,
                 fmt::format("the language {} lacks this file, and so every key of easing", language.name));
        continue;
      }
      vouch(item, {language.main_file}, fmt::format("{} keys of members and fields", keys.size()), [&] {
        for (const LanguageKey& key : keys) check_row(key, language, gap, item);
      });
      for (const Enumeration& enumeration : enumerations) check_distinct_texts(enumeration, language, item);
    }
  });
}

}  // namespace easecheck::gate
