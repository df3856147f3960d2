#include "cases/evidence.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "platform/error.hpp"
#include "suites/comparison.hpp"
#include "suites/judge.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::diagnosis {
namespace {

/// A faulty implementation rounds in its own way, so a guess may miss by more than the acceptance interval:
/// by up to 2^-18 of the value, as long as that is small beside the fault.
void set_slack(Values& values) {
  double deviation = 0;
  for (const Value& value : values) {
    if (value.wrong) deviation = std::max(deviation, value.error());
  }
  for (Value& value : values) {
    const double size = std::isfinite(value.actual) ? std::max(1.0, std::abs(value.actual)) : 1;
    value.slack = std::max({value.reach, std::min(0x1p-18 * size, deviation / 64), 0x1p-149});
  }
}

}  // namespace

/// Turns the answer of each case into values.
class Evidence::Reader {
 public:
  explicit Reader(Evidence& evidence) : evidence_(evidence) {}

  void read(const Case& seen) {
    Observation& observation = evidence_.cases.emplace_back();
    observation.seen = &seen;
    observation.expected = expected(evidence_.op, seen.request.in, evidence_.model);
    observation.failed = true;
    try {
      if (seen.reply.kind == Reply::Kind::answered) {
        observation.actual = evidence_.op.from_wire != nullptr
                                 ? evidence_.op.from_wire(Field(seen.reply.out, "out"), observation.expected)
                                 : seen.reply.out;
      }
    } catch (const Error&) {  // The judge has said what is malformed.
    }
    if (observation.actual.is_null()) {
      evidence_.answered = evidence_.numeric = false;
      return;
    }
    const Json accept = acceptance(evidence_.op, seen.request.in, evidence_.model, &observation.actual);
    const auto mismatch = compare(evidence_.op, observation.expected, &accept, observation.actual).mismatch;
    observation.failed = mismatch && (evidence_.op.defects.empty() || !passes(seen, evidence_.model));
    if (observation.failed) observation.first_field = evidence_.faults.field_name(mismatch->field);
    if (observation.failed && mismatch->kind != Mismatch::Kind::value) evidence_.numeric = false;

    current_ = {.source = evidence_.cases.size() - 1};
    if (const auto shape =
            evidence_.faults.shape_of(evidence_.op, Field(seen.request.in, "in"), evidence_.model)) {
      current_.shape = &evidence_.shapes_.emplace_back(*shape);
      current_.duration = shape->duration;
      const Field in(seen.request.in, "in");
      move_ = {in.number_or("start", 0), in.number_or("end", 1) - in.number_or("start", 0)};
    }
    const std::size_t before = evidence_.values.size();
    walk_answer(evidence_.op, observation.expected, accept, observation.actual,
                [this](const AnswerPart& part) { visit(part); });
    observation.size = evidence_.values.size() - before;
  }

 private:
  void visit(const AnswerPart& part) {
    const std::string name = locate(part.path);
    if (part.kind == AnswerPart::Kind::surplus) return;
    if (part.kind == AnswerPart::Kind::open) return evidence_.open.push_back(placed(name));
    if (part.expected.is_structured()) return differs();
    add(part.expected, part.accept, part.actual, name);
  }

  bool is_sampled(std::string_view member) const {
    return member == "value" || std::ranges::count(evidence_.faults.sampled_members, member) > 0;
  }

  /// Sets the current sample and its time. Returns the name of the field, which all its samples share.
  std::string locate(AnswerPath path) {
    current_.sample = 0;
    current_.t = NAN;
    if (path.size() >= 2 && path[0].index() == 0 && path[1].index() == 1 &&
        is_sampled(std::get<0>(path[0]))) {
      const std::size_t i = std::get<1>(path[1]);
      const Json& in = evidence_.cases.back().in();
      current_.sample = i + 1;
      if (in.contains("t") && i < in["t"].size()) current_.t = json_number(in["t"][i]).value_or(NAN);
      path.erase(path.begin() + 1);
    }
    return field_name(path);
  }

  Value placed(const std::string& name) {
    Value value = current_;
    value.order = evidence_.values.size();
    const auto [entry, added] = positions_.try_emplace(name, evidence_.fields.size());
    if (added) evidence_.fields.push_back(evidence_.faults.field_name(name));
    value.field = entry->second;
    return value;
  }

  void differs() {
    if (evidence_.cases.back().failed) evidence_.numeric = false;
  }

  static std::optional<double> number_of(const Json& leaf) {
    return leaf.is_boolean() ? std::optional<double>(leaf.get<bool>()) : json_number(leaf);
  }

  void add(const Json& right, const Json& accept, const Json& actual, const std::string& name) {
    const bool allowed = is_allowed(right, accept, actual);
    const auto expected_number = number_of(right);
    const auto actual_number = number_of(actual);
    if (!expected_number || !actual_number) return allowed ? void() : differs();
    Value value = placed(name);
    value.wrong = !allowed && evidence_.cases.back().failed;
    value.actual = *actual_number;
    // A case may pass as the other side of a known defect.
    value.expected = allowed || value.wrong ? *expected_number : value.actual;
    value.reach = std::isfinite(*expected_number) ? reach(accept, *expected_number) : 0;
    // A sample of a curve is taken as a share of its move.
    if (const auto [start, change] = move_; value.shape != nullptr && change != 0) {
      value.actual = (value.actual - start) / change;
      value.expected = (value.expected - start) / change;
      value.reach /= std::abs(change);
    }
    value.whole = !right.is_number_float() && !right.is_string();
    evidence_.values.push_back(value);
  }

  Evidence& evidence_;
  Value current_;
  std::pair<double, double> move_{0, 1};  ///< The start and the change of the current curve.
  std::unordered_map<std::string, std::size_t> positions_;
};

Evidence::Evidence(const std::vector<Case>& observed, const Op& asked, Model held_to)
    : op(asked), faults(faults_of(family_of(asked))), model(std::move(held_to)) {
  Reader reader(*this);
  for (const Case& seen : observed) {
    if (seen.request.op == op.name) reader.read(seen);
  }
  failed = std::ranges::count_if(cases, &Observation::failed);
  set_slack(values);
  sort_worst_first(values);
  trial_order_.resize(cases.size());
  std::iota(trial_order_.begin(), trial_order_.end(), 0);
  std::ranges::stable_sort(trial_order_, {},
                           [&](std::size_t i) { return std::pair(!cases[i].failed, cases[i].size); });
}

bool Evidence::all(const std::function<bool(const Observation&)>& holds) const {
  return std::ranges::all_of(trial_order_, [&](std::size_t i) { return holds(cases[i]); });
}

std::vector<Values> Evidence::values_by_case() const {
  std::vector<Values> by_case(cases.size());
  for (const Value& value : values) by_case[value.source].push_back(value);
  return by_case;
}

bool fits_input(const Evidence& evidence, const Observation& observation, const Json& in) {
  if (in == observation.in()) return !observation.failed;
  try {
    const Judgement judgement =
        judge({{observation.seen->request.op, in}, observation.seen->reply}, evidence.model);
    if (!observation.failed) return judgement.kind != Judgement::Kind::failed;
    // An input that makes the model overflow, as a duration of zero can, admits almost any answer.
    return judgement.kind == Judgement::Kind::passed && 2 * judgement.values > observation.size &&
           (has_non_finite(observation.actual) ||
            !has_non_finite(acceptance(evidence.op, in, evidence.model, &observation.actual)));
  } catch (const Error&) {
    return false;
  }
}

bool passes(const Case& changed, const Model& model) {
  try {
    return judge(changed, model).kind == Judgement::Kind::passed;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace easecheck::diagnosis
