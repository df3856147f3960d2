// What faults.py puts into the model. With no mutant active, each gives what was written there.
#pragma once

#include <type_traits>

#include "mutants/schemata/trace.hpp"
#include "reference/number/number.hpp"

namespace easecheck::mutation {

/// Whether to take the faulty way. A mutant of -1 does not exist.
inline bool takes(int mutant, Contact contact = Contact::changed) {
  if (mutant < 0) return false;
  if (contacts[mutant] < contact) contacts[mutant] = contact;
  return mutant == active;
}

template <class T>
T either(int mutant, T right, std::type_identity_t<T> wrong) {
  return takes(mutant, right == wrong ? Contact::same : Contact::changed) ? wrong : right;
}

auto& exchanged(int mutant, auto& wrong, auto& right) { return takes(mutant) ? wrong : right; }

#define MUTATION_CALL(function) [](const auto&... arguments) { return function(arguments...); }

auto first(const auto& value, const auto&... /*others*/) { return value; }

auto either_call(int mutant, auto right, auto wrong) {
  return [=](const auto&... arguments) { return either(mutant, right(arguments...), wrong(arguments...)); };
}

struct Minus {
  int mutant;
  auto operator->*(const auto& x) const { return takes(mutant) ? x : -x; }
};

/// The mutants of one binary operator.
struct Infix {
  int flipped;
  int boundary;     ///< < for <=, and so on.
  int left_nudged;  ///< For a whole literal that stands for a real number.
  int right_nudged;
};

template <class T>
struct Left {
  const T& value;
  Infix mutants;
};

template <class T>
concept Real = Number<T> || std::is_floating_point_v<T>;

template <class T>
concept Scalar = Number<T> || std::is_arithmetic_v<T>;

template <class Other, class T>
decltype(auto) operand(int mutant, const T& x) {
  if constexpr (Real<Other> && std::is_integral_v<T>) {
    return takes(mutant) ? Other(x == 0 ? 0.001 : x * 1.001) : Other(x);
  } else {
    takes(mutant, Contact::ill_typed);
    return x;
  }
}

#define MUTATION_INFIX(op, ...)                                  \
  template <class T>                                             \
  Left<T> operator op(const T& x, Infix mutants) {               \
    return {x, mutants};                                         \
  }                                                              \
  template <class T, class U>                                    \
  auto operator op(const Left<T>& left, const U& right) {        \
    const Infix& mutants = left.mutants;                         \
    const auto& x = operand<U>(mutants.left_nudged, left.value); \
    const auto& y = operand<T>(mutants.right_nudged, right);     \
    __VA_ARGS__                                                  \
  }

#define MUTATION_ARITHMETIC(op, wrong, applies)                                                 \
  MUTATION_INFIX(op, if constexpr (applies) return takes(mutants.flipped) ? x wrong y : x op y; \
                 takes(mutants.flipped, Contact::ill_typed); return x op y;)

#define MUTATION_COMPARISON(op, moved) \
  MUTATION_INFIX(op, return either(mutants.boundary, x op y, x moved y) != takes(mutants.flipped);)

MUTATION_ARITHMETIC(+, -, Scalar<T>&& Scalar<U>)
MUTATION_ARITHMETIC(-, +, Scalar<T>&& Scalar<U>)
MUTATION_ARITHMETIC(*, /, Scalar<T>&& Scalar<U>)
MUTATION_ARITHMETIC(/, *, Scalar<T>&& Scalar<U>)
MUTATION_COMPARISON(<, <=)
MUTATION_COMPARISON(<=, <)
MUTATION_COMPARISON(>, >=)
MUTATION_COMPARISON(>=, >)
MUTATION_COMPARISON(==, ==)
MUTATION_COMPARISON(!=, !=)

}  // namespace easecheck::mutation
