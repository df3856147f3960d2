#include "reference/bulk_curve.hpp"

#include <algorithm>
#include <cmath>

#include "columns/machine.hpp"
#include "columns/plateau.hpp"
#include "number/rounding.hpp"

namespace easecheck {
namespace {

using Code = ColumnProgram::Code;

/// The instruction for a step with its left operand in the register, and with its right one there.
std::pair<Code, Code> codes_of(Tape::Kind kind) {
  using enum Tape::Kind;
  switch (kind) {
    case input: return {Code::time, Code::stop};
    case negate: return {Code::negate, Code::stop};
    case abs: return {Code::abs, Code::stop};
    case floor: return {Code::floor, Code::stop};
    case sqrt: return {Code::sqrt, Code::stop};
    case function: return {Code::function, Code::stop};
    case add: return {Code::add, Code::add};
    case subtract: return {Code::subtract, Code::subtract_from};
    case multiply: return {Code::multiply, Code::multiply};
    case divide: return {Code::divide, Code::stop};
    case pow: return {Code::power, Code::stop};
    case less: return {Code::require_less, Code::require_greater};
    case equal: return {Code::require_equal, Code::require_equal};
    default: return {Code::stop, Code::stop};
  }
}

class Assembler {
 public:
  explicit Assembler(const Tape& tape)
      : tape_(tape), code_(tape.steps.size()), columns_(tape.steps.size(), Tape::none) {}

  ColumnProgram assemble() {
    std::vector<int> roots{tape_.result};
    for (int i = 0; i < std::ssize(tape_.steps); ++i) {
      if (tape_.steps[i].is_comparison()) roots.push_back(i);
    }
    for (const int i : tape_.used_by(roots)) {
      if (!tape_.is_constant(i)) translate(i);
    }
    bring(tape_.result, code_.emplace_back());
    code_.back().push_back({Code::finish});
    for (const auto& part : code_)
      program_.instructions.insert(program_.instructions.end(), part.begin(), part.end());
    return std::move(program_);
  }

 private:
  void translate(int i) {
    const Tape::Step& step = tape_.steps[i];
    const auto [straight, reversed] = codes_of(step.kind);
    const bool swap = step.right == held_ && reversed != Code::stop;
    const int other = swap ? step.left : step.right;
    if (step.left != Tape::none) bring(swap ? step.right : step.left, code_[i]);
    const std::uint32_t operand = other == Tape::none ? 0 : column_of(other);
    code_[i].push_back({swap ? reversed : straight, step.function, operand});
    if (!step.is_comparison()) held_ = i;
  }

  void bring(int step, std::vector<ColumnProgram::Instruction>& code) {
    if (step != held_) code.push_back({.code = Code::load, .operand = column_of(step)});
    held_ = step;
  }

  /// A value is stored only once something turns out to need it from memory.
  std::uint32_t column_of(int step) {
    if (columns_[step] != Tape::none) return columns_[step];
    const auto start = static_cast<std::uint32_t>(program_.memory.size());
    program_.memory.resize(start + ColumnProgram::column_size, static_cast<float>(tape_.steps[step].number));
    if (!tape_.is_constant(step)) code_[step].push_back({.code = Code::store, .operand = start});
    return columns_[step] = static_cast<int>(start);
  }

  const Tape& tape_;
  ColumnProgram program_;
  std::vector<std::vector<ColumnProgram::Instruction>> code_;  ///< Of each step.
  std::vector<int> columns_;
  int held_ = Tape::none;  ///< The step whose value is in the register.
};

}  // namespace

// Work that does not depend on the time is done now, and no shortcut changes a bit of the result.
int Binary32Tracer::write(Tape& tape, Tape::Step step, double result) {
  if (tape.is_constant(step.left) && (step.right == Tape::none || tape.is_constant(step.right)))
    return tape.append({.number = result});
  if (step.kind == Tape::Kind::divide && tape.is_constant(step.right)) {
    // A product is quicker than a quotient, and has the same bits if the reciprocal is exact.
    const double divisor = tape.steps[step.right].number;
    if (is_power_of_two(divisor) && std::isnormal(static_cast<float>(1 / divisor)))
      step = {Tape::Kind::multiply, step.left, tape.append({.number = 1 / divisor})};
  }
  if (step.kind == Tape::Kind::multiply && tape.is_constant(step.left, 1)) return step.right;
  if (step.kind == Tape::Kind::multiply && tape.is_constant(step.right, 1)) return step.left;
  return tape.append(step);
}

void BulkCurve::evaluate(std::uint32_t first, std::span<float> values) {
  const float last = time_at(first + static_cast<std::uint32_t>(values.size()) - 1);
  if (const std::optional<float> value = plateau(tape_, time_at(first), last))
    return fill_columns(*value, values);
  for (std::uint32_t done = 0; done < values.size();) {
    done += run_columns(program_, first + done, values.subspan(done));
    // Here the path changes, or less than a column is left.
    const std::size_t end = std::min(values.size(), done + ColumnProgram::column_size);
    for (; done < end; ++done) values[done] = curve_.binary32(time_at(first + done)).value;
    if (done == values.size()) return;
    using Time = Traced<Binary32Tracer>;
    tape_ = Time::record([&] { return curve_.traced(Time::input(0, time_at(first + done))); });
    program_ = Assembler(tape_).assemble();
  }
}

}  // namespace easecheck
