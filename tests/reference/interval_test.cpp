// The acceptance intervals are sound, and tight.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <bit>
#include <regex>

#include "fused.hpp"
#include "penner_forms.hpp"
#include "reference/dotween/table.hpp"
#include "reference/effekseer/curve.hpp"
#include "textbook.hpp"
#include "vectors/aiming.hpp"
#include "vectors/curves.hpp"
#include "vectors/expectation.hpp"
#include "vectors/reading.hpp"
#include "vectors/variation.hpp"

namespace easecheck {
namespace {

/// The bounded reading alone, without the binary32 result that `acceptance` adds.
Json bounds_of(Request request, const std::vector<double>& times) {
  request.in["t"] = times;
  return expected(op_named(request.op), request.in, {}, Reading::bounded)["value"];
}

bool is_cubic(const NamedCurve& curve) { return curve.request.in.contains("coefficients"); }

/// Floats spread evenly by value, by bit pattern, and just below 1 and around 1/2.
double some_time() {
  const auto step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::uint32_t>(0, (1U << 24) + 1));
  switch (*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 8))) {
    case 1: return std::bit_cast<float>(step * 63);
    case 2: return 1 - std::ldexp(step % 64, -24);
    case 3: return 0.5 + std::ldexp(static_cast<int>(step % 64) - 32, -24);
    default: return to_binary32(step / 0x1p24 * (1 - 0x1p-30));
  }
}

std::map<std::string, double> right_values(const Request& request, double t) {
  const auto f = static_cast<float>(t);
  const test::Fused fused = t;
  if (request.op == "dotween.curve") {
    const int ease = request.in["ease"];
    return {{"fused", to_double(dotween::curve(ease, fused))},
            {"textbook binary32", test::textbook_dotween(ease, f)},
            {"textbook binary64", test::textbook_dotween(ease, t)}};
  }
  if (request.op == "penner.curve") {
    const int ease = request.in["ease"];
    std::map<std::string, double> values{
        {"published binary32", test::published_form<float>(ease, f, 0, 1, 1)},
        {"published binary64", test::published_form<double>(ease, t, 0, 1, 1)},
        {"easings.net binary32", test::normalised_form(ease, f)},
        {"easings.net binary64", test::normalised_form(ease, t)}};
    // Each direction of Expo and Elastic as the reflection of each other.
    if (const int in = ease - (ease - 2) % 3; in == dotween::in_expo || in == dotween::in_elastic) {
      const auto from_in = [&](float x) { return test::normalised_form(in, x); };
      const auto from_out = [&](float x) { return 1 - test::normalised_form(in + 1, 1 - x); };
      // InOutElastic has a period of its own.
      if (ease != dotween::in_out_elastic) {
        values.insert({{"from In", test::by_reflection(ease - in, f, from_in)},
                       {"from Out", test::by_reflection(ease - in, f, from_out)}});
      }
    }
    return values;
  }
  if (const int type = request.in["type"]; type != 0) {
    return {{"fused", to_double(effekseer::named_curve(type, fused))},
            {"textbook binary32", test::textbook_effekseer(type, f)},
            {"textbook binary64", test::textbook_effekseer(type, t)}};
  }
  const auto [a, b, c] = request.in["coefficients"].get<std::array<float, 3>>();
  return {{"fused", to_double(effekseer::speed_cubic<test::Fused>({a, b, c}, fused))},
          {"Horner", ((a * f + b) * f + c) * f},
          {"fused Horner", std::fma(std::fma(a, f, b), f, c) * f},
          {"lowest power first", c * f + (b * (f * f) + a * (f * f) * f)}};
}

TEST(Intervals, HoldEverySoundEvaluationOfEveryCurve) {
  const std::vector<NamedCurve> curves = named_curves({});
  EXPECT_TRUE(rc::check([&] {
    const std::vector<double> times{some_time(), some_time(), some_time(), some_time()};
    for (const auto& [name, request, required] : curves) {
      const Json bounds = bounds_of(request, times);
      Json in = request.in;
      in["t"] = times;
      const auto reading = [&, &op = op_named(request.op)](Reading how) {
        return expected(op, in, {}, how)["value"];
      };
      const Json readings[] = {reading(Reading::exact), reading(Reading::binary32),
                               reading(Reading::binary64)};
      for (std::size_t i = 0; i < times.size(); ++i) {
        std::map<std::string, double> values = right_values(request, times[i]);
        values.insert(
            {{"exact", readings[0][i]}, {"binary32", readings[1][i]}, {"binary64", readings[2][i]}});
        RC_ASSERT(bounds[i].is_object());
        for (const auto& [how, value] : values) {
          if (!allows(bounds[i], value)) RC_FAIL(to_text({name, how, times[i], value, bounds[i]}));
        }
      }
    }
  }));
}

// Their exponents and phases round at the size of 10, which shows at only a few times in ten thousand.
TEST(Intervals, HoldExpoAndElasticWhereTheyAreSteep) {
  constexpr int count = 3000;
  SeededChoices choices(1, "steep");
  for (const auto& [name, request, required] : named_curves({})) {
    if (!name.ends_with("Expo") && !name.ends_with("Elastic")) continue;
    const double steep = name.find("InOut") != std::string::npos ? 0.45
                         : name.find("Out") != std::string::npos ? 0
                                                                 : 0.9;
    std::vector<double> times(count);
    for (double& t : times) t = to_binary32(steep + 0.1 * std::ldexp(choices.below(1 << 30), -30));
    const Json bounds = bounds_of(request, times);
    for (int i = 0; i < count; ++i) {
      for (const auto& [how, value] : right_values(request, times[i]))
        ASSERT_TRUE(allows(bounds[i], value)) << to_text({name, how, times[i], value, bounds[i]});
    }
  }
}

TEST(Intervals, HoldPennersPublishedFormsWithTheirArguments) {
  const Op& op = op_named("penner.evaluate");
  SeededChoices choices(1, op.name);
  const AddCase check = [&](const std::string& /*name*/, const Json& in) {
    if (in.contains("amplitude")) return;
    const Json accept = acceptance(op, in, {})["value"];
    const auto form = [&]<class T>(T t) {
      const T start = in.value("start", T(0));
      return test::published_form<T>(in["ease"], t, start, in.value("end", T(1)) - start, in["duration"]);
    };
    for (std::size_t i = 0; i < accept.size(); ++i) {
      EXPECT_TRUE(allows(accept[i], form(in["t"][i].get<float>()))) << to_text(in) << i;
      EXPECT_TRUE(allows(accept[i], form(in["t"][i].get<double>()))) << to_text(in) << i;
    }
  };
  add_live_cases(op, check, choices, {});
}

TEST(Intervals, TheExactValueAgreesWithAnIndependentOracle) {
  const std::vector<double> times = aimed_times({}, 97);
  for (NamedCurve curve : named_curves({})) {
    if (is_cubic(curve)) continue;
    curve.request.in["t"] = times;
    const Json exact = expected(op_named(curve.request.op), curve.request.in, {}, Reading::exact)["value"];
    const int id = curve.request.in.front();
    for (std::size_t i = 0; i < times.size(); ++i) {
      const long double t = times[i];
      const long double oracle = curve.request.op == "dotween.curve"  ? test::textbook_dotween(id, t)
                                 : curve.request.op == "penner.curve" ? test::normalised_form(id, t)
                                                                      : test::textbook_effekseer(id, t);
      EXPECT_NEAR(exact[i].get<double>(), oracle, 4e-15) << curve.name << " at " << times[i];
    }
  }
}

/// Whether each finite leaf of `result` is allowed.
bool holds(const Json& bounds, const Json& result) {
  if (bounds.is_null() || result.is_null() || result.is_string()) return true;
  if (!result.is_structured()) return allows(bounds, result);
  return std::equal(bounds.begin(), bounds.end(), result.begin(), result.end(), holds);
}

TEST(Intervals, HoldTheOtherReadingsOfEveryOp) {
  for (const Op* op : ops()) {
    for (const Release release : all_releases) {
      if (!op->by_release && release != Model().release) continue;
      const Model model{release};
      const AddCase check = [&](const std::string& name, const Json& in) {
        const Json bounds = expected(*op, in, model, Reading::bounded);
        for (const Reading reading : {Reading::exact, Reading::binary32, Reading::binary64}) {
          EXPECT_TRUE(holds(bounds, expected(*op, in, model, reading)))
              << op->name << " " << name << ", reading " << static_cast<int>(reading) << ": " << to_text(in);
        }
      };
      op->aim(check, model);
      for (const Variation& variation : op->vary != nullptr ? op->vary(model) : std::vector<Variation>()) {
        for (const Json& row : rows_of(variation)) check(variation.name, variation.input(row));
      }
      SeededChoices choices(7, op->name);
      for (int i = 0; op->draw != nullptr && i < 200; ++i) check("drawn", op->draw(choices, model));
    }
  }
}

TEST(Intervals, AreTightOnEveryNamedCurve) {
  double largest_median = 0;
  double largest = 0;
  for (const NamedCurve& curve : named_curves({})) {
    if (is_cubic(curve)) continue;
    std::vector<double> times = aimed_times({0.5, 0x1p-10, 1 - 0x1p-10, 0.5 - 0x1p-10, 0.5 + 0x1p-10}, 2000);
    const double vertical = curve.name.ends_with("/InCirc")      ? 1
                            : curve.name.ends_with("/OutCirc")   ? 0
                            : curve.name.ends_with("/InOutCirc") ? 0.5
                                                                 : NAN;
    std::erase_if(times, [&](double t) { return std::abs(t - vertical) <= 0x1p-10; });
    std::vector<double> half_widths;
    for (const Json& bounds : bounds_of(curve.request, times)) {
      double width = 0;
      for (const Json& part : bounds["any"]) width += part.back().get<double>() - part.front().get<double>();
      half_widths.push_back(width / 2);
    }
    std::ranges::sort(half_widths);
    // Horner's rule rounds at the size of a polynomial's terms, which in these is several times the curve's.
    const std::regex cancels(".*(OutBack|Bounce|InOutCubic|InOutQuart)");
    EXPECT_LE(half_widths[half_widths.size() / 2], std::regex_match(curve.name, cancels) ? 2e-6 : 5e-7)
        << curve.name;
    EXPECT_LT(half_widths.back(), 5e-6) << curve.name;
    largest_median = std::max(largest_median, half_widths[half_widths.size() / 2]);
    largest = std::max(largest, half_widths.back());
  }
  std::cout << "half-widths: largest median " << largest_median << ", largest " << largest << '\n';
}

TEST(Intervals, AtAJumpAreAUnionAndNotItsHull) {
  // A weighted Flash jumps from 1/3 to 1 at t = 1/3.
  const Json in = {{"ease", 32}, {"duration", 1}, {"amplitude", 3}, {"period", -1}, {"t", {1.0F / 3}}};
  const Json accept = acceptance(op_named("dotween.evaluate"), in, {})["value"][0];
  EXPECT_TRUE(allows(accept, 1.0 / 3));
  EXPECT_TRUE(allows(accept, 1));
  EXPECT_FALSE(allows(accept, 0.6));
}

TEST(Intervals, GiveNoSlackToAnInputTestedForEquality) {
  const Json bounds = bounds_of({"dotween.curve", {{"ease", dotween::in_expo}}}, {0, 0x1p-30});
  EXPECT_FALSE(allows(bounds[0], 0x1p-10));
  EXPECT_FALSE(allows(bounds[1], 0));
}

}  // namespace
}  // namespace easecheck
