#include <gmock/gmock.h>

#include <cfenv>
#include <cstdlib>
#include <easecheck/gtest.hpp>
#include <set>

#include "adapters/reference_adapter.hpp"
#include "suites/run.hpp"
#include "support/support.hpp"

namespace easecheck {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Outcomes = std::map<std::string, Outcome>;

constexpr int in_quad = 5;
const std::string in_quad_check = "dotween.curve/InQuad";

std::optional<float> right(int ease, float t) {
  return ease == in_quad ? std::optional(t * t) : std::nullopt;
}

/// Wrong by at most 0.0025, with the right ends.
std::optional<float> wrong(int ease, float t) {
  return ease == in_quad ? std::optional(t * t + t * (1 - t) / 100) : std::nullopt;
}

Subject subject_of(std::optional<float> (*curve)(int, float),
                   Options options = {.waivers = test::few_curves()}) {
  return {Port("port").dotween_curve(curve), std::move(options)};
}

Outcomes all_of(const Subject& subject) { return make_checks(subject, "Suite", names_of_checks(subject)); }

std::vector<std::string> failing(const Outcomes& outcomes) {
  std::vector<std::string> names;
  for (const auto& [name, outcome] : outcomes) {
    if (outcome.kind == Outcome::Kind::failed) names.push_back(name);
  }
  return names;
}

TEST(Bridge, NamesTheChecksThatTheCommandMakes) {
  const Subject subject = subject_of(right);
  std::set<std::string> made{whole_run};
  for (const CheckResult& check : check_live(*subject.adapter, {}).checks) made.insert(check.name);
  EXPECT_THAT(names_of_checks(subject), testing::UnorderedElementsAreArray(made));
}

TEST(Bridge, HasNoTestForWhatAPortMayLack) {
  const Subject subject = subject_of(right);
  const std::vector<std::string> names = gtest::Suite("Suite", [] { return subject_of(right); }).names();
  EXPECT_THAT(names, testing::IsSupersetOf({in_quad_check.c_str(), whole_run}));
  const Outcomes outcomes = make_checks(subject, "Suite", names, names);
  for (const std::string& name : names) EXPECT_EQ(outcomes.at(name).kind, Outcome::Kind::passed) << name;
  EXPECT_THAT(outcomes.at(whole_run).text, HasSubstr("not checked, since it lacks"));
  EXPECT_THAT(names_of_tests(subject_of(right, {}), "Suite"), testing::Contains("dotween.curve/OutBounce"));
}

TEST(Bridge, FailsTheRunForACheckThatHasNoTest) {
  EXPECT_THAT(make_checks(subject_of(wrong), "Suite", {whole_run}, {whole_run}).at(whole_run).text,
              HasSubstr(in_quad_check));
}

TEST(Bridge, NamesEveryTestOfAPortThatCrashes) {
  const Subject subject = subject_of([](int, float) -> std::optional<float> { std::abort(); });
  EXPECT_EQ(names_of_tests(subject, "Suite"), names_of_checks(subject));
}

TEST(Bridge, TellsApartTwoFunctionsOfOneType) {
  EXPECT_THAT(failing(all_of(subject_of(right))), IsEmpty());
  EXPECT_THAT(failing(all_of(subject_of(wrong))), ElementsAre(in_quad_check));
}

TEST(Bridge, MakesOnlyTheChosenChecks) {
  std::set<int> asked;
  const Port port = Port("port").dotween_curve([&](int ease, float t) {
    asked.insert(ease);
    return t;
  });
  EXPECT_THAT(make_checks(port, "Suite", {in_quad_check}).at(in_quad_check).text, HasSubstr("expected"));
  EXPECT_THAT(asked, ElementsAre(in_quad));
}

TEST(Bridge, FailsARunThatCheckedNothing) {
  const auto nothing = [](int, float) -> std::optional<float> { return {}; };
  EXPECT_THAT(failing(all_of(subject_of(nothing))), testing::Contains(whole_run));
  EXPECT_THAT(all_of(subject_of(right, {.only = {"dotween.curve", "typo"}})).at(whole_run).text,
              HasSubstr("\"typo\" matches no check"));
}

TEST(Bridge, HonoursAWaiverUntilItIsStale) {
  const test::Scratch scratch;
  const Options options{.only = {in_quad_check},
                        .waivers = scratch.write("waivers.json", R"({"format": 1, "waivers": [
      {"check": "dotween.curve/InQuad", "target": "Suite", "reason": "taste", "bound": 0.003}]})")};
  const Outcomes waived = all_of(subject_of(wrong, options));
  EXPECT_THAT(failing(waived), IsEmpty());
  EXPECT_EQ(waived.at(in_quad_check).text, "waived: taste");
  EXPECT_THAT(all_of(subject_of(right, options)).at(whole_run).text, HasSubstr("stale"));
}

TEST(Bridge, FailsATableThatLacksCurvesUntilThatIsAccepted) {
  const Outcomes outcomes = all_of(subject_of(right, {}));
  EXPECT_THAT(failing(outcomes), testing::SizeIs(31));  // The other 30 classic curves, and the run.
  EXPECT_THAT(outcomes.at("dotween.curve/OutBounce").text, HasSubstr("write_waivers"));
  const test::Scratch scratch;
  const std::string file = scratch.path() / "waivers.json";
  EXPECT_THAT(failing(all_of(subject_of(wrong, {.write_waivers = file}))), IsEmpty());
  EXPECT_THAT(failing(all_of(subject_of(wrong, {.waivers = file}))), IsEmpty());
}

TEST(Bridge, FailsAKnownDefectOnlyWhenStrict) {
  Subject subject(open_reference({}), {.only = {"dotween.tween"}});
  EXPECT_THAT(all_of(subject).at(whole_run).text, HasSubstr("known defect"));
  EXPECT_THAT(failing(all_of(subject)), IsEmpty());
  subject.options.strict = true;
  EXPECT_THAT(failing(all_of(subject)), testing::Contains(whole_run));
}

TEST(Bridge, KeepsThePortsFloatingPointModeFromTheModel) {
  std::set<int> modes;
  std::fesetround(FE_UPWARD);
  const Port port = Port("port").dotween_curve([&](int ease, float t) {
    modes.insert(std::fegetround());
    std::fesetround(FE_TONEAREST);
    const volatile double time = t;
    const volatile auto value = static_cast<float>(time * time);
    std::fesetround(FE_UPWARD);
    return ease == in_quad ? std::optional<float>(static_cast<float>(value)) : std::nullopt;
  });
  const Outcomes outcomes = all_of({port, {.waivers = test::few_curves(), .exact = true}});
  modes.insert(std::fegetround());
  std::fesetround(FE_TONEAREST);
  EXPECT_THAT(failing(outcomes), IsEmpty());
  EXPECT_THAT(modes, ElementsAre(FE_UPWARD));
}

TEST(Bridge, LeavesABadOptionToOneFailingTest) {
  gtest::Suite suite("Suite", [] { return subject_of(right, {.release = "1.8.0"}); });
  EXPECT_THAT(suite.names(), ElementsAre(whole_run));
  EXPECT_THAT([&] { suite.outcome(whole_run); }, testing::ThrowsMessage<std::exception>(HasSubstr("1.8.0")));
}

EASECHECK_TEST_SUITE(Fades, easecheck::open_reference({}), {.only = {"effekseer.fade"}, .exact = true});

}  // namespace
}  // namespace easecheck
