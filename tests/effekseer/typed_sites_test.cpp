// A site that the extension file gives a type, between stand-ins whose file format the model does not know.
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <set>

#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/writing.hpp"
#include "suites/pipeline.hpp"
#include "suites/run.hpp"
#include "vectors/expectation.hpp"
#include "vectors/extension_file.hpp"
#include "vectors/reading.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Answering final : public Adapter {
 public:
  using Answer = std::function<Reply(const Request&)>;

  Answering(std::set<std::string> ops, Answer answer) : answer_(std::move(answer)) {
    said.ops = std::move(ops);
  }

  const Hello& hello() const override { return said; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    for (const Request& request : requests) replies.push_back(answer_(request));
    return replies;
  }

  Hello said;

 private:
  Answer answer_;
};

/// A file is "SKFE", the version, the type and the old block.
class TypedSite : public testing::Test {
 protected:
  TypedSite() {
    runtime.said.extras["effekseer.play"] = {"effect"};
    declare("typed sprite_color, ring_outer, fade_in, fade_out_after_removed, gpu_scale from 1811");
  }

  void declare(const std::string& text) {
    options.model.extension = std::make_shared<const Extension>(parse_extension(text, "x").extension);
  }

  TargetResult run(const std::string& site = "sprite_color") {
    options.selection.patterns = {"pipeline/" + site};
    return check_pipeline(chain, options);
  }

  std::string failure(const std::string& site = "sprite_color") {
    const TargetResult result = run(site);
    EXPECT_EQ(verdict_of(result), Verdict::fail);
    return result.checks.at(0).failures.at(0).message;
  }

  Reply exported(const Request& request) const {
    if (request.op == "effekseer.typed_sites") return {Reply::Kind::answered, offers};
    if (request.op != "effekseer.export_effect") return model_reply(request, {});
    Json parameter = request.in["parameters"][0];
    const int type = parameter.contains("type") ? written(parameter["type"]) : default_type;
    parameter.erase("type");
    const std::string header = "SKFE" + encode(effekseer::Storage::i32, version) +
                               encode(effekseer::Storage::i32, type) +
                               encode(effekseer::Storage::f32, request.in["magnification"]);
    const std::string block = model_reply({"effekseer.export", parameter}, {}).out["bytes"];
    return {Reply::Kind::answered, object_of("bytes", to_hex(header) + block)};
  }

  Reply played(Request request) {
    if (request.op != "effekseer.play") return model_reply(request, {});
    if (request.in.contains("type")) {
      const std::string file = *from_hex(request.in["effect"].get<std::string>());
      request.in["bytes"] = to_hex(file.substr(16));
      request.in["type"] = static_cast<int>(decode(effekseer::Storage::i32, file.substr(8)));
      types_played.insert(request.in["type"].get<int>());
    } else if (old_files_type != 0) {
      request.in["type"] = old_files_type;
    }
    Reply reply = model_reply(request, options.model);
    if (backwards && request.in.value("type", 0) != 0)
      std::reverse(reply.out["value"].begin(), reply.out["value"].end());
    return reply;
  }

  int version = 1811;
  int default_type = 0;
  int old_files_type = 0;
  bool backwards = false;
  std::function<int(int)> written = [](int type) { return type; };
  Json offers = object_of("sprite_color", "TypedColor");
  std::set<int> types_played;

  Answering exporter{
      {"effekseer.export", "effekseer.export_effect", "effekseer.speed", "effekseer.typed_sites"},
      [this](const Request& request) { return exported(request); }};
  Answering runtime{{"effekseer.load", "effekseer.play"},
                    [this](const Request& request) { return played(request); }};
  Chain chain{{Role::exporter, {"our-editor", &exporter}}, {Role::runtime, {"our-runtime", &runtime}}};
  RunOptions options;
};

TEST_F(TypedSite, PlaysEveryTypeTheExtensionsOwnIncluded) {
  declare("typed sprite_color from 1811\ncurve Root = 70\nsqrt(t)");
  EXPECT_EQ(verdict_of(run()), Verdict::pass);
  EXPECT_EQ(types_played.size(), effekseer::easing_types().size() + 1);
}

TEST_F(TypedSite, EachKindOfSiteFailsWhenPlayedBackwards) {
  for (const char* site : {"sprite_color", "ring_outer", "fade_in", "fade_out_after_removed"}) {
    backwards = false;
    EXPECT_EQ(verdict_of(run(site)), Verdict::pass) << site;
    backwards = true;
    EXPECT_THAT(failure(site), testing::StartsWith("in the type ")) << site;
  }
}

TEST_F(TypedSite, NoTypeCanStandInForItsNeighbour) {
  const auto types = effekseer::easing_types();
  for (std::size_t i = 1; i < types.size(); ++i) {
    written = [&](int type) {
      return type == types[i].value ? types[i % (types.size() - 1) + 1].value : type;
    };
    EXPECT_THAT(failure(), HasSubstr("in the type " + types[i].name + ":"));
  }
}

TEST_F(TypedSite, TheModelPlaysTheNamedCurve) {
  // A fade of 4 frames, whose cubic is 0 throughout. EaseInQuadratic leaves 255 t^2.
  const Json in =
      parse_json(R"({"site": "fade_in", "version": 1810, "life": 4, "steps": [1, 1, 1, 1], "type": 10,
                                 "bytes": "00008040000000000000000000000000"})");
  EXPECT_EQ(model_reply({"effekseer.play", in}, options.model).out["value"], Json({0, 15, 63, 143}));
}

TEST_F(TypedSite, AnUnusedMemberIsTheExportersFault) {
  written = [](int) { return 0; };
  EXPECT_THAT(failure(), HasSubstr("in the exporter: the file is the same with and without the type "));
}

TEST_F(TypedSite, OldProjectsAndOldFilesKeepTheCubic) {
  default_type = 1;
  EXPECT_THAT(failure(), HasSubstr("the default type"));
  default_type = 0;
  old_files_type = 1;
  EXPECT_THAT(failure(), HasSubstr("in the playback"));
}

TEST_F(TypedSite, TheVersionMustBeNewAndBeWritten) {
  version = 1810;
  EXPECT_THAT(failure(), HasSubstr("the file has version 1810, but the type is declared from version 1811"));
  declare("typed sprite_color from 1810");
  EXPECT_THAT(failure(), HasSubstr("files of version 1810 exist"));
}

TEST_F(TypedSite, IsNotJudgedWithoutBothLayersNorOnTheGpu) {
  EXPECT_EQ(verdict_of(run("gpu_scale")), Verdict::error);
  for (const Role role : {Role::exporter, Role::runtime}) {
    const LiveTarget left_out = chain.extract(role).mapped();
    EXPECT_EQ(verdict_of(run()), Verdict::error);
    chain[role] = left_out;
  }
}

TEST_F(TypedSite, ATypeThatIsOfferedButNotDeclaredFailsWithTheLineToAdd) {
  offers["ribbon_color"] = "RibbonColor";
  EXPECT_THAT(failure("ribbon_color"),
              AllOf(HasSubstr("RibbonColor"), HasSubstr("typed ribbon_color from 1811")));
  offers["ribbon_color"] = "TypedColor";
  const TargetResult shared = run("ribbon_color");
  EXPECT_EQ(verdict_of(shared), Verdict::pass);
  EXPECT_THAT(shared.notes, testing::ElementsAre(HasSubstr("ribbon_color shares the class")));
}

TEST_F(TypedSite, TheChecksOfItsBytesSayWhatReplacesThem) {
  Answering old({"effekseer.export", "effekseer.abi"},
                [](const Request& request) { return model_reply(request, {}); });
  options.selection.patterns = {"effekseer.export/sprite_color", "effekseer.abi/easing_color",
                                "effekseer.export/model_color"};
  for (const CheckResult& check : check_live(old, options).checks) {
    const bool stays = check.name == "effekseer.export/model_color";
    EXPECT_EQ(check.counts.cases > 0, stays) << check.name;
    EXPECT_EQ(check.skipped.find("pipeline/sprite_color") == std::string::npos, stays) << check.name;
  }
}

}  // namespace
}  // namespace easecheck::test
