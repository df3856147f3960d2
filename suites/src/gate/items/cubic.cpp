// Item 4, for the copies of the cubic in C# and C++: they are run from their source.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "comparison.hpp"
#include "gate/source/interpreter.hpp"
#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"

namespace easecheck::gate {
namespace {

constexpr std::string_view legacy_names[] = {"easing_float_without_random", "easing_float", "easing_vector2d",
                                             "easing_vector3d", "easing_color"};
const std::string coefficient_names[] = {"easingA", "easingB", "easingC"};

/// c is worked out first, then a from c and b from a, so the first wrong one in that order is the cause.
std::size_t first_wrong(const Coefficients& actual, const Coefficients& expected) {
  for (const std::size_t i : {2U, 0U, 1U}) {
    if (!(std::abs(actual[i] - expected[i]) <= 1e-6F * (1 + std::abs(expected[i])))) return i;
  }
  return 2;
}

void check_speed_pairs(const Definition& function, const Revision& revision, ChecklistItem& item) {
  Interpreter interpreter(revision.files.editor());
  Comparison comparison(revision.model, item);
  for (const int start : effekseer::ui_speeds) {
    for (const int end : effekseer::ui_speeds) {
      const auto from = static_cast<float>(start);
      const auto to = static_cast<float>(end);
      const std::vector<Number> result =
          interpreter.run(function, {Number::of(from), Number::of(to)}).returned;
      if (result.size() != 3) {
        item.add(Level::failure, function.place,
                 fmt::format("MathUtl.Easing({}, {}) does not return three numbers", start, end));
        return;
      }
      Coefficients actual{};
      std::ranges::transform(result, actual.begin(),
                             [](const Number& number) { return static_cast<float>(number.value); });
      if (const std::optional<Disagreement> found = comparison.speed(from, to, actual)) {
        const Number& wrong = result[first_wrong(actual, found->coefficients)];
        const bool is_reordered = std::ranges::is_permutation(actual, found->coefficients);
        const Token* exit = is_reordered ? find_token(function.body.tokens, "return") : nullptr;
        comparison.report(
            *found, exit != nullptr ? function.body.file->at(exit->line) : origin(wrong, function.place),
            "MathUtl.Easing");
        return;
      }
    }
  }
}

Definition member_function(const Definition& type, std::initializer_list<std::string_view> names) {
  std::vector<Definition> functions = functions_in(type.body);
  std::erase_if(functions,
                [&](const Definition& function) { return std::ranges::count(names, function.name) == 0; });
  return the_only(functions, fmt::format("{}::{}", type.name, *names.begin()), type.place);
}

/// The class may be partial, and may have overloads that take the enums.
Definition speed_function(const Checkout& checkout) {
  const std::vector<Definition> parts = find_types(checkout.editor(), "MathUtl");
  std::vector<Definition> functions;
  for (const Definition& part : parts) {
    std::ranges::copy_if(
        functions_in(part.body), std::back_inserter(functions), [](const Definition& function) {
          return function.name == "Easing" && find_token(function.head, "EasingStart") == nullptr;
        });
  }
  return the_only(functions, "MathUtl.Easing",
                  parts.empty() ? Place{std::string(editor_folder)} : parts[0].place);
}

/// Runs a legacy struct on one component: vectors and colours do the same to each.
class LegacyStruct {
 public:
  LegacyStruct(const Definition& type, const Checkout& checkout)
      : type_(type),
        function_(member_function(type, {"getValue", "setValueToArg"})),
        interpreter_(checkout.runtime()) {
    for (const char* rgba : {"start.mode", "end.mode", "COLOR_MODE_RGBA"}) interpreter_.define(rgba, {0});
    interpreter_.define("COLOR_MODE_HSVA", {1});
  }

  Number value(float start, float end, float t, const Coefficients& coefficients) {
    for (std::size_t i = 0; i < 3; ++i)
      interpreter_.define(coefficient_names[i], Number::of(coefficients[i]));
    std::vector<Number> arguments = {Number::of(start), Number::of(end), Number::of(t)};
    const bool has_output = function_.name == "setValueToArg";
    if (has_output) arguments.insert(arguments.begin(), Number::of(std::nanf("")));
    const Interpreter::Outcome outcome = interpreter_.run(function_, arguments);
    if (!has_output && outcome.returned.size() != 1)
      throw Unreadable(function_.place, "`getValue` returns no value");
    return has_output ? outcome.parameters[0] : outcome.returned[0];
  }

  /// Where the function first uses a coefficient, or else where a helper of its struct does.
  Place cubic_place() const {
    std::vector<Definition> functions = functions_in(type_.body);
    functions.insert(functions.begin(), function_);
    for (const Definition& function : functions) {
      for (const Token& token : function.name == "load" ? Tokens() : function.body.tokens) {
        if (std::ranges::count(coefficient_names, token.spelling) > 0)
          return function.body.file->at(token.line);
      }
    }
    return function_.place;
  }

 private:
  Definition type_;
  Definition function_;
  Interpreter interpreter_;
};

/// The coefficients must come as the file's three floats do. `verb` is what the code does with them.
void check_order(const Excerpt& code, const std::string& owner, std::string_view verb, ChecklistItem& item) {
  const Tokens body = code.tokens;
  std::size_t next = 0;
  for (std::size_t i = 1; i < body.size() && next < 3; ++i) {
    if (body[i].is("{")) i = closing_bracket(body, i);
    if (i == body.size() || std::ranges::count(coefficient_names, body[i].spelling) == 0) continue;
    if (body[i].is(coefficient_names[next++]) && !body[i - 1].is("double")) continue;
    item.add(
        Level::failure, code.file->at(body[i].line),
        fmt::format("{} must {} easingA, easingB and easingC as floats, in the order of the file's bytes",
                    owner, verb));
    return;
  }
}

/// A struct without a loader is filled by copying the file's bytes over it.
void check_filling(const Definition& type, ChecklistItem& item) {
  const std::vector<Definition> functions = functions_in(type.body);
  const auto loader = std::ranges::find(functions, "load", &Definition::name);
  if (loader != functions.end()) {
    check_order(loader->body, type.name, "read", item);
  } else if (type.name != "easing_color") {
    check_order(type.body, type.name, "declare", item);
  }
}

void check_legacy_struct(const Definition& type, const Revision& revision, const std::vector<Probe>& probes,
                         ChecklistItem& item) {
  LegacyStruct code(type, revision.files);
  Comparison comparison(revision.model, item);
  const auto compare = [&](float start, float end) {
    return comparison.legacy(start, end, probes, [&](float t, const Coefficients& c) {
      return code.value(start, end, t, c).value;
    });
  };
  vouch(item, code.cubic_place(), type.name, [&] {
    // From 0 to 1 the result is the cubic itself. A fault that shows only between other ends lies after it.
    if (const std::optional<Disagreement> of_cubic = compare(0, 1)) {
      comparison.report(*of_cubic, code.cubic_place(), type.name);
    } else if (const std::optional<Disagreement> later = compare(200, 40)) {
      comparison.report(*later, origin(code.value(200, 40, later->t, later->coefficients), type.place),
                        type.name);
    }
    check_filling(type, item);
  });
}

}  // namespace

void check_coefficients(const Subject& subject, Level unread, ChecklistItem& item) {
  attempt(
      item,
      [&] {
        const Definition function = speed_function(subject.now.files);
        vouch(item, function.place, "the editor's coefficients",
              [&] { check_speed_pairs(function, subject.now, item); });
      },
      unread);
}

void check_legacy_structs(const Subject& subject, Level unread, ChecklistItem& item) {
  const Checkout& checkout = subject.now.files;
  const std::vector<Probe> probes = curve_probes({});
  for (const std::string_view name : legacy_names) {
    attempt(
        item, [&] { check_legacy_struct(checkout.runtime_type(name), subject.now, probes, item); }, unread);
  }
  // No adapter knows a further struct of this kind, so its source is all that can be checked.
  for (const SourceFile* file : checkout.runtime()) {
    if (file->tokens_if_it_has("easingA").empty()) continue;
    for (const Definition& type : types_in(*file)) {
      const Token* member = find_token(type.body.tokens, "easingA");
      const bool declares =
          member != nullptr && (member - 1)->is("float") && find_token(type.body.tokens, "struct") == nullptr;
      if (!declares || std::ranges::count(legacy_names, type.name) > 0) continue;
      attempt(item, [&] { check_legacy_struct(type, subject.now, probes, item); });
    }
  }
}

}  // namespace easecheck::gate
