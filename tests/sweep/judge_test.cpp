// The sweep's shortcuts against the ordinary judge and the scalar readings, on each instruction set.
#include "suites/judge.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <set>

#include "adapters/sampler.hpp"
#include "reference/bulk_curve.hpp"
#include "suites/sweep.hpp"
#include "suites/sweep_judge.hpp"
#include "vectors/choices.hpp"
#include "vectors/curve_readings.hpp"
#include "vectors/expectation.hpp"
#include "vectors/extension_file.hpp"
#include "vectors/reading.hpp"

namespace easecheck {
namespace {

/// Between them: every operation, a jump, a pole, an infinite slope and times without a value.
constexpr std::string_view own_curves = R"(
curve Steps = 70
  floor(4 * (1 - t)) / 4 + abs(t - 0.5) + max(0, 1 - (1 - t)^3)
curve Root = 71
  min(t^0.7, 1 - t + 0.25) + max(1 - t, 1) * 1.5^t
curve Waves = 72
  tan(t) * asin(t) + log(1 + t) - exp(-t) / (cos(3 * t) + 2)
curve Pieces = 73
  0 if t == 0
  sqrt(t - 0.125) if t <= 0.25
  1 / (t - 0.5) otherwise
)";

const Model& extended() {
  static const Model model{.extension =
                               std::make_shared<Extension>(parse_extension(own_curves, "test").extension)};
  return model;
}

/// Every formula; a few cubics stand for the rest.
const std::vector<NamedCurve>& curves() {
  static const std::vector<NamedCurve> list = [] {
    std::vector<NamedCurve> all = swept_curves(extended());
    std::erase_if(all, [](const NamedCurve& curve) {
      return curve.name.find("/speed") != std::string::npos && !curve.name.ends_with("+30");
    });
    return all;
  }();
  return list;
}

const NamedCurve& curve_named(const std::string& name) {
  return *std::ranges::find(curves(), name, &NamedCurve::name);
}

/// Where a stretch of `count` times starts: anywhere, in the top binades, or across a breakpoint or an edge.
std::uint32_t draw_first(Choices& choices, std::uint32_t count) {
  const std::uint32_t place = choices.one_of(
      {choices.below(unit_interval.last), bits_of(static_cast<float>(choices.real(0, 1))),
       unit_interval.last - choices.below(30 << 23), choices.below(128) << 23,
       bits_of(choices.one_of<float>({0, 0.125F, 0.25F, 0.5F, 1, 4.F / 11, 7.F / 11, 8.F / 11, 10.F / 11}))});
  return std::min(place - std::min(place, choices.below(count)), unit_interval.last + 1 - count);
}

std::set<std::uint32_t> times_in(const TimeRanges& ranges) {
  std::set<std::uint32_t> times;
  for (const TimeRange& range : ranges.list()) {
    for (std::uint32_t time = range.first; time <= range.last; ++time) times.insert(time);
  }
  return times;
}

template <class T>
T stepped(T value, int steps) {
  for (int i = 0; i < std::abs(steps); ++i) value = std::nextafter(value, static_cast<T>(steps * HUGE_VAL));
  return value;
}

/// One way of answering: right, at an end of the acceptance interval, or wrong.
struct Answerer {
  explicit Answerer(Choices& choices)
      : way(choices.below(9)), side(choices.below(2)), steps(choices.integer(-2, 2)) {}

  template <class T>
  T answer(const Json& accept, double own, double wider) const {
    const Json* interval = is_choice(accept) && !accept.front().empty() ? &accept.front()[0] : nullptr;
    if (way < 4 && interval != nullptr && interval->is_array())
      return stepped((*interval)[side].get<T>(), steps);
    const double values[] = {
        own, own, own, own, own, wider, own + steps * 1e-3, NAN, side == 0 ? -HUGE_VAL : 3e38};
    return static_cast<T>(values[way]);
  }

  std::uint32_t way;
  std::uint32_t side;
  int steps;
};

template <class T>
void expect_the_same_verdicts(Choices& choices, const NamedCurve& curve, std::size_t& failures) {
  Model model = extended();
  model.arithmetic = choices.chance(4) ? Arithmetic::vulkan : Arithmetic::ieee;
  const bool exact = choices.chance(8);
  const std::uint32_t count = choices.one_of({1, 9, 70, 130});
  const std::uint32_t first = draw_first(choices, count);
  const Request request = with_times(curve.request, first, count);
  const Json accept = acceptance(op_named(request.op), request.in, model)["value"];
  const CurveReadings readings = curve_readings(curve.request, model);
  const Answerer usual(choices);
  const Answerer rare(choices);
  const std::uint32_t rarity = choices.one_of({2, 64});

  std::vector<T> values;
  std::set<std::uint32_t> failing;
  std::uint64_t unspecified = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const float t = time_at(first + i);
    values.push_back((choices.chance(rarity) ? rare : usual)
                         .answer<T>(accept[i], readings.binary32(t).value, readings.binary64(t).value));
    const Reply reply{Reply::Kind::answered, object_of("value", Json::array({number_json(values[i])}))};
    const Judgement::Kind verdict =
        judge({with_times(curve.request, first + i, 1), reply}, model, exact).kind;
    if (verdict == Judgement::Kind::failed) failing.insert(first + i);
    if (verdict == Judgement::Kind::unspecified) ++unspecified;
  }
  failures += failing.size();
  for (const InstructionSet set : instruction_sets()) {
    choose_instruction_set(set);
    Tally tally;
    SweepJudge(curve.request, model, exact).judge(first, std::span<const T>(values), tally);
    SCOPED_TRACE(curve.name + " from " + std::to_string(first) + " on set " +
                 std::to_string(static_cast<int>(set)));
    EXPECT_EQ(times_in(tally.failing), failing);
    EXPECT_EQ(tally.unspecified, unspecified);
    EXPECT_EQ(tally.checked + tally.unspecified, count);
  }
}

TEST(SweepJudge, GivesTheVerdictsOfTheOrdinaryJudge) {
  SeededChoices choices(1, "verdicts");
  std::size_t failures = 0;
  for (const NamedCurve& curve : curves()) {
    for (int round = 0; round < 25 && !HasFailure(); ++round) {
      expect_the_same_verdicts<float>(choices, curve, failures);
      expect_the_same_verdicts<double>(choices, curve, failures);
    }
  }
  EXPECT_GT(failures, 10'000);
}

TEST(Envelope, LiesWithinTheBoundedReadingAtEveryTimeOfItsBlock) {
  SeededChoices choices(1, "envelopes");
  int compared = 0;
  for (int round = 0; round < 60'000; ++round) {
    const NamedCurve& curve = curves()[choices.below(static_cast<std::uint32_t>(curves().size()))];
    const Bounded::Rules rules(choices.chance(3) ? Arithmetic::vulkan : Arithmetic::ieee);
    const CurveReadings readings = curve_readings(curve.request, extended());
    const std::uint32_t span = (2U << choices.below(23)) - 1;
    const std::uint32_t first = draw_first(choices, 1) & ~span;
    Envelope envelope;
    try {
      envelope = readings.envelope(Envelope::times(time_at(first), time_at(first + span)));
    } catch (const Indeterminate&) {
      continue;
    }
    const std::uint32_t index = choices.one_of({0U, span, choices.below(span)});
    const double x = 2.0 * index / span - 1;
    const auto at = [&](const Taylor& y) { return y.centre + x * (y.slope + x * y.bend); };
    bool inside = false;
    Bounded::explore([&] {
      const Bounded bounds = readings.bounded(time_at(first + index));
      inside |= bounds.low <= at(envelope.low) + envelope.low.rest &&
                at(envelope.high) - envelope.high.rest <= bounds.high;
    });
    ASSERT_TRUE(inside) << curve.name << " from " << first << " over " << span << " at " << index;
    ++compared;
  }
  EXPECT_GT(compared, 30'000);
}

TEST(BulkCurve, GivesTheBitsOfTheBinary32Reading) {
  SeededChoices choices(1, "bits");
  for (const NamedCurve& curve : curves()) {
    const CurveReadings readings = curve_readings(curve.request, extended());
    BulkCurve bulk(readings);
    for (int round = 0; round < 12; ++round) {
      std::vector<float> scalar(1500);
      const std::uint32_t first = draw_first(choices, 1500);
      for (std::uint32_t i = 0; i < scalar.size(); ++i)
        scalar[i] = readings.binary32(time_at(first + i)).value;
      for (const InstructionSet set : instruction_sets()) {
        choose_instruction_set(set);
        std::vector<float> values(scalar.size());
        bulk.evaluate(first, values);
        const auto same = [](float a, float b) {
          return bits_of(a) == bits_of(b) || (std::isnan(a) && std::isnan(b));
        };
        ASSERT_TRUE(std::ranges::equal(values, scalar, same)) << curve.name << " from " << first;
      }
    }
  }
}

TEST(BulkCurve, LeavesFewTimesToTheScalarReading) {
  for (const NamedCurve& curve : curves()) {
    CurveReadings readings = curve_readings(curve.request, extended());
    std::size_t scalar_calls = 0;
    readings.binary32 = [&, scalar = readings.binary32](const Binary32& t) {
      return ++scalar_calls, scalar(t);
    };
    std::vector<float> values(1 << 15);
    BulkCurve(readings).evaluate(bits_of(0.3F), values);
    EXPECT_LE(scalar_calls, 3 * ColumnProgram::column_size) << curve.name;
  }
}

/// Each stretch ends just before or just at a change. Its first evaluation only makes the tape.
TEST(BulkCurve, EndsAPlateauWhereTheValueChanges) {
  SeededChoices choices(1, "plateaus");
  for (const NamedCurve& curve : curves()) {
    const CurveReadings readings = curve_readings(curve.request, extended());
    const auto at = [&](std::uint32_t time) { return bits_of(readings.binary32(time_at(time)).value); };
    for (int round = 0; round < 8; ++round) {
      std::uint32_t before = draw_first(choices, 600) / 2;
      std::uint32_t after = unit_interval.last - 600;
      const std::uint32_t level = at(before);
      while (before + 1 < after)
        (at(std::midpoint(before, after)) == level ? before : after) = std::midpoint(before, after);
      const std::uint32_t first = after - std::min(after, 599 + choices.below(2));
      BulkCurve bulk(readings);
      std::vector<float> values(600);
      bulk.evaluate(first, values);
      bulk.evaluate(first, values);
      for (const std::uint32_t i : {0, 300, 599}) {
        if (std::isnan(values[i]) && std::isnan(time_at(at(first + i)))) continue;
        ASSERT_EQ(bits_of(values[i]), at(first + i)) << curve.name << " at " << first + i;
      }
    }
  }
}

/// A batch of right values, as a sweep gets them.
struct Batch {
  static constexpr std::uint32_t size = 1 << 16;

  Batch(const NamedCurve& of, std::uint32_t around)
      : curve(of),
        first(std::min(around - std::min(around, size / 2), unit_interval.last + 1 - size)),
        values(size) {
    BulkCurve(curve_readings(curve.request, extended())).evaluate(first, values);
  }

  Tally judged(bool exact = false) const {
    Tally tally;
    SweepJudge(curve.request, extended(), exact).judge(first, std::span(values), tally);
    return tally;
  }

  const NamedCurve& curve;
  std::uint32_t first;
  std::vector<float> values;
};

RC_GTEST_PROP(SweepJudge, FindsAFaultAtOneFloat, ()) {
  const std::string name = *rc::gen::element("effekseer.curve/EaseOutBack", "effekseer.curve/EaseOutBounce",
                                             "dotween.curve/InOutElastic", "dotween.curve/InOutCirc",
                                             "dotween.curve/InExpo", "dotween.curve/OutSine");
  const auto any_below = [](std::uint32_t end) { return *rc::gen::resize(100, rc::gen::inRange(0U, end)); };
  // Anywhere, subnormal, at the edge of a block of any size, at a breakpoint, at an end.
  const std::uint32_t edge = any_below(unit_interval.last) | ((32U << any_below(19)) - 1);
  const std::uint32_t time =
      *rc::gen::element(any_below(unit_interval.last), any_below(1 << 23), edge, edge + 1,
                        bits_of(4.F / 11) + any_below(3) - 1, bits_of(0.5F), 0U, unit_interval.last);
  choose_instruction_set(*rc::gen::elementOf(instruction_sets()));
  Batch batch(curve_named(name), time);
  float& value = batch.values[time - batch.first];
  const bool exact = *rc::gen::arbitrary<bool>();
  value = *rc::gen::element<float>(exact ? stepped(value, 1) : value + 2e-3F, NAN, -INFINITY);
  RC_ASSERT(times_in(batch.judged(exact).failing) == std::set{time});
}

TEST(SweepJudge, FindsTheWorstError) {
  for (const char* name :
       {"effekseer.curve/EaseInBack", "dotween.curve/OutCirc", "dotween.curve/OutBounce"}) {
    for (const float t : {3e-8F, 0.001F, 4.F / 11, 0.8F}) {
      const Batch batch(curve_named(name), bits_of(t));
      const CurveReadings readings = curve_readings(batch.curve.request, extended());
      const auto error_at = [&](std::uint32_t time) {
        return std::abs(batch.values[time - batch.first] - readings.binary64(time_at(time)).value);
      };
      double worst = 0;
      for (std::uint32_t i = 0; i < Batch::size; ++i) worst = std::max(worst, error_at(batch.first + i));
      const Tally tally = batch.judged();
      EXPECT_NEAR(error_at(tally.worst->time), worst, 0.01 * worst + 2e-9) << name << " near " << t;
      EXPECT_EQ(tally.worst->value, batch.values[tally.worst->time - batch.first]);
    }
  }
}

TEST(TimeRanges, JoinsTheNearestAndKeepsEndsAndCounts) {
  TimeRanges few(2);
  for (const std::uint32_t time : {10U, 11U, 14U, 1000U, 1003U}) few.append({time, time});
  ASSERT_EQ(few.list().size(), 2);
  EXPECT_EQ(std::tuple(few.list()[0].first, few.list()[0].last, few.list()[0].count), std::tuple(10, 14, 3));
  EXPECT_EQ(std::tuple(few.list()[1].first, few.list()[1].last, few.list()[1].count),
            std::tuple(1000, 1003, 2));
}

}  // namespace
}  // namespace easecheck
