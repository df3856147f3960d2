// The .NET host against lookalikes of our own, so that its code runs without DOTween or Effekseer.
#include "hosts_support.hpp"
#include "reference/formula.hpp"

namespace easecheck::test {
namespace {

using testing::HasSubstr;

void expect_curves(Adapter& dotween) {
  // 2^-25 is a power of two that .NET's shortest decimal form gets wrong.
  EXPECT_EQ(ask(dotween, "dotween.curve", R"({"ease":1,"t":[1,2.98023223876953125e-8]})"),
            answered(R"({"value":[1,2.98023223876953125e-8]})"));
  EXPECT_EQ(to_text(ask(dotween, "dotween.evaluate",
                        R"({"ease":1,"duration":2,"amplitude":0,"period":0,"t":[1,-0.0,"-inf","nan"]})")),
            R"({"out":{"value":[0.5,-0.0,"-inf","nan"]}})");
  EXPECT_EQ(ask(dotween, "dotween.parse", R"({"text":" InQuad"})"), answered(R"({"ease":5,"parsed":true})"));
  EXPECT_EQ(ask(dotween, "dotween.parse", R"({"text":"inquad"})"), answered(R"({"ease":1,"parsed":false})"));
  EXPECT_THAT(ask(dotween, "dotween.curve", R"({"ease":37,"t":[0]})").value("error", ""),
              HasSubstr("NullReferenceException"));
  EXPECT_THAT(ask(dotween, "dotween.curve", R"({"ease":2,"t":[0]})").value("broken", ""),
              HasSubstr("signal 6"));
  EXPECT_EQ(ask(dotween, "dotween.named_curve", R"({"text":"OutQuad","t":[0.5]})"),
            answered(R"({"value":[0.75]})"));
}

void expect_tweens(Adapter& dotween) {
  // The lookalike's ease 33 is ten times the amplitude plus the period.
  const auto value = [&](const std::string& settings) {
    const std::string in = R"({"duration":2,"loops":2,"loop_type":"incremental","t":[3],)" + settings + "}";
    return ask(dotween, "dotween.tween", in).at("out").at("value").at(0);
  };
  EXPECT_EQ(value(R"("ease":1,"start":10,"end":14)"), 16);
  EXPECT_EQ(value(R"("ease":33,"amplitude":2.5)"), 21);
  EXPECT_EQ(value(R"("ease":33,"amplitude":2.5,"period":3)"), 24);
  EXPECT_EQ(value(R"("ease":33,"amplitude":2.5,"via_params":true)"), 26);
  EXPECT_EQ(value(R"("ease":33,"via_params":true)"), 16);
  EXPECT_EQ(
      ask(dotween, "dotween.steps",
          R"({"ease":5,"duration":1,"loops":2,"loop_type":"restart","via_params":true,"steps":[0.5,1,1]})"),
      answered(R"({"value":[0.25,0.25,1],"completed_loops":[0,1,2],"complete":[false,false,true]})"));
  EXPECT_THAT(dotween.hello().extras.at("dotween.script"),
              testing::AllOf(testing::IsSupersetOf({"tween", "yoyo", "goto", "IsComplete"}),
                             testing::Not(testing::Contains("sequence"))));
  EXPECT_EQ(
      ask(dotween, "dotween.script", R"({"variables":{"x":["float",1]},"state":["IsComplete"],"commands":[
                ["a",["To","x",9,1],["SetEase","InQuad"]],["DOTween",["ManualUpdate",0.5]]]})"),
      answered(R"({"timeline":[{"log":"","x":1,"a":[false]},{"log":"","x":3,"a":[false]}]})"));
}

void expect_exports(Adapter& editor) {
  const auto exported = [&](const std::string& op, const std::string& in) {
    return from_hex(ask(editor, op, in).at("out").at("bytes").get<std::string>()).value_or("");
  };
  const std::string scalar = R"("layout":"float","start":{"min":1,"max":2},"end":{"min":3,"max":4},
      "middle":{"min":5,"max":6},"end_eq":{"min":9,"max":2},"type":12,"middle_enabled":true,
      "start_speed":-10,"end_speed":20,"magnification":0.5})";
  const std::string fade = R"({"site":"fade_out","layout":"fade","frames":7,"start_speed":10,"end_speed":0})";
  EXPECT_EQ(exported("effekseer.export", R"({"site":"ring_center_ratio",)" + scalar),
            "<2>1 <4>3@2@9 -10/20 <6>5 12 True");
  EXPECT_EQ(exported("effekseer.export", R"({"site":"direct","size_prefix":false,)" + scalar),
            "<2>1 <4>3@2@9 -10/20 <6>5 12 True x0.5 Latest False");
  EXPECT_EQ(exported("effekseer.export", fade), "7 10/0");
  EXPECT_EQ(exported("effekseer.export", R"({"site":"model_color","layout":"legacy_color","end_color_space":1,
                "start":{"min":[1,2,3,4],"max":[5,6,7,8]}})"),
            "RGBA<5>1<6>2<7>3<8>4 HSVA 0/0");
  EXPECT_EQ(
      exported("effekseer.export_effect", R"({"life":30,"magnification":2,"parameters":[)" + fade + "]}"),
      std::string("x2 life<30>30 renderer0;\1") + std::string(3, '\0') + "7 10/0tail");
  EXPECT_EQ(exported("effekseer.export", R"({"type":1,)" + fade.substr(1)), "7 10/0 Linear");
}

/// The lookalike calls FadeInType "Appearing", and its FadeOutType lacks the value for a fade after removal.
void expect_what_is_gone_to_be_named(Adapter& editor, const std::filesystem::path& library) {
  const std::string fade = R"("layout":"fade","frames":7})";
  EXPECT_THAT(to_text(ask(editor, "effekseer.export", R"({"site":"fade_out_after_removed",)" + fade)),
              HasSubstr(R"({"error":"RendererCommonValues/FadeOutType does not offer easing)"));
  const std::string fade_in = R"({"life":1,"parameters":[{"site":"fade_in",)" + fade + "]}";
  EXPECT_THAT(to_text(ask(editor, "effekseer.export_effect", fade_in)),
              HasSubstr("finds no property FadeInType"));
  AdapterSettings settings;
  settings.model.extension = std::make_shared<const Extension>(
      Extension{.renames = {{"FadeInType", "Appearing"}, {"Frame", "Elsewhere"}}});
  EXPECT_TRUE(ask(*open_editor(library, settings), "effekseer.export_effect", fade_in).contains("out"));
}

using Dotnet = NeedsDotnet;

// One test, because building the lookalikes costs more than everything else here.
TEST_F(Dotnet, TheHostDrivesBothKindsOfLibrary) {
  const Scratch scratch;
  const auto library = build_dotnet_project("tests/hosts/dotnet/Lookalikes.csproj", scratch);

  const auto dotween = open_dotween(library, {});
  EXPECT_EQ(dotween->hello().name, "DOTween lookalike");
  expect_curves(*dotween);
  const Finished sweep = run_program(
      {"sweep", "dotween:" + library.string(), "--only", "*/InQuad", "--from", "0.875", "--exact"});
  EXPECT_THAT(sweep.output, HasSubstr("PASS: 2,097,153 values"));
  expect_tweens(*dotween);

  const auto editor = open_editor(library, {});
  EXPECT_EQ(ask(*editor, "effekseer.typed_sites", "{}"),
            answered(R"({"fade_in":"Fade","fade_out":"Fade","fade_out_after_removed":"Fade"})"));
  EXPECT_EQ(ask(*editor, "effekseer.enums", R"({"enum":"EasingStart"})"),
            answered(R"({"members":[{"name":"Start","value":0,"key":"Later"},
                                    {"name":"StartSlowly1","value":-10,"key":"Sooner"}]})"));
  EXPECT_EQ(ask(*editor, "effekseer.speed", R"({"start":30,"end":0})"),
            answered(R"({"coefficients":[30,0,"inf"]})"));
  expect_exports(*editor);
  expect_what_is_gone_to_be_named(*editor, library);
}

TEST_F(Dotnet, WhatIsNoLibraryIsRefused) {
  const Scratch scratch;
  EXPECT_THAT(refusal([&] { open_editor(scratch.write("text.dll", "text"), {}); }),
              HasSubstr("text.dll is not a .NET library"));
  EXPECT_THAT(refusal([&] { open_dotween(scratch.path(), {}); }), HasSubstr("it is not a file"));
}

TEST_F(Dotnet, ACacheWithAColonIsRefusedWithTheRemedy) {
  const Scratch scratch;
  const Finished run = run_command(
      {{program_path(), "run", scratch.write("Easing.cs", "")}, {{"XDG_CACHE_HOME", scratch.path() / "a:b"}}},
      Seconds(600));
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("set XDG_CACHE_HOME"));
}

TEST_F(Dotnet, ACacheWithAQuoteWorksAndIsPruned) {
  namespace fs = std::filesystem;
  const Scratch scratch;
  const fs::path cache = scratch.path() / "a \"b,c;d";
  const fs::path shelf = cache / "easecheck/dotnet";
  const auto age = [](const fs::path& path, int hours) {
    last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(hours));
  };
  for (int i = 1; i <= 200; ++i) age(scratch.write(shelf / (std::to_string(i) + ".dll"), ""), i);
  age(scratch.write(shelf / "draft.killed/0.cs", "").parent_path(), 25);
  scratch.write(shelf / "draft.in-use/0.cs", "");
  const auto port = scratch.write("port/Easing.cs",
                                  "static class Easing { public static float InQuad(float t) => t * t; }");
  const Finished run = run_command(
      {{program_path(), "run", port, "--only", "dotween.curve/InQuad"}, {{"XDG_CACHE_HOME", cache}}},
      Seconds(600));
  EXPECT_EQ(run.status, 0) << run.errors;
  for (const char* kept : {"1.dll", "draft.in-use"}) EXPECT_TRUE(exists(shelf / kept)) << kept;
  for (const char* gone : {"200.dll", "draft.killed"}) EXPECT_FALSE(exists(shelf / gone)) << gone;
}

}  // namespace
}  // namespace easecheck::test
