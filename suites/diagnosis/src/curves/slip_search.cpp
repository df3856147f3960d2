#include "curves/slip_search.hpp"

#include <fmt/core.h>

#include "reference/number/float.hpp"
#include "values/fitting.hpp"
#include "wording.hpp"

namespace easecheck::diagnosis {
namespace {

/// What stands in the place of one step of a tape.
struct Slip {
  int index = 0;
  Tape::Step step;
  int open = Tape::none;  ///< A constant among its operands that is to be fitted.
};

class Slips {
 public:
  Slips(const Piece& piece, std::vector<std::string> wanted)
      : piece_(piece), tape_(piece.tape), used_(tape_.used_by({tape_.result})), wanted_(std::move(wanted)) {
    // The worst value, and others that are less likely to lie at a zero or an end.
    for (const std::size_t share : {0, 1, 2}) {
      const Value& value = piece.values[share * piece.values.size() / 3];
      probes_.push_back({&value, inputs_of(*value.shape, value.t)});
    }
  }

  std::optional<Guess> one() {
    for (const auto kind :
         {&Slips::operations, &Slips::round_numbers, &Slips::fitted_numbers, &Slips::operands}) {
      for (const Slip& slip : all(kind)) {
        if (auto guess = attempt({slip})) return guess;
      }
    }
    return std::nullopt;
  }

  /// With the fewest fitted numbers that will do.
  std::optional<Guess> two() {
    std::vector<Slip> plain = all(&Slips::operations);
    for (const auto kind : {&Slips::round_numbers, &Slips::time_as_operand})
      std::ranges::copy(all(kind), std::back_inserter(plain));
    const std::vector<Slip> fitted = all(&Slips::fitted_numbers);
    if (auto guess = pair_of(plain, plain)) return guess;
    for (Slip slip : fitted) {
      // Both may lie in the same step.
      for (const Kind kind : {Kind::add, Kind::subtract, Kind::multiply, Kind::divide}) {
        slip.step.kind = kind;
        if (auto guess = slip.step.right >= 0 ? attempt({slip}) : std::nullopt) return guess;
      }
    }
    if (auto guess = pair_of(plain, fitted)) return guess;
    return pair_of(fitted, fitted);
  }

 private:
  using Kind = Tape::Kind;
  using Step = Tape::Step;

  struct Probe {
    const Value* value;
    std::vector<double> inputs;
  };

  std::vector<Slip> all(void (Slips::*kind)(int, std::vector<Slip>&)) {
    std::vector<Slip> slips;
    for (const int index : used_) (this->*kind)(index, slips);
    return slips;
  }

  /// Another operator or function, a sign too many, or a factor or a term too few or too many.
  void operations(int index, std::vector<Slip>& slips) {
    const Step step = piece_.tape.steps[index];
    if (step.right >= 0) {
      for (const Kind kind : {Kind::add, Kind::subtract, Kind::multiply, Kind::divide}) {
        // To divide by a half is better said as another number.
        if (kind != step.kind &&
            !(kind == Kind::divide && step.kind == Kind::multiply && tape_.is_constant(step.right, 0.5)))
          slips.push_back({index, {kind, step.left, step.right}});
      }
      slips.push_back({index, {step.kind, step.right, step.left}});
    }
    for (const int kept : {step.left, step.right}) {
      if (kept >= 0) slips.push_back({index, piece_.tape.steps[kept]});
    }
    const int copy = tape_.append(step);
    slips.push_back({index, {Kind::negate, copy}});
    if (step.kind == Kind::multiply) slips.push_back({index, {Kind::multiply, copy, step.right}});
    if (step.kind != Kind::function) return;
    for (const Elementary function : {Elementary::sin, Elementary::cos, Elementary::tan, Elementary::exp})
      slips.push_back({index, {Kind::function, step.left, -1, 0, function}});
  }

  /// Calls `add` with the number of each constant operand, and a way to make the step with another one.
  void each_constant(int index, const auto& add) {
    for (const auto side : {&Step::left, &Step::right}) {
      Step step = piece_.tape.steps[index];
      if (!tape_.is_constant(step.*side)) continue;
      add(double{tape_.steps[step.*side].number}, [&](double number) {
        step.*side = tape_.append({.number = number});
        return Slip{index, step, step.*side};
      });
    }
  }

  /// One use of a whole number or a half is doubled, halved, inverted or off by one. A fit would not find its
  /// way there from inside a sine.
  void round_numbers(int index, std::vector<Slip>& slips) {
    each_constant(index, [&](double was, const auto& with) {
      if (2 * was != std::round(2 * was)) return;
      for (const double number : {2 * was, was / 2, 4 * was, was / 4, was + 1, was - 1})
        slips.push_back({index, with(number).step});
    });
  }

  void fitted_numbers(int index, std::vector<Slip>& slips) {
    each_constant(index, [&](double was, const auto& with) { slips.push_back(with(was)); });
  }

  /// Another variable is read: in one operand, in both, or wherever this one stood.
  void with_operand(int index, int other, std::vector<Slip>& slips) const {
    const Step step = piece_.tape.steps[index];
    if (step.left >= 0) slips.push_back({index, {step.kind, other, step.right, 0, step.function}});
    if (step.right >= 0) slips.push_back({index, {step.kind, step.left, other}});
    if (step.right >= 0 && step.left == step.right) slips.push_back({index, {step.kind, other, other}});
    slips.push_back({index, piece_.tape.steps[other]});
  }

  void operands(int index, std::vector<Slip>& slips) {
    for (int other = 0; other < index; ++other) with_operand(index, other, slips);
  }

  void time_as_operand(int index, std::vector<Slip>& slips) {
    for (int other = 0; other < index; ++other) {
      if (tape_.steps[other].kind == Kind::input) with_operand(index, other, slips);
    }
  }

  std::optional<Guess> pair_of(const std::vector<Slip>& firsts, const std::vector<Slip>& seconds) {
    std::vector<Slip> pair(2);
    for (const Slip& first : firsts) {
      for (const Slip& second : seconds) {
        if (&firsts == &seconds ? first.index >= second.index : first.index == second.index) continue;
        pair = {first, second};
        if (auto guess = attempt(pair)) return guess;
      }
    }
    return std::nullopt;
  }

  double miss(const Probe& probe) const {
    return easecheck::value_of<QuickDouble>(tape_, tape_.result, probe.inputs.data()).value -
           probe.value->actual;
  }

  /// There are tens of thousands of pairs, and three values refute nearly all of them. An open constant is
  /// first solved for one of those, by Newton's method.
  bool is_promising(const std::vector<int>& open) {
    if (open.size() > 1) return true;
    for (int round = 0; round < 6 && !open.empty(); ++round) {
      double& number = tape_.steps[open[0]].number;
      const double before = miss(probes_[1]);
      if (!(std::abs(before) > probes_[1].value->slack)) break;
      constexpr double h = 1e-6;
      number += h;
      number -= h + before * h / (miss(probes_[1]) - before);
    }
    return std::ranges::all_of(probes_, [&](const Probe& probe) {
      return !std::isfinite(probe.value->actual) || std::abs(miss(probe)) <= 256 * probe.value->slack;
    });
  }

  bool fit_numbers(const std::vector<int>& open, const Constants& usual) {
    const auto set = [&](const Constants& k) {
      for (std::size_t i = 0; i < open.size(); ++i) tape_.steps[open[i]].number = k[i];
    };
    std::vector<Constants> starts{usual, usual, usual, usual};
    for (std::size_t i = 0; i < open.size(); ++i) {
      starts[1][i] /= 2;
      starts[2][i] *= 2;
      if (const double solved = tape_.steps[open[i]].number; std::isfinite(solved)) starts[3][i] = solved;
    }
    const auto k = fit(
        [&](const Constants& trial, const Value& value) {
          set(trial);
          return play(tape_, value);
        },
        starts, piece_.values);
    if (k) set(*k);
    return k.has_value();
  }

  std::optional<Guess> attempt(const std::vector<Slip>& slips) {
    std::vector<int> open;
    Constants usual;
    for (const Slip& slip : slips) {
      tape_.steps[slip.index] = slip.step;
      if (slip.open == Tape::none) continue;
      open.push_back(slip.open);
      usual.push_back(tape_.steps[slip.open].number);
    }
    std::optional<Guess> guess;
    if ((slips.size() == 1 || is_promising(open)) && (open.empty() || fit_numbers(open, usual)) &&
        reproduces([&](const Value& value) { return play(tape_, value); }, piece_.values) &&
        (wanted_.empty() || std::ranges::count(wanted_, words(slips)) > 0))
      guess = Guess{words(slips), [tape = tape_](const Value& value) { return play(tape, value); }};
    for (const Slip& slip : slips) tape_.steps[slip.index] = piece_.tape.steps[slip.index];
    for (std::size_t i = 0; i < open.size(); ++i) tape_.steps[open[i]].number = usual[i];
    return guess;
  }

  /// A short formula is shown whole, and so is one with two slips; of a long one, the step that differs.
  std::string words(const std::vector<Slip>& slips) const {
    constexpr std::size_t widest = 72;
    const auto& names = input_names(*piece_.values.front().shape);
    const bool whole = slips.size() > 1 || text_of(piece_.tape, tape_.result, names).size() <= widest;
    const int root = whole ? tape_.result : slips.front().index;
    return fmt::format("{} {}, expected {}", root == tape_.result ? "it computes" : "its formula has",
                       text_of(tape_, root, names), text_of(piece_.tape, root, names));
  }

  const Piece& piece_;
  Tape tape_;  ///< A copy, on which the slips are made and undone.
  std::vector<int> used_;
  std::vector<std::string> wanted_;
  std::vector<Probe> probes_;
};

}  // namespace

double play(const Tape& tape, const Value& value) {
  return easecheck::value_of<QuickDouble>(tape, tape.result, inputs_of(*value.shape, value.t).data()).value;
}

std::optional<Guess> one_slip(const Piece& piece, const std::vector<std::string>& wanted) {
  return Slips(piece, wanted).one();
}

std::optional<Guess> two_slips(const Piece& piece) { return Slips(piece, {}).two(); }

}  // namespace easecheck::diagnosis
