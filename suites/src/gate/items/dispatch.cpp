// Item 2. getEaseValue is run for each member, so an `if` chain, a `switch` and a formula written in
// place are all judged alike. The names of the functions only help to say what went wrong.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "comparison.hpp"
#include "gate/source/interpreter.hpp"
#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"

namespace easecheck::gate {
namespace {

/// What getEaseValue did for one type at one time.
struct Trace {
  Number value;
  std::optional<Call> route;  ///< The last call that getEaseValue itself made.
  bool is_undefined = false;  ///< Whether that call is to a function that does not exist.
  bool assertion_failed = false;
};

class Dispatcher {
 public:
  Dispatcher(Definition function, const Revision& revision)
      : function_(std::move(function)), interpreter_(revision.files.runtime()) {}

  const Place& place() const { return function_.place; }

  /// The line of the branch that names a type, or else of a test that repeats another's, or else the
  /// function's.
  Place branch_place(const std::string& type, const std::map<std::string, std::int32_t>& types) const {
    const Token* named = find_token(function_.body.tokens, type);
    std::set<std::string> seen;
    for (const Token& token : function_.body.tokens) {
      const std::string word(token.spelling);
      if (named == nullptr && types.contains(word) && !seen.insert(word).second) named = &token;
    }
    return named == nullptr ? place() : function_.body.file->at(named->line);
  }

  void define(const std::string& type, std::int32_t value) {
    interpreter_.define(type, {static_cast<double>(value)});
  }

  Trace trace(std::int32_t type, float t, const Coefficients& coefficients = {}) {
    // The runtime never sets the fourth.
    interpreter_.define_array("params", {Number::of(coefficients[0]), Number::of(coefficients[1]),
                                         Number::of(coefficients[2]), Number::of(std::nanf(""))});
    Trace trace;
    const auto watch = [&](const Call& call) -> std::optional<Number> {
      if (call.depth > 1) return std::nullopt;
      trace.route = call;
      trace.is_undefined =
          unscoped(call.function).starts_with("get") && interpreter_.symbols().callee(call) == nullptr;
      return trace.is_undefined ? std::optional(Number{}) : std::nullopt;
    };
    const auto outcome = interpreter_.run(function_, {{static_cast<double>(type)}, Number::of(t)}, watch);
    trace.value = outcome.returned.size() == 1 ? outcome.returned[0] : Number{std::nan("")};
    trace.assertion_failed = outcome.assertion_failed;
    return trace;
  }

 private:
  Definition function_;
  Interpreter interpreter_;
};

Place place_of(const Call& call) { return call.file->at(call.line); }

/// The value of each type by its name. The model's value comes first, so that a wrong one fails item 1 alone.
std::map<std::string, std::int32_t> type_values(const Revision& revision) {
  std::map<std::string, std::int32_t> values;
  for (const effekseer::EnumMember& member : effekseer::easing_types(revision.model))
    values.emplace(member.name, member.value);
  for (const Enumeration& types :
       {revision.files.runtime_types(), revision.files.editor_enum("EasingType")}) {
    for (const Enumerator& member : types.members) values.emplace(runtime_name(member.name), member.value);
  }
  return values;
}

class DispatchCheck {
 public:
  DispatchCheck(const Definition& function, const Revision& revision, Checklist& checklist)
      : model_(revision.model),
        checklist_(checklist),
        values_(type_values(revision)),
        dispatcher_(function, revision),
        probes_(curve_probes(model_)) {
    for (const auto& [name, value] : values_) dispatcher_.define(name, value);
  }

  void check(const Enumerator& member) {
    const std::string name = runtime_name(member.name);
    const std::int32_t type = values_.at(name);
    const bool is_known = effekseer::is_known_type(type, model_);
    // A member that took the value of another has failed item 1, and no branch can tell the two apart.
    if (is_known && effekseer::type_name(type, model_) != name) return;
    if (!has_branch(name, type)) return;
    if (is_known) {
      compare(name, type);
    } else if (!is_sent_astray(name, dispatcher_.trace(type, 0.5F))) {
      checklist_.dispatch().add(
          Level::warning, member.place,
          fmt::format("the formula of {} is not judged until the reference knows it", name));
    }
  }

 private:
  const Place& place() const { return dispatcher_.place(); }

  void fail(const Place& place, const std::string& message) {
    checklist_.dispatch().add(Level::failure, place, message);
  }

  void fail_for_no_branch(const std::string& name) {
    fail(dispatcher_.branch_place(name, values_), fmt::format("getEaseValue has no branch for {}", name));
  }

  /// Whether the wrong value came by the same way as that of a number which is no type.
  bool falls_to_the_default(std::int32_t type, const Disagreement& wrong) try {
    const auto way = [&](std::int32_t value) {
      const Trace trace = dispatcher_.trace(value, wrong.t, wrong.coefficients);
      return std::tuple(trace.value.value, trace.value.line, trace.route ? trace.route->line : 0);
    };
    // A branch that calls the type's own formula is its branch, whatever else it takes in.
    const std::optional<Call> route = dispatcher_.trace(type, wrong.t, wrong.coefficients).route;
    const bool is_own =
        route && unscoped(route->function) == formula_name(effekseer::type_name(type, model_));
    return !is_own && way(type) == way(-1);
  } catch (const Unreadable&) {
    return false;
  }

  bool has_branch(const std::string& name, std::int32_t type) {
    const Coefficients straight{0, 0, 1};
    const Trace end = dispatcher_.trace(type, 1, straight);
    if (end.route && end.is_undefined) {
      fail(place_of(*end.route),
           fmt::format("{} is sent to {}, which is not defined", name, end.route->function));
      return false;
    }
    const bool stays_at_zero =
        end.value.value == 0 && dispatcher_.trace(type, 0.3F, straight).value.value == 0;
    if (!end.route && (end.assertion_failed || stays_at_zero)) {
      fail_for_no_branch(name);
      return false;
    }
    if (end.assertion_failed) fail(place(), fmt::format("{} runs into a failing assertion", name));
    return true;
  }

  bool is_sent_astray(const std::string& name, const Trace& trace) {
    if (!trace.route) return false;
    for (const auto& [other, value] : values_) {
      if (other == name || formula_name(other) != unscoped(trace.route->function)) continue;
      fail(place_of(*trace.route),
           fmt::format("{} is sent to {}, the formula of {}", name, trace.route->function, other));
      return true;
    }
    return false;
  }

  void compare(const std::string& name, std::int32_t type) {
    ChecklistItem& item = type == effekseer::speed_type ? checklist_.cubic() : checklist_.dispatch();
    Comparison comparison(model_, item);
    const std::optional<Disagreement> found =
        comparison.curve(type, probes_, [&](float t, const Coefficients& coefficients) {
          return dispatcher_.trace(type, t, coefficients).value.value;
        });
    if (!found) {
      if (type == effekseer::speed_type)
        item.add(Level::checked, origin(dispatcher_.trace(type, 0).value, place()), "the runtime's cubic");
      return;
    }
    const Trace trace = dispatcher_.trace(type, found->t, found->coefficients);
    if (falls_to_the_default(type, *found)) return fail_for_no_branch(name);
    if (is_sent_astray(name, trace)) return;
    const Place branch = trace.route ? place_of(*trace.route) : place();
    if (trace.route && std::ranges::count(trace.route->arguments, found->t, &Number::value) == 0) {
      fail(branch, fmt::format("{} is not given the time for {}", trace.route->function, name));
    } else {
      // A value of getEaseValue's own, beside a call, means that what the call gave was dropped.
      const Place computed = origin(trace.value, branch);
      const bool is_dropped = trace.route && computed.file == branch.file && place().line <= computed.line &&
                              computed.line < branch.line;
      comparison.report(*found, is_dropped ? branch : computed, name);
    }
  }

  const Model& model_;
  Checklist& checklist_;
  std::map<std::string, std::int32_t> values_;
  Dispatcher dispatcher_;
  std::vector<Probe> probes_;
};

void check_types(const Definition& function, const Revision& revision, Level unread, Checklist& checklist) {
  ChecklistItem& item = checklist.dispatch();
  DispatchCheck check(function, revision, checklist);
  const Enumeration types = revision.files.runtime_types();
  vouch(item, function.place,
        fmt::format("getEaseValue, run from its source for {} types", types.members.size()), [&] {
          for (const Enumerator& member : types.members) {
            ChecklistItem& owner = runtime_name(member.name) == "StartEndSpeed" ? checklist.cubic() : item;
            attempt(
                owner, [&] { check.check(member); }, unread);
          }
        });
}

}  // namespace

std::string formula_name(const std::string& type) {
  if (type == "StartEndSpeed") return "getEasingStartEndValue";
  return type == "Linear" ? "getEasingLinearValue" : "get" + type;
}

void check_dispatch(const Subject& subject, Level unread, Checklist& checklist) {
  attempt(checklist.dispatch(), [&] {
    const std::vector<Definition> functions = find_functions(subject.now.files.runtime(), "getEaseValue");
    if (functions.empty()) throw_missing("getEaseValue", {std::string(runtime_folder)});
    for (const Definition& function : functions) check_types(function, subject.now, unread, checklist);
  });
}

}  // namespace easecheck::gate
