// Some fields of the answer hold the values of others, or their own values transformed. The rest are right.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "cases/causes.hpp"
#include "cases/evidence.hpp"
#include "values/transforms.hpp"

namespace easecheck::diagnosis {
namespace {

std::map<std::size_t, Values> wrong_fields(const Evidence& evidence) {
  std::map<std::size_t, Values> fields;
  for (const Value& value : evidence.values) {
    if (value.wrong) fields[value.field];
  }
  for (const Value& value : evidence.values) {
    if (const auto field = fields.find(value.field); field != fields.end()) field->second.push_back(value);
  }
  return fields;
}

/// "start", "max" and "[0]" for "start.max[0]".
std::vector<std::string> parts_of(const std::string& name) {
  std::vector<std::string> parts(1);
  for (const char c : name) {
    if (c == '.' || c == '[') parts.emplace_back();
    if (c != '.') parts.back() += c;
  }
  return parts;
}

/// The places at which two names differ, or all if they are not alike.
std::vector<std::size_t> differing_parts(const std::vector<std::string>& a,
                                         const std::vector<std::string>& b) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
    if (a.size() != b.size() || a[i] != b[i]) places.push_back(i);
  }
  return places;
}

class Origins {
 public:
  explicit Origins(const Evidence& evidence) : evidence_(evidence) {
    for (const Value& value : evidence.values) places_[{value.source, value.sample, value.field}] = &value;
    for (const Value& value : evidence.open) places_[{value.source, value.sample, value.field}] = nullptr;
  }

  /// The most similarly named field whose right values these are. Where a case lacks that, they must be
  /// right.
  std::optional<std::size_t> of(const Values& values) const {
    const auto parts = parts_of(evidence_.fields[values.front().field]);
    std::optional<std::size_t> best;
    const auto distance = [&](std::size_t field) {
      return differing_parts(parts, parts_of(evidence_.fields[field])).size();
    };
    for (std::size_t field = 0; field < evidence_.fields.size(); ++field) {
      if (field == values.front().field) continue;
      bool shown = false;
      const auto is_copy = [&](const Value& value) {
        const auto origin = places_.find({value.source, value.sample, field});
        if (origin == places_.end()) return !value.wrong;
        if (origin->second == nullptr) return true;
        shown = shown || value.wrong;
        if (origin->second->expected == value.actual) return true;
        return std::isfinite(value.actual) && std::abs(origin->second->expected - value.actual) <=
                                                  origin->second->reach + 0x1p-23 * std::abs(value.actual);
      };
      if (std::ranges::all_of(values, is_copy) && shown && (!best || distance(field) < distance(*best)))
        best = field;
    }
    return best;
  }

 private:
  const Evidence& evidence_;
  std::map<std::tuple<std::size_t, std::size_t, std::size_t>, const Value*> places_;
};

std::optional<Guess> transform_of(const Values& values) {
  if (!stand_out(values)) return std::nullopt;
  for (const Search search : value_transforms) {
    if (auto guess = search(values)) return guess;
  }
  return std::nullopt;
}

}  // namespace

std::string fields_text(const Evidence& evidence, const std::set<std::size_t>& chosen) {
  std::vector<std::string> names;
  for (const std::size_t field : chosen) {
    const std::string& name = evidence.fields[field];
    const auto covers_only_chosen = [&](const std::string& prefix) {
      for (std::size_t i = 0; i < evidence.fields.size(); ++i) {
        const std::string& other = evidence.fields[i];
        if (!chosen.contains(i) && (other.starts_with(prefix + '.') || other.starts_with(prefix + '[')))
          return false;
      }
      return true;
    };
    std::size_t end = name.find_first_of(".[");
    while (end != std::string::npos && !covers_only_chosen(name.substr(0, end)))
      end = name.find_first_of(".[", end + 1);
    add_once(names, name.substr(0, end));
  }
  return listed(names);
}

Cause misplaced_fields(const Evidence& evidence) {
  if (!evidence.numeric || !stand_out(evidence.values)) return std::nullopt;
  const Origins origins(evidence);
  std::map<std::size_t, std::size_t> origin_of;
  std::size_t evidence_count = 0;
  for (const auto& [field, values] : wrong_fields(evidence)) {
    const std::optional<std::size_t> origin = origins.of(values);
    if (!origin) return std::nullopt;
    origin_of[field] = *origin;
    evidence_count += independent(values);
  }
  if (evidence_count < 2) return std::nullopt;

  // Fields that differ from their origins in the same part of the name share a sentence.
  std::map<std::string, std::set<std::size_t>> sentences;
  for (const auto& [field, origin] : origin_of) {
    const auto own = parts_of(evidence.fields[field]);
    const auto other = parts_of(evidence.fields[origin]);
    const auto places = differing_parts(own, other);
    const bool mutual = origin_of.contains(origin) && origin_of.at(origin) == field;
    const bool by_part = places.size() == 1 && own.size() > 1 && origin_of.size() > (mutual ? 2 : 1);
    const std::string a = by_part ? own[places[0]] : evidence.fields[field];
    const std::string b = by_part ? other[places[0]] : evidence.fields[origin];
    const bool in_order = a == "min" || (b != "min" && field < origin);
    auto& places_named =
        sentences[mutual ? fmt::format("{} and {} are exchanged", in_order ? a : b, in_order ? b : a)
                         : fmt::format("{} holds the value of {}", a, b)];
    if (by_part) places_named.insert(field);
  }
  constexpr std::size_t most_sentences = 4;
  if (sentences.size() > most_sentences) return std::nullopt;
  std::vector<std::string> said;
  said.reserve(sentences.size());
  for (const auto& [words, fields] : sentences)
    said.push_back(fields.empty() ? words : words + ", in " + fields_text(evidence, fields));
  return clauses(said);
}

Cause transformed_fields(const Evidence& evidence) {
  if (!evidence.numeric) return std::nullopt;
  const std::map<std::size_t, Values> fields = wrong_fields(evidence);
  std::map<std::string, std::set<std::size_t>> sentences;
  if (const auto guess = transform_of(
          where(evidence.values, [&](const Value& value) { return fields.contains(value.field); }))) {
    for (const auto& [field, values] : fields) sentences[guess->words].insert(field);
  } else {
    constexpr std::size_t most_sentences = 3;
    for (const auto& [field, values] : fields) {
      const std::optional<Guess> own = transform_of(values);
      if (!own) return std::nullopt;
      sentences[own->words].insert(field);
      if (sentences.size() > most_sentences) return std::nullopt;
    }
  }
  std::vector<std::string> said;
  for (const auto& [words, chosen] : sentences) {
    const std::string names = fields_text(evidence, chosen);
    said.push_back(names == "value" ? words : fmt::format("in {}: {}", names, words));
  }
  return said.empty() ? std::nullopt : Cause(clauses(said));
}

}  // namespace easecheck::diagnosis
