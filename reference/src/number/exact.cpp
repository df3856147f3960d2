#include "reference/number/exact.hpp"

#include <fmt/core.h>
#include <gmpxx.h>
#include <mpfi.h>

#include <cmath>
#include <optional>
#include <string>

namespace easecheck {
namespace {

constexpr mpfr_prec_t precisions[] = {160, 1024};
thread_local mpfr_prec_t precision = precisions[0];
thread_local bool in_doubt = false;

}  // namespace

class Enclosure {
 public:
  Enclosure() { mpfi_init2(interval_, precision); }
  Enclosure(const Enclosure& other) : Enclosure() { mpfi_set(interval_, other.get()); }
  Enclosure& operator=(const Enclosure&) = delete;
  ~Enclosure() { mpfi_clear(interval_); }

  mpfi_ptr get() { return interval_; }
  mpfi_srcptr get() const { return interval_; }
  mpfr_srcptr left() const { return &interval_->left; }
  mpfr_srcptr right() const { return &interval_->right; }

 private:
  mpfi_t interval_;
};

struct Exact::Value {
  std::optional<mpq_class> rational;
  std::optional<Enclosure> irrational;  ///< If it is not known to be rational.

  Enclosure enclosure() const {
    if (irrational) return *irrational;
    Enclosure result;
    mpfi_set_q(result.get(), rational->get_mpq_t());
    return result;
  }
};

namespace {

using ValuePointer = std::shared_ptr<const Exact::Value>;

Exact no_value() { return Exact(ValuePointer()); }

Exact from_rational(mpq_class value) {
  return Exact(std::make_shared<const Exact::Value>(Exact::Value{std::move(value), std::nullopt}));
}

Exact from_enclosure(const Enclosure& value) {
  if (mpfi_bounded_p(value.get()) == 0) {
    in_doubt = true;  // A pole, or too little precision to stay clear of one.
    return no_value();
  }
  return Exact(std::make_shared<const Exact::Value>(Exact::Value{std::nullopt, value}));
}

mpq_class shortest_decimal(double x) {
  const std::string text = fmt::format("{}", x);
  const std::size_t mark = text.find('e');
  std::string digits = text.substr(0, mark);
  long exponent = mark == std::string::npos ? 0 : std::stol(text.substr(mark + 1));
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<long>(digits.size() - point);
  }
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, std::abs(exponent));
  const mpq_class mantissa(mpz_class(digits, 10));
  return exponent < 0 ? mpq_class(mantissa / power) : mpq_class(mantissa * power);
}

Exact combine(const ValuePointer& x, const ValuePointer& y, decltype(&mpq_add) on_rationals,
              decltype(&mpfi_add) on_enclosures) {
  if (!x || !y) return no_value();
  if (x->rational && y->rational) {
    mpq_class result;
    on_rationals(result.get_mpq_t(), x->rational->get_mpq_t(), y->rational->get_mpq_t());
    return from_rational(std::move(result));
  }
  Enclosure result;
  on_enclosures(result.get(), x->enclosure().get(), y->enclosure().get());
  return from_enclosure(result);
}

Exact through(const ValuePointer& x, decltype(&mpfi_sin) function) {
  if (!x) return no_value();
  Enclosure result;
  function(result.get(), x->enclosure().get());
  return from_enclosure(result);
}

}  // namespace

Exact::Exact(double x) {
  if (std::isfinite(x))
    *this = from_rational(static_cast<float>(x) == x ? mpq_class(x) : shortest_decimal(x));
}

Exact Exact::pi() {
  Enclosure result;
  mpfi_const_pi(result.get());
  return from_enclosure(result);
}

void Exact::refine(const std::function<void()>& formula) {
  for (const mpfr_prec_t bits : precisions) {
    precision = bits;
    in_doubt = false;
    formula();
    if (!in_doubt) break;
  }
}

Exact operator-(const Exact& x) { return Exact(0.0) - x; }
Exact operator+(const Exact& x, const Exact& y) { return combine(x.value_, y.value_, mpq_add, mpfi_add); }
Exact operator-(const Exact& x, const Exact& y) { return combine(x.value_, y.value_, mpq_sub, mpfi_sub); }
Exact operator*(const Exact& x, const Exact& y) { return combine(x.value_, y.value_, mpq_mul, mpfi_mul); }
Exact operator/(const Exact& x, const Exact& y) {
  return y == 0 ? no_value() : combine(x.value_, y.value_, mpq_div, mpfi_div);
}

std::partial_ordering operator<=>(const Exact& x, const Exact& y) {
  if (!x.value_ || !y.value_) return std::partial_ordering::unordered;
  if (x.value_->rational && y.value_->rational) return cmp(*x.value_->rational, *y.value_->rational) <=> 0;
  const int order = mpfi_cmp(x.value_->enclosure().get(), y.value_->enclosure().get());  // 0 if they overlap.
  in_doubt |= order == 0;
  return order <=> 0;
}

Exact sqrt(const Exact& x) { return x == 0 ? Exact(0.0) : through(x.value_, mpfi_sqrt); }

Exact floor(const Exact& x) {
  if (!x.value_) return x;
  mpz_class whole;
  if (const auto& rational = x.value_->rational) {
    mpz_fdiv_q(whole.get_mpz_t(), rational->get_num_mpz_t(), rational->get_den_mpz_t());
  } else {
    const Enclosure enclosure = x.value_->enclosure();
    mpfr_get_z(whole.get_mpz_t(), enclosure.right(), MPFR_RNDD);
    in_doubt |= mpfr_cmp_z(enclosure.left(), whole.get_mpz_t()) < 0;
  }
  return from_rational(whole);
}

Exact pow(const Exact& x, const Exact& y) {
  if (y == 0) return 1;
  if (x == 0 && y > 0) return 0.0;
  return apply(Elementary::exp, y * apply(Elementary::log, x));
}

Exact apply(Elementary function, const Exact& x) {
  constexpr decltype(&mpfi_sin) functions[] = {mpfi_sin,  mpfi_cos, mpfi_tan, mpfi_asin,
                                               mpfi_exp2, mpfi_exp, mpfi_log};
  return through(x.value_, functions[static_cast<int>(function)]);
}

double to_double(const Exact& x) {
  if (!x.value_) return NAN;
  MPFR_DECL_INIT(rounded, 53);
  if (const auto& rational = x.value_->rational) {
    mpfr_set_q(rounded, rational->get_mpq_t(), MPFR_RNDN);
    return mpfr_get_d(rounded, MPFR_RNDN);
  }
  const Enclosure enclosure = x.value_->enclosure();
  const double below = mpfr_get_d(enclosure.left(), MPFR_RNDN);
  const double above = mpfr_get_d(enclosure.right(), MPFR_RNDN);
  in_doubt |= below != above;
  // If the ends still round apart at the highest precision, the value is zero or a tie, which goes to even.
  return mpfi_has_zero(enclosure.get()) != 0 ? 0 : (below + above) / 2;
}

}  // namespace easecheck
