// Item 2. The compiled getEaseValue is asked for each member, so an `if` chain, a `switch` and a table are
// all judged alike. The names of the functions only help to say what went wrong, and where.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "vectors/choices.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/field.hpp"

namespace easecheck::gate {
namespace {

class DispatchCheck {
 public:
  DispatchCheck(const Revision& revision, Checklist& checklist)
      : revision_(revision),
        runtime_(revision.runtime.get()),
        checklist_(checklist),
        probe_(runtime_.command, revision.timeout) {
    for (Json& in : inputs_of(effekseer::curve_op::op, revision.model))
      inputs_[in["type"]].push_back(std::move(in));
  }

  void check(const Dispatcher& dispatcher) {
    dispatcher_ = &dispatcher;
    const Definition& function = dispatcher.function;
    vouch(checklist_.dispatch(), function.place,
          fmt::format("{}, compiled and run for {} types", function.name, runtime_.types.members.size()),
          [&] {
            for (const Enumerator& member : runtime_.types.members) check_member(member);
          });
    name_conditionals(type_around(*function.body.file, *function.token).value_or(function),
                      checklist_.dispatch());
  }

  bool lacks_coefficients() const { return has_asked_cubic_ && !has_run_cubic_; }

 private:
  /// The model's value of the name is what is judged, so that a wrong one in the enum fails item 1 alone.
  void check_member(const Enumerator& member) {
    const std::vector<effekseer::EnumMember> known = effekseer::easing_types(revision_.model);
    const auto modelled = std::ranges::find(known, runtime_name(member.name), &effekseer::EnumMember::name);
    if (modelled == known.end()) return check_unknown(member);
    const std::int32_t type = modelled->value;
    const Observation observation = observe(dispatcher_->request, member.value, type);
    if (type == effekseer::speed_type) {
      has_asked_cubic_ = true;
      if (observation.cases.empty()) return;
      has_run_cubic_ = true;
    }
    // The instances of one template mostly answer alike, and then the first stands for all.
    if (!judged_.emplace(dispatcher_->function.token, type, observation.behaviour).second) return;
    ChecklistItem& item = type == effekseer::speed_type ? checklist_.cubic() : checklist_.dispatch();
    if (std::optional<Finding> failure =
            first_failure(observation, member.name, {}, revision_.model, item, checklist_)) {
      ChecklistItem& owner =
          is_sent_astray(member, type, observation, *failure) ? checklist_.dispatch() : item;
      owner.findings.push_back(*failure);
    } else if (type == effekseer::speed_type) {
      item.add(Level::checked, formula_place(member).value_or(branch_place(member)), "the runtime's cubic");
    }
  }

  /// Such a member has failed item 1.
  void check_unknown(const Enumerator& member) {
    const auto way = [&](std::int64_t value) {
      return observe(dispatcher_->request, value, effekseer::linear_type).behaviour;
    };
    if (way(member.value) == way(no_type)) {
      checklist_.dispatch().add(Level::failure, branch_place(member), no_branch(member));
    } else {
      checklist_.dispatch().add(
          Level::warning, member.place,
          fmt::format("the formula of {} is not judged until the reference knows it", member.name));
    }
  }

  /// What the code gives for `value`, as answers to the cases of `type`.
  Observation observe(const std::string& request, std::int64_t value, std::int32_t type) {
    Observation observation;
    for (const Json& in : inputs_.at(type)) {
      const Field field(in, "in");
      std::vector<double> numbers =
          field.has("coefficients") ? field["coefficients"].numbers(3) : std::vector<double>(3);
      numbers.insert(numbers.begin(), static_cast<double>(value));
      std::ranges::copy(field["t"].numbers(), std::back_inserter(numbers));
      const ProbeAnswer answer = probe_.ask(request, numbers);
      if (answer.numbers.empty() && !answer.is_broken) break;
      Json out;
      for (const double number : answer.numbers) out["value"].push_back(number_json(to_binary32(number)));
      observation.add(effekseer::curve_op::op.request(in), answer, std::move(out));
      if (answer.is_broken) break;
    }
    return observation;
  }

  /// Gives the failure its place, and its cause if that is the way to the formula and not the formula.
  bool is_sent_astray(const Enumerator& member, std::int32_t type, const Observation& wrong,
                      Finding& failure) {
    const auto gives_the_same = [&](const std::string& request, std::int64_t value) {
      return observe(request, value, type).behaviour == wrong.behaviour;
    };
    const auto request_of = [&](const Enumerator& other) {
      return dispatcher_->request + "/" + formula_of(other);
    };
    const std::optional<Place> formula = formula_place(member);
    if (formula && gives_the_same(request_of(member), member.value)) {
      failure.place = *formula;
      return false;
    }
    const Token* call = call_after(branch_of(member));
    failure.place = call != nullptr ? file().at(call->line) : branch_place(member);
    if (gives_the_same(dispatcher_->request, no_type) && (call == nullptr || !call->is(formula_of(member)))) {
      failure.place = branch_place(member);
      failure.message = no_branch(member);
      return true;
    }
    for (const Enumerator& other : runtime_.types.members) {
      if (&other == &member || !gives_the_same(request_of(other), member.value)) continue;
      // If its own branch looks right, the other's takes in too much.
      if (call != nullptr && call->is(formula_of(member))) failure.place = branch_place(other);
      failure.message =
          fmt::format("{} is sent to {}, the formula of {}", member.name, formula_of(other), other.name);
      return true;
    }
    return false;
  }

  const SourceFile& file() const { return *dispatcher_->function.body.file; }
  std::string formula_of(const Enumerator& member) const {
    return revision_.files.renamed(formula_name(member.name));
  }

  std::string no_branch(const Enumerator& member) const {
    return fmt::format("{} has no branch for {}", dispatcher_->function.name, member.name);
  }

  /// The line of the only `return` of a member's formula, or else that of its name.
  std::optional<Place> formula_place(const Enumerator& member) const {
    const std::vector<Definition> formulas = find_functions({&file()}, formula_of(member));
    if (formulas.empty()) return std::nullopt;
    const Tokens body = formulas[0].body.tokens;
    const auto returns = std::ranges::count_if(body, [](const Token& token) { return token.is("return"); });
    return returns == 1 ? file().at(find_token(body, "return")->line) : formulas[0].place;
  }

  /// Where the function names a member, or else where a table outside it does.
  const Token* branch_of(const Enumerator& member) const {
    for (const Tokens tokens : {dispatcher_->function.body.tokens, file().tokens()}) {
      for (const Token& token : tokens) {
        const bool is_initial_value = &token - 3 >= tokens.data() && (&token - 3)->is("=");
        if (token.is(member.name) && &token > tokens.data() && (&token - 1)->is("::") && !is_initial_value)
          return &token;
      }
    }
    return nullptr;
  }

  /// The first formula after a branch, if it comes before the next branch.
  const Token* call_after(const Token* branch) const {
    for (const Token& token : branch == nullptr ? Tokens() : Tokens(branch + 1, &file().tokens().back())) {
      for (const Enumerator& member : runtime_.types.members) {
        if (token.is(member.name)) return nullptr;
        if (token.is(formula_of(member))) return &token;
      }
    }
    return nullptr;
  }

  /// The line of a member's branch, or else of a test that repeats another's, or else the function's.
  Place branch_place(const Enumerator& member) const {
    if (const Token* branch = branch_of(member)) return file().at(branch->line);
    std::set<std::string_view> seen;
    for (const Token& token : dispatcher_->function.body.tokens) {
      if (runtime_.types.find(token.spelling) != nullptr && !seen.insert(token.spelling).second)
        return file().at(token.line);
    }
    return dispatcher_->function.place;
  }

  static constexpr std::int64_t no_type = -1;

  const Revision& revision_;
  const RuntimeProbe& runtime_;
  Checklist& checklist_;
  Probe probe_;
  std::map<std::int32_t, std::vector<Json>> inputs_;  ///< By type.
  std::set<std::tuple<const Token*, std::int32_t, std::string>> judged_;
  const Dispatcher* dispatcher_ = nullptr;
  bool has_asked_cubic_ = false;
  bool has_run_cubic_ = false;
};

}  // namespace

void check_dispatch(const Subject& subject, Checklist& checklist) {
  attempt(checklist.dispatch(), [&] {
    const std::vector<Dispatcher>& dispatchers = subject.now.runtime.get().dispatchers;
    if (dispatchers.empty()) throw_missing("getEaseValue", {std::string(runtime_folder)});
    DispatchCheck check(subject.now, checklist);
    for (const Dispatcher& dispatcher : dispatchers) check.check(dispatcher);
    if (!check.lacks_coefficients()) return;
    checklist.cubic().add(
        Level::unreadable, dispatchers.front().function.place,
        "the cubic cannot be run, since this function has no member `params` beside it. If that "
        "has a new name, add this line to the extension file, easecheck.curves",
        rename_line("params"));
  });
}

}  // namespace easecheck::gate
