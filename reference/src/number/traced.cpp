#include "reference/number/traced.hpp"

#include "number/rounding.hpp"

namespace easecheck {
namespace {

Traced noted(Binary32 result, Trace* trace, const Trace::Step& step) {
  Traced x = to_double(result);
  if (trace == nullptr) return x;
  x.trace = trace;
  x.step = static_cast<int>(trace->steps.size());
  trace->steps.push_back(step);
  return x;
}

Traced noted(Binary32 result, Trace::Kind kind, const Traced& x) {
  return noted(result, x.trace, {kind, x.step});
}

Traced noted(Binary32 result, Trace::Kind kind, const Traced& x, const Traced& y) {
  Trace* trace = x.trace != nullptr ? x.trace : y.trace;
  if (trace == nullptr) return to_double(result);
  return noted(result, trace, {kind, x.step_in(*trace), y.step_in(*trace)});
}

bool is_one(const Traced& x) { return x.trace == nullptr && x.number == 1; }

}  // namespace

Traced Traced::time(float t, Trace& trace) { return noted(t, &trace, {Trace::Kind::time}); }

int Traced::step_in(Trace& into) const {
  if (trace != nullptr) return step;
  return noted(number, &into, {.kind = Trace::Kind::constant, .constant = number.value}).step;
}

Traced operator-(const Traced& x) { return noted(-x.number, Trace::Kind::negate, x); }
Traced operator+(const Traced& x, const Traced& y) {
  return noted(x.number + y.number, Trace::Kind::add, x, y);
}

Traced operator-(const Traced& x, const Traced& y) {
  return noted(x.number - y.number, Trace::Kind::subtract, x, y);
}

Traced operator*(const Traced& x, const Traced& y) {
  if (is_one(x) || is_one(y)) return is_one(x) ? y : x;
  return noted(x.number * y.number, Trace::Kind::multiply, x, y);
}

Traced operator/(const Traced& x, const Traced& y) {
  const Binary32 reciprocal = 1 / y.number;
  // A product is quicker, and has the same bits if the reciprocal is exact.
  if (y.trace == nullptr && is_power_of_two(to_double(y.number)) && std::isnormal(reciprocal.value))
    return x * to_double(reciprocal);
  return noted(x.number / y.number, Trace::Kind::divide, x, y);
}

std::partial_ordering operator<=>(const Traced& x, const Traced& y) {
  const std::partial_ordering order = x.number <=> y.number;
  if (std::is_gt(order)) {
    noted({}, Trace::Kind::less, y, x);
  } else {
    noted({},
          std::is_lt(order)   ? Trace::Kind::less
          : std::is_eq(order) ? Trace::Kind::equal
                              : Trace::Kind::unordered,
          x, y);
  }
  return order;
}

Traced sqrt(const Traced& x) { return noted(sqrt(x.number), Trace::Kind::sqrt, x); }
Traced abs(const Traced& x) { return noted(abs(x.number), Trace::Kind::abs, x); }
Traced floor(const Traced& x) { return noted(floor(x.number), Trace::Kind::floor, x); }
Traced pow(const Traced& x, const Traced& y) {
  return noted(pow(x.number, y.number), Trace::Kind::power, x, y);
}

Traced apply(Elementary function, const Traced& x) {
  return noted(apply(function, x.number), x.trace,
               {.kind = Trace::Kind::function, .left = x.step, .function = function});
}

double to_double(const Traced& x) {
  noted({}, Trace::Kind::equal, x, to_double(x.number));
  return to_double(x.number);
}

}  // namespace easecheck
