// The model of CSS easing, against what others say and against closed forms.
#include <gmock/gmock.h>

#include <cmath>
#include <string>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "reference/css/easing.hpp"
#include "reference/css/tolerance.hpp"
#include "reference/number/exact.hpp"
#include "suites/judge.hpp"
#include "support/support.hpp"
#include "vectors/expectation.hpp"
#include "vectors/reading.hpp"

namespace easecheck::css {
namespace {

double exactly(const std::string& text, double t, bool before = false) {
  return to_double(value_of<Exact>(parse(text).value(), t, before));
}

bool is_right(const std::string& text, double t, double value) {
  return allows(acceptance(op_named("css.parse"), {{"text", text}, {"t", {t}}}, {})["value"][0], value);
}

TEST(CssModel, HasTheValuesOfTheWebPlatformsTests) {
  int checked = 0;
  read_lines(
      test::source_path("tests/css/wpt/values.jsonl"), 1 << 10, [&](std::string_view text, std::size_t) {
        const Json line = parse_json(text);
        const std::string easing = line["easing"];
        ASSERT_EQ(parse(easing).has_value(), line.value("valid", true)) << easing;
        for (std::size_t i = 0; i < line.value("t", Json::array()).size(); ++i, ++checked) {
          const double t = exactly(line.value("after", "linear"), line["t"][i]);
          if (line.contains("line")) {
            const double through = line["line"]["through"];
            EXPECT_TRUE(is_right(easing, t, through + (t - through) * line["line"]["slope"].get<double>()))
                << text;
          } else {
            EXPECT_EQ(exactly(easing, t),
                      line.contains("like") ? exactly(line["like"], t) : line["value"][i].get<double>())
                << text << " at " << t;
          }
        }
      });
  EXPECT_EQ(checked, 90);
}

TEST(CssModel, IsolatesTheRootEvenAtAVerticalTangent) {
  // Here x = s^3 and y = 3 s^2 - 2 s^3.
  EXPECT_EQ(exactly("cubic-bezier(0, 0, 0, 1)", 0.125), 0.5);
  EXPECT_EQ(exactly("cubic-bezier(0, 0, 0, 1)", 0x1p-147), 3 * 0x1p-98 - 0x1p-146);
  for (const double t : {0x1p-149, 0x1p-20, 0.25, 0.75}) {
    const Exact square = pow(Exact(t), Exact(2) / 3);
    EXPECT_EQ(exactly("cubic-bezier(0, 0, 0, 1)", t), to_double(3 * square - 2 * Exact(t))) << t;
  }
  // Here x = 1/2 + 4 u^3 and y = 1/2 + 3u/2 - 2 u^3, with u = s - 1/2.
  EXPECT_EQ(exactly("cubic-bezier(1, 0, 0, 1)", 0.5), 0.5);
  const Exact u = pow(Exact(0x1p-26), Exact(1) / 3);
  EXPECT_EQ(exactly("cubic-bezier(1, 0, 0, 1)", 0.5 + 0x1p-24), to_double(0.5 + 1.5 * u - 2 * u * u * u));
}

TEST(CssModel, SpreadsAndOrdersStopsAsTheStandardsExamplesDo) {
  EXPECT_EQ(exactly("linear(0, 0.25, 1)", 0.5), 0.25);
  EXPECT_EQ(exactly("linear(0 20%, 0.5 10%, 1)", 0.6), 0.75);
  EXPECT_EQ(exactly("linear(0, 0.25 25% 75%, 1)", 0.6), 0.25);
  EXPECT_EQ(exactly("linear(0, 0.25 25% 75%, 1)", 1.25), 1.75);
  EXPECT_EQ(exactly("linear(0, 0.984, 1 100% 100%)", 3), 1);
}

TEST(CssModel, GivesTheBottomOfAStepOnlyWithTheBeforeFlag) {
  EXPECT_EQ(exactly("steps(5, start)", 0, true), 0);
  EXPECT_EQ(exactly("steps(5, start)", 0), 0.2);
  EXPECT_TRUE(is_right("steps(4)", 0.5, 0.5));
  EXPECT_FALSE(is_right("steps(4)", 0.5, 0.25));
}

TEST(CssModel, AllowsTheStandardAndTheBrowsersPastAVerticalTangent) {
  const std::string curve = "cubic-bezier(0, 0.5, 0.5, 0.75)";
  EXPECT_EQ(exactly(curve, -1), -1.5);
  EXPECT_TRUE(is_right(curve, -1, 0));
  EXPECT_FALSE(is_right(curve, -1, -0.75));
  EXPECT_FALSE(is_right("ease-out", -1, 0));
}

TEST(CssTolerance, IsAnErrorInTheTime) {
  for (const char* text : {"ease", "cubic-bezier(1, 0, 0, 1)", "cubic-bezier(0.3, 4, 0.6, -3)"}) {
    const auto curve = std::get<Bezier>(parse(text).value());
    EXPECT_TRUE(is_right(text, 0.5, exactly(text, 0.5 + 9e-6))) << text;
    EXPECT_FALSE(is_right(text, 0.5, exactly(text, 0.5 - 1.3e-5))) << text;
    EXPECT_NEAR(time_error(curve, 0.5, exactly(text, 0.501)), 1e-3, 3e-6) << text;
    EXPECT_EQ(time_error(curve, 0.5, 7), INFINITY);
    EXPECT_EQ(time_error(curve, 0.5, NAN), INFINITY);
  }
  EXPECT_GT(exactly("cubic-bezier(1, 0, 0, 1)", 0.5 + 9e-6), 0.519);
}

TEST(CssInputs, ThatCssForbidsAreNamed) {
  const auto refusal = [](const char* op, const char* in) -> std::string {
    try {
      expected(op_named(op), parse_json(in), {});
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  };
  using testing::StartsWith;
  EXPECT_THAT(refusal("css.cubic_bezier", R"({"points":[0,0,1.5,1],"t":[0]})"), StartsWith("in.points[2]: "));
  EXPECT_THAT(refusal("css.steps", R"({"count":1,"position":"jump-none","t":[0]})"),
              StartsWith("in.count: "));
  EXPECT_THAT(refusal("css.steps", R"({"count":1,"t":["nan"]})"), StartsWith("in.t[0]: "));
  EXPECT_THAT(refusal("css.linear", R"({"stops":[{"output":0}],"t":[0]})"), StartsWith("in.stops: "));
}

TEST(CssInputs, ThatWeCannotReadAreNotJudged) {
  for (const char* text : {"steps(calc(1 + 1))", "linear(0, var(--x))", "\\65 ase", "steps(99999999999)"}) {
    const Case seen{{"css.parse", {{"text", text}, {"t", {0.5}}}},
                    {Reply::Kind::answered, {{"valid", false}}}};
    EXPECT_EQ(judge(seen, {}).kind, Judgement::Kind::not_judged) << text;
    EXPECT_EQ(check_name(op_named("css.parse"), seen.request.in, {}), "css.parse/other");
  }
}

}  // namespace
}  // namespace easecheck::css
