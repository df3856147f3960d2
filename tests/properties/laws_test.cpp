#include <gmock/gmock.h>

#include <cmath>

#include "properties/altered_reference.hpp"
#include "vectors/extension_file.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

std::string breach(const std::string& law, const std::string& op, const AlteredReference::Change& change) {
  AlteredReference target(op, change);
  const CheckResult check = check_named(check_live(target, only(law)), law);
  return check.failures.empty() ? "" : check.failures.front().message;
}

void add(Json& number, double amount) { number = number.get<double>() + amount; }

TEST(Laws, EndsOfACurve) {
  EXPECT_THAT(breach("law.ends/dotween.curve/InExpo", "dotween.curve",
                     each_sample([](double t, double y) { return t == 0 ? 0x1p-10 : y; })),
              HasSubstr("f(0) = 0 does not hold: off by 0.000977"));
}

TEST(Laws, EndsOfAnInstance) {
  EXPECT_THAT(breach("law.ends/effekseer.evaluate/float", "effekseer.evaluate",
                     each_sample([](double t, double y) { return y + t * 1e-3; })),
              HasSubstr("value(1) = end does not hold"));
}

TEST(Laws, Continuity) {
  EXPECT_THAT(breach("law.continuity/effekseer.curve/EaseOutBounce", "effekseer.curve",
                     each_sample([](double t, double y) { return t > 8.0 / 11 ? y - 1e-4 : y; })),
              HasSubstr("continuity at t = 0.72727275"));
}

TEST(Laws, SymmetryAndItsShrunkWitness) {
  EXPECT_THAT(breach("law.symmetry/dotween.curve/InOutCubic", "dotween.curve",
                     each_sample([](double t, double y) { return y + t * (1 - t) * 1e-3; })),
              HasSubstr("InOutCubic(0.5) + InOutCubic(0.5) = 1"));
}

TEST(Laws, AWrongCurveDoesNotFailItsMirror) {
  AlteredReference target("dotween.curve", [](const Json& in, Reply& reply) {
    if (in["ease"] == 5) each_sample([](double t, double /*y*/) { return t; })(in, reply);
  });
  const TargetResult result = check_live(target, only("law.symmetry/dotween.curve/*Quad"));
  EXPECT_FALSE(check_named(result, "law.symmetry/dotween.curve/InQuad").failures.empty());
  EXPECT_TRUE(check_named(result, "law.symmetry/dotween.curve/OutQuad").failures.empty());
}

TEST(Laws, SlopesOfTheCoefficients) {
  EXPECT_THAT(breach("law.slopes/effekseer.speed", "effekseer.speed",
                     [](const Json& /*in*/, Reply& reply) {
                       add(reply.out["coefficients"][0], 1e-3);
                       add(reply.out["coefficients"][1], -1e-3);
                     }),
              HasSubstr("C'(1) = tan"));
}

TEST(Laws, SlopesOfACurve) {
  EXPECT_THAT(breach("law.slopes/effekseer.gpu_speed", "effekseer.gpu_speed",
                     each_sample([](double t, double y) { return y + t * (1 - t) * (1 - t) * 1e-3; })),
              HasSubstr("C'(0) = c"));
}

TEST(Laws, Middle) {
  EXPECT_THAT(breach("law.middle/effekseer.evaluate/float", "effekseer.evaluate",
                     [](const Json& /*in*/, Reply& reply) { reply.out["value"][0] = reply.out["end"]; }),
              HasSubstr("= middle does not hold"));
}

TEST(Laws, SharedDraws) {
  EXPECT_THAT(
      breach("law.shared_draws/effekseer.evaluate/vector3", "effekseer.evaluate",
             [](const Json& in, Reply& reply) { reply.out["end"][2] = in["easing"]["end"]["min"][2]; }),
      HasSubstr("and end.z"));
}

TEST(Laws, IndependentAxes) {
  EXPECT_THAT(
      breach("law.independent_axes/effekseer.evaluate/vector3", "effekseer.evaluate",
             [](const Json& /*in*/, Reply& reply) { reply.out["value"][0][1] = reply.out["value"][0][0]; }),
      HasSubstr("the independence of y from the range and type of x"));
}

TEST(Laws, SameCubic) {
  const auto bent = each_sample([](double /*t*/, double y) { return y * 1.0001; });
  EXPECT_THAT(breach("law.same_cubic/effekseer.gpu_speed", "effekseer.gpu_speed", bent),
              HasSubstr("effekseer.gpu_speed = effekseer.curve"));
  EXPECT_THAT(breach("law.same_cubic/effekseer.legacy/float", "effekseer.legacy", bent),
              HasSubstr("effekseer.legacy/float = effekseer.curve"));
}

TEST(Laws, RoundTrip) {
  EXPECT_THAT(breach("law.round_trip/rotation", "effekseer.load",
                     [](const Json& /*in*/, Reply& reply) {
                       Json& end = reply.out["easing"]["end"];
                       std::swap(end["min"], end["max"]);
                     }),
              HasSubstr("load(export(x)) = x for easing/end/"));
  EXPECT_THAT(breach("law.round_trip/fade_in", "effekseer.export",
                     [](const Json& /*in*/, Reply& reply) {
                       reply.out["bytes"] = "0000c0c0" + reply.out["bytes"].get<std::string>().substr(8);
                     }),
              HasSubstr("load(export(x)) = x for frames"));
}

TEST(Laws, RepeatFindsStateBetweenRequestsAndBetweenSamples) {
  int calls = 0;
  EXPECT_THAT(breach("law.repeat/dotween.curve/InOutBack", "dotween.curve",
                     each_sample([&](double /*t*/, double y) { return y + ++calls * 1e-4; })),
              HasSubstr("when asked again"));
  EXPECT_THAT(breach("law.repeat/effekseer.gpu_speed", "effekseer.gpu_speed",
                     [](const Json& /*in*/, Reply& reply) { add(reply.out["value"][0], 1e-3); }),
              HasSubstr("when asked again"));
}

TEST(Laws, OnlyExactForbidsALastBitThatVaries) {
  int calls = 0;
  AlteredReference target("dotween.curve",
                          each_sample([&](double /*t*/, double y) { return y + ++calls * 0x1p-40; }));
  RunOptions options = only("law.repeat/dotween.curve/InQuad");
  EXPECT_EQ(verdict_of(check_live(target, options)), Verdict::pass);
  options.exact = true;
  EXPECT_EQ(verdict_of(check_live(target, options)), Verdict::fail);
}

TEST(Laws, AnotherCurveThatObeysThemPasses) {
  AlteredReference target("dotween.curve",
                          each_sample([](double t, double /*y*/) { return t * t * (3 - 2 * t); }));
  const TargetResult result = check_live(target, only("law.*/dotween.curve/InOutQuad"));
  EXPECT_EQ(result.checks.size(), 4);
  EXPECT_EQ(verdict_of(result), Verdict::pass);
}

TEST(Laws, AnExtensionCurveIsHeldOnlyToThoseThatItObeys) {
  RunOptions options = only("law.*/Pulse");
  options.model.extension = std::make_shared<Extension>(
      parse_extension("curve Pulse = 70\n  t if t < 0.5\n  0 otherwise\n", "test.curves").extension);
  EXPECT_EQ(verdict_of(check_live(*open_reference(options.model), options)), Verdict::pass);
  AlteredReference raised("effekseer.curve", each_sample([](double /*t*/, double y) { return y + 0.01; }),
                          options.model);
  EXPECT_THAT(
      check_named(check_live(raised, options), "law.ends/effekseer.curve/Pulse").failures.at(0).message,
      HasSubstr("f(0) = 0"));
}

TEST(Laws, AnUnsupportedCurveIsSkipped) {
  AlteredReference target("dotween.curve", [](const Json& /*in*/, Reply& reply) { reply = {}; });
  const std::string name = "law.ends/dotween.curve/Linear";
  EXPECT_EQ(check_named(check_live(target, only(name)), name).status(), CheckResult::Status::absent);
}

TEST(Laws, AMalformedAnswerFailsAndThrowsNothing) {
  for (const Json& out :
       {Json::object(), Json::array({1}), Json("text"), parse_json(R"({"value":"x","bytes":7})")}) {
    const auto replace = [&](const Json& /*in*/, Reply& reply) { reply.out = out; };
    EXPECT_NE(breach("law.ends/dotween.curve/Linear", "dotween.curve", replace), "") << out;
    EXPECT_NE(breach("law.round_trip/location", "effekseer.export", replace), "") << out;
    EXPECT_NE(breach("law.repeat/effekseer.export", "effekseer.export", replace), "") << out;
  }
}

}  // namespace
}  // namespace easecheck::test
