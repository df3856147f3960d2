// dotween.script: what it accepts, what it sends to a target, and how it tells of a failure.
#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "platform/error.hpp"
#include "reference/dotween/ease.hpp"
#include "reports/writers.hpp"
#include "suites/comparison.hpp"
#include "suites/judge.hpp"
#include "suites/ledger.hpp"
#include "suites/run.hpp"
#include "vectors/choices.hpp"
#include "vectors/expectation.hpp"
#include "vectors/scripting.hpp"

namespace easecheck {
namespace {

using testing::HasSubstr;

const Op& script() { return op_named("dotween.script"); }
Features all_features() { return {script().extras.begin(), script().extras.end()}; }

Json on_x(const std::string& commands) {
  return parse_json(R"({"variables":{"x":["float",0]},"commands":[)" + commands + "]}");
}

Judgement judged(const Json& in, const Json& out) {
  return judge({script().request(in), {Reply::Kind::answered, out}}, {});
}

/// Unlike the judge, this does not pass an answer for having the model's bits.
bool is_within_bounds(const Json& in, const Json& out) {
  const Json accept = acceptance(script(), in, {}, &out);
  return !compare(script(), out, &accept, out).mismatch;
}

/// The model in binary64, after `misread` has had its way with each script.
class Port final : public Adapter {
 public:
  explicit Port(
      Features features, std::function<void(Json&)> misread = [](Json&) {})
      : hello_{.ops = {"dotween.script"}, .extras = {{"dotween.script", std::move(features)}}},
        misread_(std::move(misread)) {}

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    for (Request request : requests) {
      used.merge(script().scripting->needs(request.in));
      misread_(request.in);
      replies.push_back(model_reply(request, {}, Reading::binary64));
    }
    return replies;
  }

  Features used;

 private:
  Hello hello_;
  std::function<void(Json&)> misread_;
};

const CheckResult& check_of(const TargetResult& result, const std::string& feature) {
  const auto found = std::ranges::find(result.checks, "dotween.script/" + feature, &CheckResult::name);
  if (found == result.checks.end()) throw Error("no check of " + feature);
  return *found;
}

TEST(Scripts, BoundsHoldTheModelInEachArithmeticWithAndWithoutItsDefects) {
  SeededChoices choices(3, "scripts");
  const char* wanted = std::getenv("EASECHECK_SCRIPTS");
  int wrong = 0;
  for (long i = wanted != nullptr ? std::strtol(wanted, nullptr, 10) : 400; i > 0 && wrong < 4; --i) {
    const Json in = script().scripting->draw(choices, all_features());
    SCOPED_TRACE(to_text(in));
    const Model model{.fixed = i % 4 == 0 ? script().defects : Model().fixed};
    for (const Reading reading : {Reading::binary32, Reading::binary64}) {
      const Json out = expected(script(), in, model, reading);
      if (out.is_null()) continue;
      Json accept;
      ASSERT_NO_THROW(accept = acceptance(script(), in, model, &out));
      const auto mismatch = compare(script(), out, &accept, out).mismatch;
      if (!mismatch) continue;
      ++wrong;
      ADD_FAILURE() << "reading " << static_cast<int>(reading) << ", " << model.fixed.size()
                    << " fixed: " << mismatch->field << " is " << mismatch->actual << ", not "
                    << mismatch->accept;
    }
  }
}

TEST(Scripts, ASecondEndsInFrameSixtyOrSixtyOneAndNeverInBoth) {
  Json in = on_x(R"(["a",["To","x",1,1],["OnComplete",{"log":"done"}]])");
  for (int frame = 0; frame < 62; ++frame)
    in["commands"].push_back(Json::array({"DOTween", Json::array({"ManualUpdate", 1.0F / 60})}));
  const Json own = expected(script(), in, {});
  const Json wide = expected(script(), in, {}, Reading::binary64);
  EXPECT_EQ(own["timeline"][61]["log"], "done");
  EXPECT_EQ(wide["timeline"][60]["log"], "done");
  EXPECT_EQ(judged(in, own).note, "");
  EXPECT_EQ(judged(in, wide).kind, Judgement::Kind::passed);
  EXPECT_THAT(judged(in, wide).note, HasSubstr("both are right"));

  for (const std::vector<int>& frames : {std::vector{60, 61}, {59}, {62}, {}}) {
    Json out = wide;
    out["timeline"][60]["log"] = "";
    for (const int frame : frames) out["timeline"][frame]["log"] = "done";
    EXPECT_EQ(judged(in, out).kind, Judgement::Kind::failed) << testing::PrintToString(frames);
  }
}

TEST(Scripts, TheCoursesOfALongRunDoNotMultiply) {
  Json in = on_x(R"(["a",["To","x",1,0.1],["SetLoops",-1,"Yoyo"]])");
  for (int frame = 0; frame < 600; ++frame)
    in["commands"].push_back(Json::array({"DOTween", Json::array({"ManualUpdate", 1.0F / 60})}));
  EXPECT_EQ(judged(in, expected(script(), in, {}, Reading::binary64)).kind, Judgement::Kind::passed);
}

/// The duration of a Punch is a rounded sum, so several courses end just short of it and are joined.
TEST(Scripts, JoinedCoursesKeepATweenShortOfTheEndOfItsLoop) {
  const Json in = parse_json(R"({"variables":{"v":["Vector3",[1,2,3]]},"commands":[
      ["a",["Punch","v",[5.75,-7.75,4.75],1,5,2],["SetOptions","X",true],["SetLoops",4]],
      ["DOTween",["ManualUpdate",0.6875]],["DOTween",["ManualUpdate",1.5]],["a",["Goto",2.75]],
      ["a",["PlayBackwards"]],["DOTween",["ManualUpdate",0.5]],["a",["Goto",3,true]],
      ["DOTween",["ManualUpdate",0.5]],["DOTween",["ManualUpdate",0.5]],["a",["PlayBackwards"]]],
      "state":["CompletedLoops","Elapsed"]})");
  Json out = expected(script(), in, {});
  EXPECT_EQ(out["timeline"].back()["a"][1], 2.0);
  EXPECT_TRUE(is_within_bounds(in, out));
  out["timeline"].back()["a"][1] = 1.0;
  EXPECT_FALSE(is_within_bounds(in, out));
}

/// The Sequence lasts as long as one Shake on some courses, and as the other on the rest.
TEST(Scripts, JoinedCoursesDoNotConfuseTwoTimes) {
  const Json in = parse_json(R"({"variables":{"v":["Vector3",[1,2,3]]},"draws":[0.25],"commands":[
      ["a",["Shake","v",0.800000011920929,[1,3,0],5,0,true]],
      ["b",["Shake","v",0.800000011920929,[3,1,2],8,45,false],["OnUpdate",{"log":"b"}]],
      ["s",["Sequence"],["Append","a"],["Join","b"],["SetLoops",-1]],["DOTween",["ManualUpdate",4]]]})");
  EXPECT_TRUE(is_within_bounds(in, expected(script(), in, {})));
}

TEST(Scripts, RoundingMayLeaveANestedTweenShortOfItsThirdLoop) {
  Json in = parse_json(R"({"variables":{"v":["Vector3",[1,2,3]]},"commands":[
      ["a",["Punch","v",[6,1,-3],0.800000011920929,6,1],["SetLoops",3],["OnComplete",{"log":"done"}]],
      ["s",["Sequence"],["Append","a"]],["s",["Complete",true]]]})");
  Json out = expected(script(), in, {});
  EXPECT_EQ(out["timeline"][2]["log"], "");
  EXPECT_TRUE(is_within_bounds(in, out));

  in["commands"][0][2][1] = 2;  // Doubling is exact.
  out = expected(script(), in, {});
  EXPECT_EQ(std::exchange(out["timeline"][2]["log"], ""), "done");
  EXPECT_FALSE(is_within_bounds(in, out));
}

TEST(Scripts, NestedLoopsThatWouldTakeHoursAreNotJudged) {
  const Json in = on_x(R"(["a",["To","x",1,9.5367431640625e-7]],
      ["b",["Sequence"],["Append","a"],["SetLoops",512,"Yoyo"]],
      ["c",["Sequence"],["Append","b"],["SetLoops",512,"Yoyo"]],
      ["d",["Sequence"],["Append","c"],["SetLoops",512,"Yoyo"]],["DOTween",["ManualUpdate",1e6]])");
  EXPECT_THAT(judged(in, {{"timeline", Json::array()}}).reason, HasSubstr("more than 100,000 times"));
}

TEST(Scripts, EachFeatureAndDefectHasAnAimedScript) {
  std::set<std::string> subjects{"IsActive", "IsPlaying", "IsComplete",      "CompletedLoops",
                                 "Elapsed",  "own_shake", "own_shake_vector"};
  std::set<const Defect*> shown;
  script().aim(
      [&](const std::string& /*name*/, const Json& in) {
        subjects.insert(script().subject(Field(in, "in"), {}));
        for (const Defect* defect : defects_shown(script(), in, {}, expected(script(), in, {})))
          shown.insert(defect);
      },
      {});
  EXPECT_EQ(subjects, all_features());
  for (const Defect* defect : script().defects) EXPECT_TRUE(shown.contains(defect)) << defect->id;
}

TEST(Scripts, APortWithFewFeaturesGetsAThoroughRunOfThose) {
  const Features few{"delay", "loops", "sequence", "on_complete", "IsComplete"};
  Port port(few);
  const TargetResult result = check_live(port, {});
  EXPECT_EQ(verdict_of(result), Verdict::pass);
  EXPECT_EQ(port.used, few);
  EXPECT_GT(result.counts().cases, 1000);
  EXPECT_GT(check_of(result, "sequence").counts.cases, 100);
  EXPECT_EQ(check_of(result, "yoyo").status(), CheckResult::Status::absent);
}

TEST(Scripts, AFailureShrinksToAFewLinesOfCSharp) {
  Port port({"delay", "loops", "ease", "on_complete"}, [](Json& in) {
    for (Json& command : in["commands"]) {
      for (Json& call : command) {
        if (call.is_array() && call[0] == "SetDelay") call[1] = 0;
      }
    }
  });
  const TargetResult result = check_live(port, {.selection = {{"dotween.script/on_complete"}}});
  const std::optional<Witness>& witness = check_of(result, "on_complete").failures.at(0).witness;
  const Json in = witness ? witness->request.in : Json();
  ASSERT_EQ(in["commands"].size(), 2);
  EXPECT_EQ(in["commands"][0].size(), 3);
  const std::string text = terminal_report({.targets = {result}}, false);
  EXPECT_THAT(text, HasSubstr("= DOTween.To(() => x, value => x = value, "));
  EXPECT_THAT(text, HasSubstr(").SetDelay("));
  EXPECT_THAT(text, HasSubstr("after 1: x = "));
}

/// Whether an aimed script fails a port with these features that misreads some of its calls.
bool is_aimed_at(const Features& features, const std::function<void(Json& call)>& misread) {
  Port port(features, [&](Json& in) {
    for (Json& command : in["commands"]) std::for_each(command.begin() + 1, command.end(), misread);
  });
  Ledger ledger({}, port.hello());
  check_vectors(port, ledger);
  return verdict_of(ledger.finish()) == Verdict::fail;
}

TEST(Scripts, EachClassicEaseHasAnAimedScript) {
  for (std::int32_t ease = dotween::linear; ease <= dotween::in_out_bounce; ++ease) {
    const std::string name(dotween::ease_name(ease));
    EXPECT_TRUE(is_aimed_at({"ease"}, [&](Json& call) {
      if (call[0] == "SetEase" && call[1] == name) call[1] = name == "OutQuad" ? "OutSine" : "OutQuad";
    })) << name;
  }
}

TEST(Scripts, ClampedCountsAndAnUpdateOfZeroHaveAimedScripts) {
  for (const int count : {0, -2}) {
    EXPECT_TRUE(is_aimed_at({"loops"}, [&](Json& call) {
      if (call[0] == "SetLoops" && call[1] == count) call[1] = 2;
    })) << count;
  }
  // This port passes the end of a delay that is just used up.
  double last = 0;
  EXPECT_TRUE(is_aimed_at({"delay"}, [&](Json& call) {
    if (call[0] == "ManualUpdate" && std::exchange(last, call[1].get<double>()) == 0.5 && call[1] == 0)
      call[1] = 0x1p-19;
  }));
}

TEST(Scripts, TheReportNamesWhatWasNotChecked) {
  Port port({"tween", "join", "delay"});
  const std::vector<std::string> notes = check_live(port, {}).notes;
  EXPECT_THAT(notes, testing::Contains(HasSubstr("Elapsed, ease, ease_shape, auto_kill, loops,")));
  EXPECT_THAT(notes, testing::Contains(testing::EndsWith("something else that it lacks: join")));
}

TEST(Scripts, TheEarliestFeatureHeadsTheReport) {
  const auto failing = [](const std::string& feature, double deviation, const std::string& cause) {
    return CheckResult{.name = "dotween.script/" + feature,
                       .failures = {{"wrong"}},
                       .deviation = deviation,
                       .diagnosis = cause};
  };
  const TargetResult result{
      .checks = {failing("yoyo", 3, "one"), failing("loops", 2, ""), failing("tween", 1, "one")}};
  EXPECT_THAT(terminal_report({.targets = {result}}, false),
              testing::ContainsRegex("script/tween: wrong.*also +dotween.script/yoyo.*script/loops: wrong"));
}

TEST(Scripts, AHeadlineNamesTheState) {
  Json in = on_x(R"(["a",["To","x",1,1]])");
  in["state"] = {"IsActive", "IsComplete"};
  Json out = expected(script(), in, {});
  out["timeline"][0]["a"][1] = true;
  EXPECT_EQ(judged(in, out).failure.value_or(Failure()).message,
            "timeline[0].a.IsComplete() is true, expected false");
}

TEST(Scripts, WhatIsMalformedIsRefusedWithItsPlace) {
  const std::pair<const char*, const char*> faults[] = {
      {R"(["a",["To","y",1,1]])", "in.commands[0][1][1]: expected a variable"},
      {R"(["a",["To","x",1,1],["SetEase","outquad"]])", "the name of an ease"},
      {R"(["a",["To","x",1,1]],["a",["SetDelay",1]])", "settings belong to the command that makes"},
      {R"(["a",["To","x",1,1],["Flip"]])", "a method that docs/scripts.md lists"},
      {R"(["DOTween",["ManualUpdate",-1]])", "a number from 0"},
      {R"(["s",["Sequence"],["Append","s"]])", "a tween that is in no Sequence"},
      {R"(["a",["To","x",1,1],["OnKill",{"log":"k","once":[["b",["Kill"]]]}]])",
       "a tween that has been made"}};
  for (const auto& fault : faults) {
    EXPECT_THAT([&] { expected(script(), on_x(fault.first), {}); },
                testing::ThrowsMessage<Error>(HasSubstr(fault.second)));
  }
}

TEST(Scripts, AnAnswerOfAnyShapeFailsAndCanBeShown) {
  const Json in = on_x(R"(["a",["To","x",1,1]],["DOTween",["ManualUpdate",0.5]])");
  for (const char* out : {R"({})", R"({"timeline":3})", R"({"timeline":[1,[]]})", R"({"timeline":[{"x":0}]})",
                          R"({"timeline":[{"log":[],"x":0},{"log":"","x":{}}]})"}) {
    EXPECT_EQ(judged(in, parse_json(out)).kind, Judgement::Kind::failed) << out;
    EXPECT_NE(script().scripting->story(in, expected(script(), in, {}), parse_json(out)).actual, "");
  }
}

}  // namespace
}  // namespace easecheck
