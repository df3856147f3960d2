#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "properties/altered_reference.hpp"

namespace easecheck::test {
namespace {

/// The input of the shrunk witness. It follows the worst one, unless it is as bad.
Json shrunk_input(const CheckResult& check) {
  const auto size = [](const Failure& failure) { return to_text(failure.witness->request.in).size(); };
  return std::ranges::min(check.failures, {}, size).witness->request.in;
}

/// No stored vector has a duration between 4 and 10.
void wrong_for_long_tweens(const Json& in, Reply& reply) {
  if (in["duration"] > 4.5) each_sample([](double /*t*/, double y) { return y + 0.01; })(in, reply);
}

TEST(Generated, FindsWhatTheVectorsMissAndShrinksIt) {
  AlteredReference target("dotween.evaluate", wrong_for_long_tweens);
  const RunOptions options = only("dotween.evaluate/OutElastic");
  Ledger vectors_alone(options, target.hello());
  check_vectors(target, vectors_alone);
  ASSERT_EQ(verdict_of(vectors_alone.finish()), Verdict::pass);

  const CheckResult check = check_named(check_live(target, options), "dotween.evaluate/OutElastic");
  ASSERT_FALSE(check.failures.empty());
  EXPECT_EQ(shrunk_input(check), parse_json(R"({"ease":24,"duration":5,"amplitude":1,"period":0,"t":[0]})"));
}

TEST(Generated, AReplayMeetsTheSameWitness) {
  AlteredReference target("dotween.evaluate", wrong_for_long_tweens);
  int failed = 0;
  for (const CheckResult& check : check_live(target, only("dotween.", 7)).checks) {
    if (check.failures.empty() || ++failed > 5) continue;
    const CheckResult replay = check_named(check_live(target, only(check.name, 7)), check.name);
    ASSERT_FALSE(replay.failures.empty()) << check.name;
    EXPECT_EQ(replay.failures.front().witness->request.in, check.failures.front().witness->request.in);
    EXPECT_EQ(replay.counts.failed, check.counts.failed);
  }
  EXPECT_GT(failed, 5);
}

TEST(Generated, ASimplerWitnessGoesBeforeThatOfAVector) {
  AlteredReference target("effekseer.evaluate", [](const Json& in, Reply& reply) {
    if (in["kind"] == "vector3") std::swap(reply.out["end"][1], reply.out["end"][2]);
  });
  const std::string name = "effekseer.evaluate/vector3/three_point";
  const Failure first = check_named(check_live(target, only(name)), name).failures.front();
  EXPECT_THAT(first.message, testing::HasSubstr("; the worst case is off by "));
  const Json easing = first.witness->request.in["easing"];
  double size = 0;
  for (const char* point : {"start", "middle", "end"}) {
    for (const Json& bound : easing[point].flatten()) size += std::abs(bound.get<double>());
  }
  EXPECT_LE(size, 2) << easing;
}

TEST(Generated, ANarrowFaultShrinksToAShortNumber) {
  AlteredReference target("effekseer.gpu_speed",
                          each_sample([](double t, double y) { return t > 0.39 && t < 0.43 ? 5 : y; }));
  const std::string name = "effekseer.gpu_speed/cubic";
  const double t = shrunk_input(check_named(check_live(target, only(name)), name))["t"][0];
  EXPECT_EQ(std::fmod(t, 1.0 / 64), 0) << t;
}

TEST(Generated, ACheckThatCrashedIsNotAskedAgain) {
  int crashes = 0;
  AlteredReference target("dotween.curve", [&](const Json& in, Reply& reply) {
    if (in["ease"] != 6) return;
    ++crashes;
    reply = {Reply::Kind::broken, {}, "it died"};
  });
  EXPECT_EQ(verdict_of(check_live(target, only("*dotween.curve/*"))), Verdict::fail);
  EXPECT_EQ(crashes, 2);  // The landmarks and the dense grid.
}

TEST(Properties, TheReferencePassesUnderListedNames) {
  std::uint64_t seed = 0;
  for (const Release release : all_releases) {
    const RunOptions options{.model = {release}, .exact = release == Release::v1_70, .seed = ++seed};
    const TargetResult result = check_live(*open_reference(options.model), options);
    const std::vector<std::string> listed = check_names(options.model);
    const std::set<std::string> names(listed.begin(), listed.end());
    EXPECT_EQ(names.size(), listed.size());
    for (const CheckResult& check : result.checks) {
      EXPECT_TRUE(names.contains(check.name)) << check.name;
      EXPECT_TRUE(check.failures.empty()) << check.name;
      EXPECT_TRUE(check.counts.values > 0 || !check.name.starts_with("law.")) << check.name;
    }
  }
}

}  // namespace
}  // namespace easecheck::test
