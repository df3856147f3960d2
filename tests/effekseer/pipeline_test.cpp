// The pipeline between stand-ins for the real layers: the reference, with one thing changed.
#include "suites/pipeline.hpp"

#include <gmock/gmock.h>

#include <functional>

#include "adapters/reference_adapter.hpp"
#include "reference/effekseer/defects.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/writing.hpp"
#include "support/support.hpp"
#include "vectors/expectation.hpp"
#include "vectors/reading.hpp"

namespace easecheck::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// Changes a request before the model sees it, or the model's answer.
using Distortion = std::function<void(Request&)>;
using Corruption = std::function<void(const Request&, Reply&)>;

class Layer final : public Adapter {
 public:
  explicit Layer(std::set<std::string> ops) { said.ops = std::move(ops); }

  const Hello& hello() const override { return said; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    for (Request request : requests) {
      asked.push_back(request);
      distort(request);
      corrupt(asked.back(), replies.emplace_back(answer(request)));
    }
    return replies;
  }

  Hello said;
  Model model;
  Distortion distort = [](Request&) {};
  Corruption corrupt = [](const Request&, Reply&) {};
  std::vector<Request> asked;

 private:
  /// A whole file is the magnification and the block.
  Reply answer(const Request& request) const {
    if (request.op != "effekseer.export_effect") return model_reply(request, model);
    const Json& parameter = request.in["parameters"][0];
    const std::string block =
        model_reply({parameter.contains("kind") ? "effekseer.export_keyed" : "effekseer.export", parameter},
                    model)
            .out["bytes"];
    const std::string header = encode(effekseer::Storage::f32, request.in["magnification"]);
    return {Reply::Kind::answered, object_of("bytes", to_hex(header) + block)};
  }
};

class Pipeline : public testing::Test {
 protected:
  Pipeline() {
    runtime.said.extras["effekseer.play"] = runtime.said.extras["effekseer.keyed_play"] = {"effect"};
  }

  TargetResult run(const std::string& site) {
    options.selection.patterns = {"pipeline/" + site};
    return check_pipeline(chain, options);
  }

  std::string cause(const std::string& site) {
    const TargetResult result = run(site);
    EXPECT_EQ(verdict_of(result), Verdict::fail);
    return result.checks.at(0).diagnosis;
  }

  /// A fault of an inner layer shows in every op that runs through it.
  void distort_runtime(const std::set<std::string>& ops, const Distortion& distortion) {
    runtime.distort = [=](Request& request) {
      if (ops.contains(request.op)) distortion(request);
    };
  }

  Layer exporter{{"effekseer.export", "effekseer.export_keyed", "effekseer.export_effect"}};
  Layer runtime{{"effekseer.load", "effekseer.curve", "effekseer.evaluate", "effekseer.legacy",
                 "effekseer.fade", "effekseer.play", "effekseer.abi", "effekseer.keyed_load",
                 "effekseer.keyed_play"}};
  Chain chain{{Role::exporter, {"our-editor", &exporter}}, {Role::runtime, {"our-runtime", &runtime}}};
  RunOptions options;
};

void halve_times(Request& request) {
  for (Json& t : request.in["t"]) t = t.get<double>() / 2;
}

TEST_F(Pipeline, RightLayersPassAtEverySiteWithTheirDefectsListed) {
  options.exact = true;
  const TargetResult result = run("");
  EXPECT_EQ(verdict_of(result), Verdict::pass);
  EXPECT_EQ(result.checks.size(), pipeline_check_names(options.model).size());
  for (const CheckResult& check : result.checks) EXPECT_GT(check.counts.cases, 0U) << check.name;
  for (const char* id : {"middle-not-magnified", "middle-not-mirrored", "translation-lag"})
    EXPECT_EQ(result.defects.at(id).state, DefectState::present) << id;

  std::set<int> types;
  for (const auto& [op, in] : runtime.asked) {
    if (op == "effekseer.curve") types.insert(in["type"].get<int>());
  }
  EXPECT_EQ(types.size(), effekseer::easing_types(options.model).size());
}

TEST_F(Pipeline, AnFCurveIsBlamedOnItsFirstWrongLayer) {
  distort_runtime({"effekseer.keyed_play"}, [](Request& request) { request.in["left_handed"] = false; });
  EXPECT_THAT(cause("fcurve-location"), HasSubstr("the playback of our-runtime"));
  distort_runtime({"effekseer.keyed_load"}, [](Request& request) { request.in["magnification"] = 1; });
  EXPECT_THAT(cause("fcurve-location"), HasSubstr("the loader of our-runtime"));
  exporter.distort = [](Request& request) { request.in["timeline"] = 1; };
  EXPECT_THAT(cause("fcurve-location"), HasSubstr("the exporter of our-editor"));
}

TEST_F(Pipeline, PlaysWithMagnificationHandednessAndSeveralSteps) {
  run("location");
  std::set<double> steps;
  std::set<std::pair<bool, bool>> placements;
  for (const auto& [op, in] : runtime.asked) {
    if (op != "effekseer.play") continue;
    steps.insert(in["steps"][1].get<double>());
    placements.emplace(in.value("file_magnification", 1.0) != 1, in.value("left_handed", false));
  }
  EXPECT_THAT(steps, ElementsAre(0.75, 1, 2.5));
  EXPECT_EQ(placements.size(), 4U);
}

TEST_F(Pipeline, AnExporterThatForgetsRadiansIsBlamedAndTheRuntimeIsNotAsked) {
  exporter.distort = [](Request& request) {
    if (request.in.value("site", "") == "rotation") request.in["site"] = "location";
  };
  const CheckResult check = run("rotation").checks.at(0);
  EXPECT_THAT(check.diagnosis, StartsWith("it first went wrong in the exporter of our-editor"));
  for (const Request& request : runtime.asked) EXPECT_NE(request.in.value("site", ""), "rotation");
}

TEST_F(Pipeline, AHeaderWithoutTheMagnificationIsTheExportersFaultEvenWithNoRuntime) {
  chain.erase(Role::runtime);
  exporter.distort = [](Request& request) { request.in["magnification"] = 1; };
  EXPECT_EQ(cause("location"), "it first went wrong in the exporter of our-editor");
}

TEST_F(Pipeline, BlamesTheLoader) {
  distort_runtime({"effekseer.load", "effekseer.play"}, [](Request& r) { r.in["left_handed"] = false; });
  EXPECT_THAT(cause("ring_outer"), StartsWith("it first went wrong in the loader of our-runtime"));
}

TEST_F(Pipeline, BlamesTheCurveBeforeTheInterpolation) {
  distort_runtime({"effekseer.curve", "effekseer.evaluate"}, halve_times);
  EXPECT_THAT(cause("alpha_cutoff"), HasSubstr("in the curve of"));
}

TEST_F(Pipeline, BlamesTheDraws) {
  runtime.corrupt = [](const Request& request, Reply& reply) {
    if (request.op == "effekseer.evaluate") std::swap(reply.out["start"], reply.out["end"]);
  };
  EXPECT_THAT(cause("alpha_cutoff"), HasSubstr("in the random draws of"));
}

TEST_F(Pipeline, AWrongRateIsNoFaultOfTheDraws) {
  runtime.corrupt = [](const Request& /*request*/, Reply& reply) {
    if (reply.out.contains("rate")) reply.out["rate"] = 0.5;
  };
  EXPECT_THAT(cause("alpha_cutoff"), HasSubstr("in the interpolation of"));
}

TEST_F(Pipeline, BlamesTheLegacyStruct) {
  distort_runtime({"effekseer.legacy"}, halve_times);
  EXPECT_THAT(cause("sprite_color"), HasSubstr("in the legacy struct of"));
}

TEST_F(Pipeline, AMovedMemberIsTheStructsFaultAndNotTheLoaders) {
  runtime.corrupt = [](const Request& request, Reply& reply) {
    if (request.op == "effekseer.abi") reply.out["offsets"]["easingA"] = 4;
    if (request.op == "effekseer.load") reply.out["coefficients"][0] = 9;
  };
  EXPECT_THAT(cause("fade_in"), HasSubstr("in the legacy struct of"));
}

TEST_F(Pipeline, BlamesTheFade) {
  distort_runtime({"effekseer.fade"}, halve_times);
  EXPECT_THAT(cause("fade_in"), HasSubstr("in the fade of"));
}

TEST_F(Pipeline, TellsTheDrawsOfASiteFromItsPlayback) {
  distort_runtime({"effekseer.play"}, [](Request& request) { request.in["seed"] = 7; });
  EXPECT_THAT(cause("custom_data1"), HasSubstr("in the site's random draws of"));
  distort_runtime({"effekseer.play"}, [](Request& request) { request.in["steps"][1] = 0.5; });
  EXPECT_THAT(cause("custom_data1"), HasSubstr("in the playback of"));
}

TEST_F(Pipeline, NamesBothSidesWhenOnlyTheWholeFileGoesWrong) {
  distort_runtime({"effekseer.play"}, [](Request& request) {
    if (request.in.contains("effect")) request.in["file_magnification"] = 1;
  });
  EXPECT_THAT(cause("ring_inner"), HasSubstr("in the whole file of our-editor, as our-runtime reads it"));
}

TEST_F(Pipeline, ACrashOrAMalformedAnswerIsAFindingAboutItsLayer) {
  const Reply replies[] = {{Reply::Kind::broken, {}, "it died"},
                           {Reply::Kind::answered, Json::object()},
                           {Reply::Kind::answered, "text"}};
  for (const Reply& wrong : replies) {
    for (const auto& [op, layer] : {std::pair("effekseer.load", "loader"), {"effekseer.evaluate", "draws"}}) {
      runtime.corrupt = [&, broken = op](const Request& request, Reply& reply) {
        if (request.op == broken) reply = wrong;
      };
      EXPECT_THAT(cause("scale_single"), HasSubstr(layer));
    }
  }
}

TEST_F(Pipeline, LaterLayersTakeWhatAMendedOneReallyGave) {
  exporter.model.fixed = {&effekseer::individual_type_dropped};
  runtime.model.fixed = {&effekseer::middle_not_magnified};
  for (const auto& [site, id] :
       {std::pair("location", "middle-not-magnified"), {"scale_single", "individual-type-dropped"}}) {
    const TargetResult result = run(site);
    EXPECT_EQ(verdict_of(result), Verdict::pass);
    EXPECT_EQ(result.defects.at(id).state, DefectState::fixed);
  }
  options.exact = true;
  EXPECT_THAT(cause("location"), HasSubstr("in the loader of"));
}

TEST_F(Pipeline, AnIndividualTypeMayBeExportedAsTheMainType) {
  exporter.distort = [](Request& request) {
    Json& in = request.in.contains("parameters") ? request.in["parameters"][0] : request.in;
    if (in["individual_enabled"] == true) in["type"] = in["individual_types"][0];
  };
  const TargetResult result = run("scale_single");
  EXPECT_EQ(verdict_of(result), Verdict::pass);
  EXPECT_EQ(result.defects.at("individual-type-dropped").state, DefectState::fixed);
}

TEST_F(Pipeline, TheReferenceStandsInAndCountsNothing) {
  chain.erase(Role::exporter);
  const TargetResult result = run("fade_in");
  EXPECT_THAT(result.name, StartsWith("exporter (the reference stands in), then runtime our-runtime"));
  EXPECT_EQ(result.counts().cases, runtime.asked.size());
}

TEST_F(Pipeline, EachExporterMeetsEachRuntime) {
  Layer port({"dotween.curve"});
  EXPECT_THAT(chains_of({{"port", &port}}), IsEmpty());
  const auto chains = chains_of({{"a", &runtime}, {"port", &port}, {"b", &exporter}, {"c", &runtime}});
  ASSERT_EQ(chains.size(), 2U);
  EXPECT_EQ(chains[1].at(Role::exporter).target, "b");
  EXPECT_EQ(chains[1].at(Role::runtime).target, "c");
}

TEST(PipelineCommand, ALayerThatKeepsCrashingIsStillBlamed) {
  const Finished run = run_program(
      {"run", R"(exec:read l; echo '{"out":{"name":"frail","ops":["effekseer.load"]}}'; read l; exit 3)"});
  EXPECT_EQ(run.status, 1) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("it first went wrong in the loader"));
}

TEST(PipelineCommand, RunChainsItsTargets) {
  const Finished run = run_program({"run", "reference", "--only", "pipeline/fade_in"});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_THAT(run.output, HasSubstr("exporter reference, then runtime reference"));
}

}  // namespace
}  // namespace easecheck::test
