#include "suites/judge.hpp"

#include <gmock/gmock.h>

#include "reference/curve_readings.hpp"
#include "reference/effekseer/defects.hpp"
#include "suites/run.hpp"
#include "suites/sweep_judge.hpp"
#include "support/targets.hpp"
#include "vectors/curves.hpp"
#include "vectors/op.hpp"

namespace easecheck {
namespace {

using Kind = Judgement::Kind;
using testing::HasSubstr;
using testing::IsEmpty;

Judgement judged(const std::string& line, bool exact = false) {
  const Json json = parse_json(line);
  return judge({{json["op"], json["in"]}, reply_from_json(json)}, {}, exact);
}

std::string out_quad(const std::string& times, const std::string& values) {
  return R"({"op":"dotween.curve","in":{"ease":6,"t":[)" + times + R"(]},"out":{"value":[)" + values + "]}}";
}

TEST(Judge, ExactWantsTheBitsAndTheSignOfZero) {
  EXPECT_EQ(judged(out_quad("0.5", "0.75000006")).kind, Kind::passed);
  EXPECT_EQ(judged(out_quad("0.5", "0.75000006"), true).kind, Kind::failed);
  EXPECT_EQ(judged(out_quad("0", "-0")).kind, Kind::passed);
  EXPECT_EQ(judged(out_quad("0", "-0"), true).kind, Kind::failed);
  EXPECT_EQ(judged(out_quad("0", "0"), true).kind, Kind::passed);
}

TEST(Judge, NarrowsAFailureToItsWorstSample) {
  const Judgement judgement = judged(out_quad("0.25,0.5,1", "0.4376,0.5,1"));
  ASSERT_TRUE(judgement.failure);
  EXPECT_EQ(judgement.failure->message, "at t = 0.5, value is 0.5, expected 0.75 (off by 0.25)");
  EXPECT_EQ(judgement.failure->witness->request.in["t"], Json({0.5}));
  EXPECT_EQ(judgement.deviation, 0.25);
}

TEST(Judge, NanPassesOnlyWhereTheModelHasIt) {
  EXPECT_EQ(judged(out_quad("0.5", R"("nan")")).kind, Kind::failed);
  const std::string beyond =
      R"({"op":"dotween.evaluate","in":{"ease":20,"duration":1,"amplitude":1,"period":0,"t":[2]},"out":{"value":[)";
  EXPECT_EQ(judged(beyond + R"("nan"]}})").kind, Kind::passed);
  EXPECT_EQ(judged(beyond + "1]}}").kind, Kind::failed);
}

TEST(Judge, AnUnspecifiedCaseIsNeverAPass) {
  const std::string custom = R"({"op":"dotween.curve","in":{"ease":37,"t":[0.5]},)";
  EXPECT_EQ(judged(custom + R"("out":{"value":[0.5]}})").kind, Kind::unspecified);
  EXPECT_EQ(judged(custom + R"("error":"null"})").kind, Kind::unspecified);
  EXPECT_EQ(judged(R"({"op":"dotween.curve","in":{"ease":6,"t":[0.5]},"error":"no"})").kind, Kind::failed);
}

TEST(Judge, AcceptsBothRuntimesWhereMonoDiffers) {
  const std::string parse = R"({"op":"dotween.parse","in":{"text":"6\u00a0"},"out":)";
  EXPECT_EQ(judged(parse + R"({"ease":1,"parsed":false}})").kind, Kind::passed);
  EXPECT_EQ(judged(parse + R"({"ease":6,"parsed":true}})").kind, Kind::passed);
  EXPECT_EQ(judged(parse + R"({"ease":5,"parsed":true}})").kind, Kind::failed);
}

TEST(Judge, AQuotientMayRoundOntoALoopBoundaryButNoFarther) {
  const auto restart = [](const char* time, const char* value) {
    return judged(std::string(
                      R"({"op":"dotween.tween","in":{"ease":1,"duration":0.699999988079071,"loops":-1,)") +
                  R"("loop_type":"restart","t":[)" + time + R"(]},"out":{"value":[)" + value + "]}}")
        .kind;
  };
  EXPECT_EQ(restart("3.5", "0"), Kind::passed);
  EXPECT_EQ(restart("3.5", "1"), Kind::passed);
  EXPECT_EQ(restart("3.5", "0.5"), Kind::failed);
  EXPECT_EQ(restart("3.500000953674316", "1"), Kind::failed);
  EXPECT_EQ(restart("1.399999976158142", "0"), Kind::failed);  // Exactly two loops.
}

TEST(Judge, ASweepAdmitsHornersRuleAndNoMore) {
  const std::uint32_t first = bits_of(0.9F);
  std::vector<float> values(1 << 12);
  for (std::uint32_t i = 0; i < values.size(); ++i) {
    const float t = time_at(first + i);
    values[i] = ((4 * t - 12) * t + 12) * t - 3;
  }
  values[100] += 4e-6F;
  Tally tally;
  SweepJudge({"dotween.curve", {{"ease", 10}}}, {}, false).judge(first, values, tally);
  EXPECT_EQ(tally.failing.count(), 1);
}

TEST(Judge, NamesTheFieldOfABlock) {
  const std::string fade =
      R"({"op":"effekseer.export","in":{"site":"fade_in","frames":2,"start_speed":0,"end_speed":0},"out":{"bytes":")";
  EXPECT_EQ(judged(fade + R"(0000004000000000000000000000803f"}})").kind, Kind::passed);
  EXPECT_THAT(judged(fade + R"(000000400000803f0000000000000000"}})").failure->message,
              HasSubstr("coefficients.a"));
  EXPECT_THAT(judged(fade + R"(000000400000000000000000"}})").failure->message,
              HasSubstr("coefficients.c:f32 is missing"));
  EXPECT_THAT(judged(fade + R"(0000004000000000000000000000803f00"}})").failure->message,
              HasSubstr("length is 17"));
}

TargetResult altered(const std::string& only, const std::function<void(Json& out)>& alter) {
  return test::vectors_of(*test::altered_reference([&](const Request&, Reply& reply) { alter(reply.out); }),
                          {.selection = {{only}}});
}

TEST(Judge, EnumsMayBeReorderedButNotExtended) {
  const auto reverse = [](Json& out) { std::reverse(out["members"].begin(), out["members"].end()); };
  EXPECT_EQ(verdict_of(altered("effekseer.enums", reverse)), Verdict::pass);
  const auto extend = [](Json& out) {
    out["members"].push_back({{"name", "New"}, {"value", 70}, {"key", "k"}});
  };
  EXPECT_EQ(verdict_of(altered("effekseer.enums", extend)), Verdict::fail);
}

TEST(Judge, IgnoresUnknownMembersButNotAMiddlePointThatIsNotThere) {
  EXPECT_EQ(verdict_of(altered("effekseer.load/scale_single", [](Json& out) { out["easing"]["note"] = 1; })),
            Verdict::pass);
  const auto always_middle = [](Json& out) {
    if (!out["easing"].contains("middle")) out["easing"]["middle"] = Json(out["easing"]["start"]);
  };
  EXPECT_EQ(verdict_of(altered("effekseer.load/scale_single", always_middle)), Verdict::fail);
}

TEST(Vectors, CatchASmallErrorOverAnyShortStretchOfAnyCurve) {
  for (int stretch = 0; stretch < 8; ++stretch) {
    const double from = stretch * (255.0 / 256) / 7;
    const auto bump = [&](const Request& request, Reply& reply) {
      for (std::size_t i = 0; i < request.in["t"].size(); ++i) {
        const double t = request.in["t"][i];
        Json& value = reply.out["value"][i];
        if (t >= from && t <= from + 1.0 / 256)
          value = value.get<double>() + (stretch % 2 == 0 ? 1e-5 : -1e-5);
      }
    };
    const RunOptions options{.selection = {{"dotween.curve", "effekseer.curve", "penner.curve"}},
                             .seed = 1U + stretch};
    const auto port = test::altered_reference(bump);
    Ledger ledger(options, port->hello());
    check_vectors(*port, ledger);
    const std::set<std::string> failed = test::failed_checks(ledger.target());  // With no diagnosis.
    for (const auto& [name, request, required] : named_curves({})) {
      EXPECT_TRUE(failed.contains(check_name(op_named(request.op), request.in, {})))
          << name << " from " << from;
    }
  }
}

class EachDefect : public testing::TestWithParam<const Defect*> {
 protected:
  /// The checks of the ops that model the defect.
  static RunOptions options() {
    RunOptions result;
    for (const Op* op : ops()) {
      if (std::ranges::count(op->defects, GetParam()) > 0)
        result.selection.patterns.push_back(std::string(op->name) + '/');
    }
    return result;
  }

  const std::string id_{GetParam()->id};
};

TEST_P(EachDefect, IsListedAsShippedAndFailsOnlyUnderStrict) {
  RunOptions run = options();
  const auto shipped = test::altered_reference({}, {.early_build = true});
  const TargetResult result = test::vectors_of(*shipped, run);
  EXPECT_THAT(test::failed_checks(result), IsEmpty());
  ASSERT_TRUE(result.defects.contains(id_));
  ASSERT_NE(result.defects.at(id_).state, DefectState::fixed);
  run.strict = true;
  const TargetResult strict = test::vectors_of(*shipped, run);
  const auto failed = std::ranges::find(strict.checks, "defect/" + id_, &CheckResult::name);
  ASSERT_EQ(failed != strict.checks.end(), result.defects.at(id_).state == DefectState::present);
  if (failed == strict.checks.end()) return;
  const Witness witness = failed->failures.at(0).witness.value();
  EXPECT_NE(witness.expected, witness.actual);
}

TEST_P(EachDefect, MayBeFixedUnlessExact) {
  RunOptions run = options();
  const auto mended = test::altered_reference({}, {.fixed = {GetParam()}});
  const TargetResult result = test::vectors_of(*mended, run);
  EXPECT_THAT(test::failed_checks(result), IsEmpty());
  const auto shipped_state = test::vectors_of(*test::altered_reference({}), run).defects.at(id_).state;
  if (shipped_state == DefectState::present) {
    EXPECT_EQ(result.defects.at(id_).state, DefectState::fixed);
  }
  run.exact = true;
  const bool has_no_shipped_bits =
      GetParam() == &effekseer::middle_never_set || id_ == "gpu-fcurve-life-lost";
  const bool passes = has_no_shipped_bits || GetParam()->mended_in;
  EXPECT_EQ(verdict_of(test::vectors_of(*mended, run)), passes ? Verdict::pass : Verdict::fail);
}

TEST(MendedDefect, PassesExactlyEitherWayOnlyInTheReleaseThatMendedIt) {
  const auto state_of = [](const Model& target, Release held_to) {
    RunOptions run{{held_to}, {{"effekseer.fcurve/"}}};
    run.exact = true;
    const TargetResult result = test::vectors_of(*test::altered_reference({}, target), run);
    const bool passed = verdict_of(result) == Verdict::pass;
    return passed ? std::optional(result.defects.at("fcurve-last-segment").state) : std::nullopt;
  };
  EXPECT_EQ(state_of({}, Release::v1_80), DefectState::fixed);
  EXPECT_EQ(state_of({.early_build = true}, Release::v1_80), DefectState::present);
  EXPECT_EQ(state_of({Release::v1_70}, Release::v1_70), DefectState::present);
  EXPECT_EQ(state_of({}, Release::v1_70), std::nullopt);
}

/// The others are found in source files, by the gate.
std::set<const Defect*> defects_of_ops() {
  std::set<const Defect*> defects;
  for (const Op* op : ops()) defects.insert(op->defects.begin(), op->defects.end());
  return defects;
}

INSTANTIATE_TEST_SUITE_P(Known, EachDefect, testing::ValuesIn(defects_of_ops()), [](const auto& each) {
  std::string name(each.param->id);
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Releases, EachPassesUnderItsOwnNameAlone) {
  for (const Release actual : all_releases) {
    for (const Release claimed : all_releases) {
      const RunOptions options{{claimed}, {{"effekseer.evaluate", "effekseer.play/location"}}};
      EXPECT_EQ(
          verdict_of(test::vectors_of(*test::altered_reference({}, {actual}), options)) == Verdict::pass,
          actual == claimed)
          << release_name(actual) << " as " << release_name(claimed);
    }
  }
}

}  // namespace
}  // namespace easecheck
