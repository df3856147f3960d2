#include "reference/bulk_curve.hpp"

#include "columns/machine.hpp"

namespace easecheck {
namespace {

using Code = ColumnProgram::Code;

/// The instruction for a step with its left operand in the register, and with its right one there.
std::pair<Code, Code> codes_of(Trace::Kind kind) {
  using enum Trace::Kind;
  switch (kind) {
    case time: return {Code::time, Code::stop};
    case negate: return {Code::negate, Code::stop};
    case abs: return {Code::abs, Code::stop};
    case floor: return {Code::floor, Code::stop};
    case sqrt: return {Code::sqrt, Code::stop};
    case function: return {Code::function, Code::stop};
    case add: return {Code::add, Code::add};
    case subtract: return {Code::subtract, Code::subtract_from};
    case multiply: return {Code::multiply, Code::multiply};
    case divide: return {Code::divide, Code::stop};
    case power: return {Code::power, Code::stop};
    case less: return {Code::require_less, Code::require_greater};
    case equal: return {Code::require_equal, Code::require_equal};
    default: return {Code::stop, Code::stop};
  }
}

bool is_comparison(const Trace::Step& step) { return step.kind >= Trace::Kind::less; }

/// The steps on which the result or a comparison depends.
std::vector<bool> needed_steps(const Trace& trace, int result) {
  std::vector<bool> needed(trace.steps.size());
  needed[result] = true;
  for (std::size_t i = needed.size(); i-- > 0;) {
    const Trace::Step& step = trace.steps[i];
    if (is_comparison(step)) needed[i] = true;
    for (const int operand : {step.left, step.right}) {
      if (needed[i] && operand != Trace::none) needed[operand] = true;
    }
  }
  return needed;
}

class Assembler {
 public:
  explicit Assembler(const Trace& trace)
      : trace_(trace), code_(trace.steps.size()), columns_(trace.steps.size(), Trace::none) {}

  ColumnProgram assemble(int result) {
    const std::vector<bool> needed = needed_steps(trace_, result);
    for (int i = 0; i < std::ssize(needed); ++i) {
      if (needed[i] && trace_.steps[i].kind != Trace::Kind::constant) translate(i);
    }
    program_.instructions.clear();
    std::vector<ColumnProgram::Instruction> end;
    bring(result, end);
    end.push_back({Code::finish});
    code_.push_back(end);
    for (const auto& part : code_)
      program_.instructions.insert(program_.instructions.end(), part.begin(), part.end());
    return std::move(program_);
  }

 private:
  void translate(int i) {
    const Trace::Step& step = trace_.steps[i];
    const auto [straight, reversed] = codes_of(step.kind);
    const bool swap = step.right == held_ && reversed != Code::stop;
    const int other = swap ? step.left : step.right;
    if (step.left != Trace::none) bring(swap ? step.right : step.left, code_[i]);
    const std::uint32_t operand = other == Trace::none ? 0 : column_of(other);
    code_[i].push_back({swap ? reversed : straight, step.function, operand});
    if (!is_comparison(step)) held_ = i;
  }

  void bring(int step, std::vector<ColumnProgram::Instruction>& code) {
    if (step != held_) code.push_back({.code = Code::load, .operand = column_of(step)});
    held_ = step;
  }

  /// A value is stored only once something turns out to need it from memory.
  std::uint32_t column_of(int step) {
    if (columns_[step] != Trace::none) return columns_[step];
    const auto start = static_cast<std::uint32_t>(program_.memory.size());
    program_.memory.resize(start + ColumnProgram::column_size, trace_.steps[step].constant);
    if (trace_.steps[step].kind != Trace::Kind::constant)
      code_[step].push_back({.code = Code::store, .operand = start});
    return columns_[step] = static_cast<int>(start);
  }

  const Trace& trace_;
  ColumnProgram program_;
  std::vector<std::vector<ColumnProgram::Instruction>> code_;  ///< Of each step.
  std::vector<int> columns_;
  int held_ = Trace::none;  ///< The step whose value is in the register.
};

ColumnProgram program_at(const CurveReadings& curve, float t) {
  Trace trace;
  const int result = curve.traced(Traced::time(t, trace)).step_in(trace);
  return Assembler(trace).assemble(result);
}

}  // namespace

void BulkCurve::evaluate(std::uint32_t first, std::span<float> values) {
  for (std::uint32_t done = 0; done < values.size();) {
    done += run_columns(program_, first + done, values.subspan(done));
    // Here the path changes, or less than a column is left.
    const std::size_t end = std::min(values.size(), done + ColumnProgram::column_size);
    for (; done < end; ++done) values[done] = curve_.binary32(time_at(first + done)).value;
    if (done < values.size()) program_ = program_at(curve_, time_at(first + done));
  }
}

}  // namespace easecheck
