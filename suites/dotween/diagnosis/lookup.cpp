// What a lookup of eases by text does wrong.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "platform/strings.hpp"
#include "reference/dotween/ease.hpp"
#include "searches.hpp"
#include "suites/judge.hpp"
#include "suites/result.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::dotween {
namespace {

using Ordinal = std::optional<std::int32_t>;

constexpr std::string_view inherited_members[] = {"__defineGetter__",
                                                  "__defineSetter__",
                                                  "__lookupGetter__",
                                                  "__lookupSetter__",
                                                  "__proto__",
                                                  "constructor",
                                                  "hasOwnProperty",
                                                  "isPrototypeOf",
                                                  "propertyIsEnumerable",
                                                  "toLocaleString",
                                                  "toString",
                                                  "valueOf",
                                                  "length"};

Ordinal name_where(const std::function<bool(const std::string&)>& matches) {
  for (std::int32_t ease = 0; ease < ease_count; ++ease) {
    if (matches(ease_name(ease))) return ease;
  }
  return std::nullopt;
}

/// The whole number at the start of a text, if there is one.
std::optional<double> leading_number(const std::string& text) {
  double value = 0;
  const char* first = text.data() + (text.starts_with('+') ? 1 : 0);
  const bool read =
      std::from_chars(first, text.data() + text.size(), value, std::chars_format::fixed).ec == std::errc();
  return read && std::isfinite(value) ? std::optional(std::trunc(value)) : std::nullopt;
}

bool is_int32(double x) { return x >= INT32_MIN && x <= INT32_MAX; }

/// A way to find an ease in a text that DOTween refuses.
struct Leniency {
  std::string_view words;
  Ordinal (*parse)(const std::string& text);
};

constexpr Leniency leniencies[] = {
    {"names match in any letter case",
     [](const std::string& text) {
       return name_where([&](const std::string& name) { return lower_case(name) == lower_case(text); });
     }},
    {"a name may be spelled with a prefix or with separators",
     [](const std::string& text) {
       std::string plain = lower_case(text);
       std::erase_if(plain, [](char c) { return c == ' ' || c == '.' || c == '_' || c == '-'; });
       return name_where([&](const std::string& name) {
         return lower_case(name) == plain || "ease" + lower_case(name) == plain;
       });
     }},
    {"it trims characters that are no white space to .NET",
     [](const std::string& text) {
       std::string kept;
       std::ranges::copy_if(text, std::back_inserter(kept), [](char c) { return c >= ' ' && c <= '~'; });
       return parse_ease(kept);
     }},
    {"part of a text or of a name is enough to match",
     [](const std::string& text) {
       return name_where([&](const std::string& name) {
         return text.starts_with(name) || (text.size() > 3 && name.starts_with(text));
       });
     }},
    {"an integer beyond 32 bits is taken as an ordinal outside the table",
     [](const std::string& text) {
       return is_int32(leading_number(text).value_or(0)) ? Ordinal() : ease_count;
     }},
    {"an integer beyond 32 bits wraps around",
     [](const std::string& text) {
       const double number = leading_number(text).value_or(0);
       return is_int32(number)
                  ? Ordinal()
                  : static_cast<std::int32_t>(static_cast<std::int64_t>(std::fmod(number, 0x1p32)));
     }},
    {"a text that is no plain decimal integer is read as a number", [](const std::string& text) {
       const auto number =
           text.empty() || text == " " ? 0 : leading_number(text.starts_with("0x") ? text.substr(2) : text);
       return number && is_int32(*number) ? Ordinal(static_cast<std::int32_t>(*number)) : Ordinal();
     }}};

/// What a text that DOTween accepts has in it besides a name or digits.
std::string_view unusual_feature(const std::string& text) {
  const auto any = [&](bool (*is)(char)) { return std::ranges::any_of(text, is); };
  if (text.find(',') != std::string::npos) return "a list of names with commas is not understood";
  if (any([](char c) { return c == '\0'; })) return "a NUL after a number is not dropped";
  if (any([](char c) { return c <= ' ' || c > '~'; })) return "white space around the text is not dropped";
  return text.starts_with('+') ? "a plus sign before a number is not understood" : "";
}

/// A failing check of one text.
struct Lookup {
  CheckResult* check;
  std::string op;
  std::string text;

  bool refused() const {
    return std::ranges::all_of(check->observed,
                               [](const Case& seen) { return seen.reply.kind == Reply::Kind::refused; });
  }

  /// Whether every answer is that for this ordinal, or for a text that does not parse.
  bool behaves_as(Ordinal ease) const {
    return std::ranges::all_of(check->observed, [&](Case seen) {
      seen.request.in["text"] = ease ? std::to_string(*ease) : "";
      return seen.reply.kind == Reply::Kind::answered && judge(seen, {}).kind == Judgement::Kind::passed;
    });
  }

  /// In words that are the same for texts that meet the same fate.
  std::string fate() const {
    if (refused()) return "is refused";
    const Json& out = check->observed.front().reply.out;
    if (op == parse_op::op.name && out.contains("ease") && out["ease"].is_number_integer() &&
        out.contains("parsed")) {
      const std::string selects = "selects " + ease_name(out["ease"].get<std::int32_t>());
      return out["parsed"] == true ? "counts as parsed and " + selects : selects;
    }
    for (std::int32_t ease = linear; ease < internal_custom; ++ease) {
      if (behaves_as(ease)) return "selects " + ease_name(ease);
    }
    const auto is_nan = [](const Case& seen) { return has_non_finite(seen.reply.out); };
    return std::ranges::all_of(check->observed, is_nan) ? "gives NaN" : "";
  }

  bool is_inherited() const { return std::ranges::count(inherited_members, text) > 0; }
};

/// A text that no lookup, however lenient, has reason to find.
bool names_nothing(const std::string& text) {
  return !parse_ease(text) && std::ranges::count(inherited_members, text) == 0 &&
         std::ranges::none_of(leniencies,
                              [&](const Leniency& leniency) { return leniency.parse(text).has_value(); });
}

/// The fate that all texts share which name nothing, if that is not to pass.
std::string common_fallback(const std::vector<Lookup>& lookups, const std::vector<CheckResult>& checks,
                            const std::string& op) {
  // Texts that pass keep no cases, but a plain one is its own subject.
  const bool some_pass = std::ranges::any_of(checks, [&](const CheckResult& check) {
    const std::string text = check.name.substr(check.name.find('/') + 1);
    return check.name.starts_with(op + '/') && check.status() == CheckResult::Status::passed &&
           text.find('%') == std::string::npos && names_nothing(text);
  });
  std::vector<std::string> fates;
  for (const Lookup& lookup : lookups) {
    if (lookup.op == op && names_nothing(lookup.text)) add_once(fates, lookup.fate());
  }
  return !some_pass && fates.size() == 1 ? fates[0] : "";
}

Cause cause_of(const Lookup& lookup, const std::string& fallback, const std::vector<CheckResult>& checks) {
  if (const Ordinal ease = parse_ease(lookup.text)) {
    const std::string_view feature = unusual_feature(lookup.text);
    const bool unknown = fallback.empty() ? lookup.behaves_as({}) : lookup.fate() == fallback;
    // If the curve is wrong by its ordinal too, the text is not to blame.
    const bool curve_fails = std::ranges::any_of(checks, [&](const CheckResult& check) {
      return check.name == check_name(curve_op::op, {{"ease", *ease}}, {}) && !check.diagnosis.empty() &&
             check.diagnosis == lookup.check->diagnosis;
    });
    if (!unknown || curve_fails) return std::nullopt;
    if (!feature.empty()) return fmt::format("{}, so the text counts as unknown", feature);
    return lookup.op == parse_op::op.name ? Cause("the text counts as unknown, but DOTween reads it")
                                          : std::nullopt;
  }
  if (!fallback.empty() && lookup.fate() == fallback)
    return fmt::format("an unknown text {}, expected Linear", fallback);
  for (const auto& [words, parse] : leniencies) {
    const Ordinal ease = parse(lookup.text);
    if (ease && lookup.behaves_as(ease))
      return fmt::format("{}, where DOTween's parser fails and Linear is expected", words);
  }
  return std::nullopt;
}

}  // namespace

void explain_lookup(std::vector<CheckResult>& checks) {
  std::vector<Lookup> lookups;
  for (CheckResult& check : checks) {
    if (check.observed.empty() || check.crashed) continue;
    const auto& [op, in] = check.observed.front().request;
    if (check.name.starts_with(op + '/') && (op == parse_op::op.name || op == named_curve_op::op.name))
      lookups.push_back({&check, op, in["text"].get<std::string>()});
  }
  std::map<std::string, std::string> fallbacks;
  std::vector<CheckResult*> inheriting;
  std::vector<std::string> inherited;
  for (const Lookup& lookup : lookups) {
    const auto [fallback, added] = fallbacks.try_emplace(lookup.op);
    if (added) fallback->second = common_fallback(lookups, checks, lookup.op);
    if (lookup.behaves_as(parse_ease(lookup.text))) continue;  // Only its bits differ.
    if (const Cause cause = cause_of(lookup, fallback->second, checks)) {
      lookup.check->diagnosis = *cause;
    } else if (lookup.is_inherited() && !lookup.fate().starts_with("selects") &&
               std::ranges::none_of(lookups, [&](const Lookup& other) {
                 return other.op == lookup.op && other.text == "Linear";
               })) {
      inheriting.push_back(lookup.check);
      add_once(inherited, '"' + lookup.text + '"');
    }
  }
  for (CheckResult* check : inheriting) {
    check->diagnosis =
        fmt::format("the lookup finds an inherited member of a JavaScript object for {}, expected Linear",
                    listed(inherited, std::size(inherited_members)));
  }
}

}  // namespace easecheck::dotween
