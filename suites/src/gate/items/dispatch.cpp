// Item 2. getEaseValue is run for each member, so an `if` chain, a `switch` and a formula written in
// place are all judged alike. The names of the functions only help to say what went wrong.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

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
  explicit Dispatcher(const Revision& revision)
      : function_(the_only(find_functions(revision.files.runtime(), "getEaseValue"), "getEaseValue",
                           {std::string(runtime_folder)})),
        interpreter_(revision.files.runtime()) {}

  const Place& place() const { return function_.place; }
  void define(const std::string& type, std::int32_t value) {
    interpreter_.define(type, {static_cast<double>(value)});
  }

  Trace trace(std::int32_t type, float t, const Coefficients& coefficients = {}) {
    interpreter_.define("params[0]", Number::of(coefficients[0]));
    interpreter_.define("params[1]", Number::of(coefficients[1]));
    interpreter_.define("params[2]", Number::of(coefficients[2]));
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
  DispatchCheck(const Revision& revision, Checklist& checklist)
      : model_(revision.model),
        checklist_(checklist),
        values_(type_values(revision)),
        dispatcher_(revision),
        probes_(curve_probes(model_)) {
    for (const auto& [name, value] : values_) dispatcher_.define(name, value);
  }

  const Place& place() const { return dispatcher_.place(); }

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
  void fail(const Place& place, const std::string& message) {
    checklist_.dispatch().add(Level::failure, place, message);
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
      fail(place(), fmt::format("getEaseValue has no branch for {}", name));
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
    if (is_sent_astray(name, trace)) return;
    const Place branch = trace.route ? place_of(*trace.route) : place();
    if (trace.route && std::ranges::count(trace.route->arguments, found->t, &Number::value) == 0) {
      fail(branch, fmt::format("{} is not given the time for {}", trace.route->function, name));
    } else {
      comparison.report(*found, origin(trace.value, branch), name);
    }
  }

  const Model& model_;
  Checklist& checklist_;
  std::map<std::string, std::int32_t> values_;
  Dispatcher dispatcher_;
  std::vector<Probe> probes_;
};

}  // namespace

std::string formula_name(const std::string& type) {
  if (type == "StartEndSpeed") return "getEasingStartEndValue";
  return type == "Linear" ? "getEasingLinearValue" : "get" + type;
}

void check_dispatch(const Subject& subject, Level unread, Checklist& checklist) {
  ChecklistItem& item = checklist.dispatch();
  attempt(item, [&] {
    DispatchCheck check(subject.now, checklist);
    const Enumeration types = subject.now.files.runtime_types();
    vouch(item, check.place(),
          fmt::format("getEaseValue, run from its source for {} types", types.members.size()), [&] {
            for (const Enumerator& member : types.members) {
              ChecklistItem& owner = runtime_name(member.name) == "StartEndSpeed" ? checklist.cubic() : item;
              attempt(
                  owner, [&] { check.check(member); }, unread);
            }
          });
  });
}

}  // namespace easecheck::gate
