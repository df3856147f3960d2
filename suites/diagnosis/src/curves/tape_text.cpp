#include "curves/shape.hpp"

#include <fmt/core.h>

#include <numbers>
#include <utility>

#include "wording.hpp"

namespace easecheck::diagnosis {
namespace {

class Printer {
 public:
  /// How tightly a formula holds together.
  enum Rank { sum, product, power, atom };

  Printer(const Tape& tape, const std::vector<std::string>& names) : tape_(tape), names_(names) {}

  std::string text(int index, Rank least) const {
    const auto [words, rank] = ranked(index);
    return rank < least ? '(' + words + ')' : words;
  }

 private:
  using Kind = Tape::Kind;

  void gather_factors(int index, std::vector<int>& factors) const {
    const Tape::Step& step = tape_.steps[index];
    if (step.kind != Kind::multiply) return factors.push_back(index);
    gather_factors(step.left, factors);
    // A product that is itself a repeated factor, as in (2 t)(2 t), stays whole.
    factors.push_back(step.right);
    const Tape::Step& last = tape_.steps[step.right];
    if (last.kind == Kind::multiply && step.left == step.right) factors = {step.left, step.right};
  }

  std::string product_text(int index) const {
    std::vector<int> factors;
    gather_factors(index, factors);
    std::string words;
    for (std::size_t i = 0, run = 0; i < factors.size(); i += run) {
      for (run = 1; i + run < factors.size() && factors[i + run] == factors[i];) ++run;
      words += i == 0 ? "" : "*";
      words += run > 1 ? fmt::format("{}^{}", text(factors[i], atom), run) : text(factors[i], product);
    }
    return words;
  }

  std::pair<std::string, Rank> ranked(int index) const {
    constexpr const char* functions[] = {"sin", "cos", "tan", "asin", "exp2", "exp", "log"};
    const Tape::Step& step = tape_.steps[index];
    const auto call = [&](const char* name) {
      return std::pair(fmt::format("{}({})", name, text(step.left, sum)), atom);
    };
    switch (step.kind) {
      case Kind::constant:
        return {step.number == std::numbers::pi ? "pi" : figure(step.number),
                step.number < 0 ? product : atom};
      case Kind::input: return {names_[static_cast<std::size_t>(step.number)], atom};
      case Kind::add: return {text(step.left, sum) + " + " + text(step.right, product), sum};
      case Kind::subtract: return {text(step.left, sum) + " - " + text(step.right, product), sum};
      case Kind::multiply: return {product_text(index), product};
      case Kind::divide: return {text(step.left, product) + '/' + text(step.right, power), product};
      case Kind::negate: return {'-' + text(step.left, product), product};
      case Kind::pow: return {text(step.left, atom) + '^' + text(step.right, atom), power};
      case Kind::sqrt: return call("sqrt");
      case Kind::abs: return call("abs");
      case Kind::floor: return call("floor");
      default: return call(functions[static_cast<int>(step.function)]);
    }
  }

  const Tape& tape_;
  const std::vector<std::string>& names_;
};

}  // namespace

std::string text_of(const Tape& tape, int root, const std::vector<std::string>& names) {
  return Printer(tape, names).text(root, Printer::sum);
}

}  // namespace easecheck::diagnosis
