#include "vectors/extension_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "platform/error.hpp"
#include "support/support.hpp"

namespace easecheck {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string prefix_form(const Tape& tape, int index) {
  using Kind = Tape::Kind;
  static const std::map<Kind, std::string> names = {
      {Kind::input, "t"},  {Kind::pi, "pi"},      {Kind::negate, "neg"},
      {Kind::add, "+"},    {Kind::subtract, "-"}, {Kind::multiply, "*"},
      {Kind::divide, "/"}, {Kind::power, "^"},    {Kind::min, "min"}};
  const Tape::Step& step = tape.steps.at(index);
  if (step.kind == Kind::constant) return fmt::format("{}", step.number);
  const bool is_sine = step.kind == Kind::function && step.function == Elementary::sin;
  std::string text = is_sine ? "sin" : names.at(step.kind);
  for (const int operand : {step.left, step.right}) {
    if (operand != Tape::none) text += " " + prefix_form(tape, operand);
  }
  return step.left == Tape::none ? text : "(" + text + ")";
}

Formula formula_of(const std::string& lines) {
  return parse_extension("curve Mine = 70\n" + lines, "x").extension.curves.at(0).formula;
}

std::string tree_of(const std::string& lines) {
  const Formula formula = formula_of(lines);
  return prefix_form(formula.tape, formula.pieces.back().value);
}

std::string error_of(const std::string& text) {
  try {
    parse_extension(text, "x");
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

TEST(ExtensionFile, FollowsOrdinaryPrecedence) {
  EXPECT_EQ(tree_of("1 - t - 2"), "(- (- 1 t) 2)");
  EXPECT_EQ(tree_of("1 + t * 2 / pi"), "(+ 1 (/ (* t 2) pi))");
  EXPECT_EQ(tree_of("-2^t"), "(neg (^ 2 t))");
  EXPECT_EQ(tree_of("2^-t * 3"), "(* (^ 2 (neg t)) 3)");
  EXPECT_EQ(tree_of("2^3**t"), "(^ 2 (^ 3 t))");
  EXPECT_EQ(tree_of("min(sin(t), pow(.5, 1e-1))"), "(min (sin t) (^ 0.5 0.1))");
}

TEST(ExtensionFile, SubstitutesDefinitionsAndJoinsLines) {
  EXPECT_EQ(tree_of("let u = 1 - t\n u * # more\n (u\n + 1)"), "(* (- 1 t) (+ (- 1 t) 1))");
}

TEST(ExtensionFile, SplitsChainedComparisons) {
  const Formula formula = formula_of("t if 0 < t <= 0.5 and t != 0.25\n1 otherwise");
  ASSERT_EQ(formula.pieces.size(), 2U);
  const std::vector<Condition>& conditions = formula.pieces[0].conditions;
  ASSERT_EQ(conditions.size(), 3U);
  EXPECT_EQ(prefix_form(formula.tape, conditions[1].left), "t");
  EXPECT_EQ(conditions[1].relation, Condition::Relation::less_equal);
  EXPECT_EQ(prefix_form(formula.tape, conditions[1].right), "0.5");
  EXPECT_EQ(conditions[2].relation, Condition::Relation::not_equal);
}

TEST(ExtensionFile, ReadsAFileAsWindowsSavesIt) {
  const test::Scratch scratch;
  const Extension extension = read_extension(scratch.write(
      "a.curves", "\xEF\xBB\xBF# 曲線\r\n\r\ncurve A = 70\r\n\tt\r\n\r\ncurve EaseInBack = 50\r\n  t^2"));
  ASSERT_EQ(extension.curves.size(), 2U);
  EXPECT_EQ(extension.curves[0].name, "A");
  EXPECT_EQ(extension.curves[1].value, 50);
}

TEST(ExtensionFile, TakesLoneCarriageReturnsForLineEnds) {
  const ParsedExtension parsed = parse_extension("# mine\rcurve A = 70\r  t\r\rcurve B = 71\r  t^2\r", "x");
  EXPECT_EQ(parsed.lines, (std::map<std::string, std::size_t>{{"A", 2}, {"B", 5}}));
  EXPECT_EQ(error_of("curve A = 70\r  2t"), error_of("curve A = 70\n  2t"));
}

TEST(ExtensionFile, NamesTheLineAndColumnOfAnError) {
  const std::pair<std::string, std::string> cases[] = {
      {"curve A = 70\n  2t", "x:2:4: expected an operator such as `*`, found `t`"},
      {"curve A = 70\n  1 + sine(t)", "x:2:7: `sine` is unknown"},
      {"curve A = 70\n  sin(t", "x:2:8: expected `)`, found the end of the file"},
      {"curve A = 70\n  min(t)", "x:2:3: `min` takes two arguments"},
      {"curve A = 70\n  t if t\n  1", "x:2:9: expected a comparison"},
      {"curve A = 70\n  t if t < 1", "x:1:7: A needs a last piece"},
      {"curve A = 70\n  t\n  1", "x:3:3: this line is never reached"},
      {"curve A = 70\n  t\n  * t", "x:3:3: to go on from the previous line, end that line with the `*`"},
      {"curve A = 70\n  t\n  + 1", "x:3:3: to go on from the previous line, end that line with the `+`"},
      {"curve A = 70\n  let u = t\n  / 2\n  u", "x:3:3: to go on from the previous line"},
      {"curve A = 70\n  t if t > 0\n  and t < 1\n  1", "x:3:3: to go on from the previous line"},
      {"curve A = 70\n  t\n  if t < 1\n  1", "x:3:3: `if` belongs on the line of its piece"},
      {"curve A = 70\n  t if t < 1\n  -t if t < 2", "x:1:7: A needs a last piece"},
      {"curve A = 70\n  2*π", "x:2:5: formulas are written in ASCII"},
      {"curve A = 70\n  1e999", "x:2:3: this number is out of range"},
      {"curve A = 70\n  let t = 1\n  t", "x:2:7: `t` already has a meaning"},
      {"curve A = 70\n", "x:1:7: A has no formula"},
      {"curve A = 0x46\n t", "x:1:11: a type's value is a 32-bit integer"},
      {"curve A = 70\n t\ncurve B = 70\n t", "x:3:7: line 1 already has A = 70"},
      {"curve A = 50\n t", "x:1:7: EaseInBack = 50 is built in"},
      {"curve EaseInBack = 70\n t", "x:1:7: EaseInBack = 50 is built in"},
      {"curve StartEndSpeed = 0\n t", "x:1:7: type 0 is the Start/End speed cubic"},
      {"A = 70", "x:1:1: expected `curve NAME = VALUE`"},
      {std::string("\xFF\xFE"
                   "c\0u\0",
                   6),
       "x:1:1: this is not UTF-8"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_of(text), StartsWith(message));
}

TEST(ExtensionFile, ReadsRenamesAndTypedSitesAmongCurves) {
  const Extension read =
      parse_extension(
          "rename params coefficients\r\ncurve A = 70\n let typed = t\n typed if t < 1\n typed\n"
          "typed sprite_color,\n  fade_in from 1811 # new\nrename easing_color ColorEasing",
          "x")
          .extension;
  EXPECT_EQ(read.curves.size(), 1U);
  EXPECT_EQ(read.renames, (std::map<std::string, std::string>{{"params", "coefficients"},
                                                              {"easing_color", "ColorEasing"}}));
  EXPECT_EQ(read.typed_sites, (std::map<std::string, int>{{"sprite_color", 1811}, {"fade_in", 1811}}));
}

TEST(ExtensionFile, RefusesWrongRenamesAndTypedSites) {
  const std::pair<std::string, std::string> cases[] = {
      {"rename a", "x:1:9: expected the new name"},
      {"rename a a", "x:1:10: the new name is the old one"},
      {"rename a b c", "x:1:12: expected the end of the line"},
      {"rename a b\nrename a c", "x:2:8: a is already renamed to b"},
      {"typed location from 1811", "x:1:7: location has always had a type"},
      {"typed colour from 1811", "x:1:7: there is no site colour; those without a type are ring_outer,"},
      {"typed fade_in 1811", "x:1:15: expected `,` or `from VERSION`"},
      {"typed fade_in from 1.81", "x:1:20: a binary version is a 32-bit integer"},
      {"typed fade_in from 15", "x:1:20: files of version 15 exist"},
      {"typed fade_in, fade_in from 1811", "x:1:16: fade_in is listed twice"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(error_of(text), StartsWith(message));
}

TEST(ExtensionFile, RefusesFormulasPastItsLimits) {
  EXPECT_THAT(error_of("curve A = 70\n" + std::string(100'000, '(')),
              HasSubstr("nested deeper than the limit"));
  std::string doubling = "curve A = 70\nlet a0 = t\n";
  for (int i = 1; i < 60; ++i) doubling += fmt::format("let a{} = a{} + a{}\n", i, i - 1, i - 1);
  EXPECT_THAT(error_of(doubling + "a59"), HasSubstr("longer than the limit"));
}

TEST(ExtensionFile, DamagedTextParsesOrNamesAPlace) {
  const std::string whole =
      "curve A = 70\n let u = t - 1\n 0 if t <= 0\n -2^(10*u) * sin(u / 0.3) otherwise\n";
  std::mt19937 random(1);
  for (int i = 0; i < 3000; ++i) {
    std::string text = whole;
    text[random() % text.size()] = whole[random() % whole.size()];
    text.erase(random() % text.size(), random() % 4);
    EXPECT_THAT(error_of(text), ::testing::AnyOf("no error", ::testing::MatchesRegex("x:[0-9]+:[0-9]+: .*")));
  }
}

}  // namespace
}  // namespace easecheck
