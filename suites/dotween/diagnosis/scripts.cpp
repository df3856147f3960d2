// Faults of a tween runner, as scripts show them. Each feature builds on those before it, so the checks are
// explained in their order, and the mistakes that explain one are taken along to the next.
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "reference/cannot_judge.hpp"
#include "reference/dotween/script/slips.hpp"
#include "searches.hpp"
#include "suites/judge.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::dotween {
namespace {

/// After this many checks with no cause, no new mistake is looked for: the first ones hide it.
constexpr int most_unexplained = 3;

/// One way to write a mistake. A runner has at most one of each kind.
struct Mistake {
  int kind = 0;
  std::string words;
  std::function<void(Slips&)> make;
};

std::vector<Mistake> usual_mistakes() {
  std::vector<Mistake> all;
  int kind = 0;
  // Each way comes with none of the details, with the first, with the first two, and so on.
  const auto add = [&]<class T>(const std::string& words, T Slips::*member, std::initializer_list<T> ways,
                                const std::vector<bool Slips::*>& details = {}) {
    for (const T way : ways) {
      for (std::size_t count = 0; count <= details.size(); ++count) {
        all.push_back({kind, words, [=](Slips& slips) {
                         slips.*member = way;
                         for (std::size_t i = 0; i < count; ++i) slips.*details[i] = true;
                       }});
      }
    }
  };
  const auto add_flag = [&](const std::string& words, bool Slips::*flag) {
    ++kind;
    add(words, flag, {true});
    ++kind;
  };
  const auto lost = [](const char* where) {
    return fmt::format("the time that is left over at the end of {} is lost, expected to be played", where);
  };
  for (std::int32_t ease = linear; ease <= in_out_bounce; ++ease) {
    if (ease != out_quad)
      add(fmt::format("the default ease is {}, expected OutQuad", ease_name(ease)), &Slips::default_ease,
          {ease});
  }
  add_flag("a tween with no duration ends as it is made, expected in the next update", &Slips::ends_as_made);
  add("the start value is read at creation, expected when the tween starts", &Slips::start,
      {Slips::Start::made});
  add("the start value is read before the delay, expected after it", &Slips::start,
      {Slips::Start::first_updated});
  add_flag("a tween starts when its delay is just used up, expected only once it is passed",
           &Slips::starts_promptly);
  add_flag(
      "an update of 0 starts a tween whose delay is just used up, expected only one that passes the delay",
      &Slips::starts_on_no_time);
  using End = Slips::DelayEnd;
  add(lost("a delay"), &Slips::delay_end, {End::idles, End::starts, End::starts_once_past});
  add_flag(lost("a loop"), &Slips::loses_at_loop);
  add_flag(lost("a tween in a Sequence"), &Slips::loses_in_sequence);
  using Repeat = Slips::Repeat;
  add("a delay repeats in each loop, expected only before the first", &Slips::repeat,
      {Repeat::shows_end, Repeat::shows_start, Repeat::shows_nothing}, {&Slips::writes_while_waiting});
  add_flag("a time on a loop boundary shows the start of the next loop, expected the end of the last",
           &Slips::boundary_starts_loop);
  using Restarts = Slips::Restarts;
  add("an endless yoyo restarts: a negative count of loops is not taken for several", &Slips::restarts,
      {Restarts::endless_tweens, Restarts::all_endless});
  add("a yoyo restarts, expected to play every second loop backwards", &Slips::restarts, {Restarts::all});
  ++kind;
  using Turn = Slips::Turn;
  const char* late = "a yoyo turns one update late, expected in the update that crosses the end of its loop";
  add(late, &Slips::turn, {Turn::wraps, Turn::wraps_from_end, Turn::holds, Turn::overshoots},
      {&Slips::is_late_on_boundaries, &Slips::is_late_at_the_end});
  add(late, &Slips::turn, {Turn::runs_over, Turn::stops}, {&Slips::writes_while_waiting});
  ++kind;
  using Way = Slips::Way;
  add("a rotation takes the long way, expected a turn by at most 180 degrees", &Slips::way,
      {Way::difference, Way::within_one_turn, Way::upwards, Way::longest});
  add_flag(
      "a rotation keeps to the Euler angles that it was given, expected their second set if that is a turn "
      "about one axis",
      &Slips::has_one_set_of_angles);
  return all;
}

/// By kind.
using Mistakes = std::map<int, const Mistake*>;

Slips slips_of(const Mistakes& mistakes) {
  Slips slips;
  for (const auto& [kind, mistake] : mistakes) mistake->make(slips);
  return slips;
}

Mistakes with(Mistakes mistakes, const Mistake& further) {
  mistakes[further.kind] = &further;
  return mistakes;
}

/// The same case without state and without the callbacks that only log. A mistake leaves open what they say,
/// such as whether a delay that repeats counts as elapsed.
Case values_of(Case seen) {
  Json& in = seen.request.in;
  std::set<std::string> dropped;
  in["state"] = Json::array();
  for (Json& command : in["commands"]) {
    std::erase_if(command.get_ref<Json::array_t&>(), [&](const Json& call) {
      const bool logs =
          call.is_array() && call[0].get<std::string>().starts_with("On") && !call[1].contains("once");
      if (logs) dropped.insert(call[1]["log"].get<std::string>());
      return logs;
    });
  }
  Json& out = seen.reply.out;
  if (!out.contains("timeline") || !out["timeline"].is_array()) return seen;
  for (Json& frame : out["timeline"]) {
    if (!frame.contains("log") || !frame["log"].is_string()) continue;
    std::istringstream labels(frame["log"].get<std::string>());
    std::string log;
    for (std::string label; labels >> label;) {
      if (!dropped.contains(label)) log.append(log.empty() ? "" : " ").append(label);
    }
    Json kept{{"log", log}};
    for (const auto& variable : in["variables"].items()) kept[variable.key()] = frame[variable.key()];
    frame = std::move(kept);
  }
  return seen;
}

/// The cases of one check, and the search for the mistakes that reproduce them all.
class Answers {
 public:
  explicit Answers(const std::vector<Case>& cases) {
    for (const Case& seen : cases) (judge(seen, {}).failure ? failed_ : others_).push_back(&seen);
    std::ranges::stable_sort(failed_, {},
                             [](const Case* seen) { return seen->request.in["commands"].size(); });
  }

  bool has_failures() const { return !failed_.empty(); }

  /// `known` and at most `further` more. Only a mistake that changes the first case that is not reproduced
  /// can be missing.
  std::optional<Mistakes> search(const Mistakes& known, int further, const Mistakes& added = {}) const {
    static const std::vector<Mistake> usual = usual_mistakes();
    const Case* open = first_not_reproduced(known);
    if (open == nullptr || further == 0) return open == nullptr ? std::optional(known) : std::nullopt;
    const Json before = answer(*open, known);
    for (const Mistake& mistake : usual) {
      // Kind 0 is the default ease, which changes every case. So all but Linear, the first, are tried only
      // where nothing else is missing.
      if (mistake.kind == 0 && &mistake != usual.data() && further > 1) continue;
      if (added.contains(mistake.kind)) continue;
      const Mistakes more = with(known, mistake);
      if (answer(*open, more) == before) continue;
      if (auto found = search(more, further - 1, with(added, mistake))) return found;
    }
    return std::nullopt;
  }

  /// In the words of those that this check needs.
  std::string cause(const Mistakes& mistakes) const {
    Mistakes needed = mistakes;
    std::vector<std::string> words;
    for (const auto& [kind, mistake] : mistakes) {
      needed.erase(kind);
      if (first_not_reproduced(needed) == nullptr) continue;
      needed[kind] = mistake;
      words.push_back(mistake->words);
    }
    return clauses(words);
  }

 private:
  static Json answer(const Case& seen, const Mistakes& mistakes) {
    const Slips slips = slips_of(mistakes);
    const Slipping slipping(slips);
    return expected(script_op::op, seen.request.in, {});
  }

  const Case* first_not_reproduced(const Mistakes& mistakes) const {
    const Slips slips = slips_of(mistakes);
    const Slipping slipping(slips);
    for (const Case* seen : failed_) {
      if (!passes(*seen, {})) return seen;
    }
    const auto fails = [](const Case* seen) { return judge(*seen, {}).failure.has_value(); };
    const auto other = std::ranges::find_if(others_, fails);
    return other == others_.end() ? nullptr : *other;
  }

  std::vector<const Case*> failed_;
  std::vector<const Case*> others_;
};

/// Adds to `known` what the cause needs.
Cause explain(const std::vector<Case>& cases, Mistakes& known, int most_further) {
  const Answers whole(cases);
  if (!whole.has_failures()) return std::nullopt;
  std::vector<Case> bare;
  std::optional<Answers> values;
  for (int further = 0; further <= most_further; ++further) {
    if (const auto found = whole.search(known, further)) return whole.cause(known = *found);
    if (further == 0 && most_further > 0) continue;
    if (!values) {
      std::ranges::transform(cases, std::back_inserter(bare), values_of);
      values.emplace(bare);
    }
    if (const auto found = values->has_failures() ? values->search(known, further) : std::nullopt)
      return "in its values: " + values->cause(known = *found);
  }
  return std::nullopt;
}

}  // namespace

void explain_scripts(std::vector<CheckResult>& checks) {
  Mistakes known;
  int unexplained = 0;
  for (CheckResult& check : checks) {
    if (check.observed.empty() || check.observed.front().request.op != script_op::op.name) continue;
    if (check.failures.empty() || !check.diagnosis.empty() || check.crashed) continue;
    try {
      // A later check adds one feature, so it seldom shows several new mistakes.
      const int further = unexplained >= most_unexplained ? 0 : unexplained > 0 ? 1 : known.empty() ? 3 : 2;
      check.diagnosis = explain(check.observed, known, further).value_or("");
    } catch (const CannotJudge&) {  // A mistake has led past a limit of the model.
    }
    if (check.diagnosis.empty()) ++unexplained;
  }
}

bool fits_script_with_borrowed_eases(Borrowing& borrowing, const Observation& observation) {
  const Model& model = borrowing.evidence.model;
  const auto faulty = [&](const Tween& settings, double progress, double duration) -> std::optional<double> {
    const FaultyCurve* curve = borrowing.find(settings.ease);
    // The curve's own check shows its defaults alone.
    const bool has_settings = settings.amplitude != Tween().amplitude || settings.period != 0;
    if (curve == nullptr || (has_settings && !observation.failed)) return std::nullopt;
    Shape shape = Shape{.model = &model}.as(family, curve->shape.id);
    shape.has_settings = curve->shape.has_settings;
    shape.amplitude = settings.amplitude;
    shape.period = settings.period / duration;
    if (observation.failed) borrowing.blame(*curve);
    return curve->guess.predict(Borrowing::sample_of(shape, progress, {.wrong = observation.failed}));
  };
  const Slips slips{.curve = faulty};
  const Slipping slipping(slips);
  return observation.failed ? passes(*observation.seen, model) : !judge(*observation.seen, model).failure;
}

}  // namespace easecheck::dotween
