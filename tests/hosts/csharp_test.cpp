// The csharp: target: how it finds curves, what it compiles, and its stand-ins.
#include "hosts_support.hpp"
#include "platform/files.hpp"

namespace easecheck::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using CSharp = NeedsDotnet;

std::string shape_named(const std::string& selection) {
  return source_path("tests/hosts/csharp/Shapes.cs").string() + "#" + selection;
}

Verdict check_two_curves(const std::string& selection) {
  return check(shape_named(selection), {"--only", "dotween.*/InQuad", "--only", "dotween.*/OutBack"});
}

Json halfway(Adapter& port, int ease) {
  return ask(port, "dotween.curve", R"({"t":[0.5],"ease":)" + std::to_string(ease) + "}");
}

TEST_F(CSharp, FindsCurvesInEachShape) {
  const std::pair<const char*, const char*> ports[] = {{"Methods", "(time)"},
                                                       {"BesideVectors", "(time)"},
                                                       {"Nested", "(time)"},
                                                       {"Fields.Ease", "(time)"},
                                                       {"Classes", "(time)"},
                                                       {"TwoEnums", "(time)"},
                                                       {"Keyed", "(time)"},
                                                       {"WrongLookup.Easing.*", "(time)"},
                                                       {"Penner", "(time, begin, change, duration)"},
                                                       {"Ends", "(begin, end, time)"},
                                                       {"Shaped", "(time, duration, amplitude, period)"}};
  for (const auto& [selection, arguments] : ports) {
    const Verdict verdict = check_two_curves(selection);
    EXPECT_EQ(verdict.status, 0) << verdict.output;
    EXPECT_THAT(verdict.output, HasSubstr(std::string("curves are called as ") + arguments));
  }
}

TEST_F(CSharp, FailsWhatCallersWouldGetWrong) {
  EXPECT_EQ(check_two_curves("WrongLookup").failed, std::set<std::string>{"dotween.curve/OutBack"});
  EXPECT_EQ(check_two_curves("PennerWithoutDuration").failed,
            (std::set<std::string>{"dotween.evaluate/InQuad", "dotween.evaluate/OutBack"}));
  EXPECT_EQ(check_two_curves("IgnoredDuration").status, 1);
  const Verdict unruly = check(shape_named("Unruly"), {"--only", "dotween.curve"});
  EXPECT_EQ(curves_among(unruly.failed), (std::set<std::string>{"InQuad", "OutQuad"}));
  EXPECT_THAT(unruly.output, HasSubstr("InvalidOperationException: not today"));
  // Its ends are right under any order of the arguments, but its amplitude is no beginning.
  EXPECT_THAT(unruly.output, HasSubstr("cannot tell which arguments to give to Unruly.Easing.InElastic"));
}

TEST_F(CSharp, OneCurveIsNoTableButAClassIs) {
  EXPECT_EQ(check(shape_named("Fields.Ease.QuadIn")).status, 0);
  EXPECT_EQ(check(shape_named("Fields.Ease")).status, 2);
  EXPECT_THAT(check(shape_named("DifferentTwins")).output, HasSubstr("both names of InQuad, but differ"));
  EXPECT_THAT(check(shape_named("Nowhere")).output,
              HasSubstr("found no easing curves in a type or member called"));
}

TEST_F(CSharp, SweepsInBulk) {
  const auto sweep = [](const std::string& selection) {
    return run_program({"sweep", shape_named(selection), "--only", "dotween.curve/OutBack", "--from", "0.5",
                        "--to", "0.51"})
        .status;
  };
  EXPECT_EQ(sweep("Shaped"), 0);
  EXPECT_EQ(sweep("WrongLookup"), 1);

  const Scratch scratch;
  const auto file = scratch.write("values", "");
  const auto port = open_csharp(source_path("tests/hosts/csharp/Shapes.cs"), "Penner", {});
  const Json order{{"op", "dotween.curve"},
                   {"in", {{"ease", 5}}},
                   {"first", 0x3f000000},
                   {"count", 1},
                   {"file", file.string()}};
  EXPECT_EQ(ask(*port, "bulk", to_text(order)), answered(R"({"format":"binary64"})"));
  EXPECT_EQ(read_file(file), std::string("\0\0\0\0\0\0\xd0\x3f", 8));
}

TEST_F(CSharp, NeededCodeThatDoesNotCompileIsNamedAndNeverRun) {
  const Scratch scratch;
  const auto file = scratch.write("Easing.cs", R"(using static System.Math;
    public static class Easing {
      public static float Linear(float t) => t;
      public static float InSine(float t) => t == 0.123f ? Rare(t) : t;
      static float Rare(float t) => Missing(t);
      public static flaot OutSine(float t) => t;
      public static float InOutSine(float t) => t * Scale;
      static readonly float Scale = Settings.Scale;
      public static double InQuad(float t) => Pow(t, 2);
      static float Pow(float x, float y) => x ^ y;
      public static float OutQuad(float t) => t * Gain.Value;
      static class Gain { public static float Value; static Gain() { Value = Settings.Gain; } }
    })");
  const auto port = open_csharp(file, "", {});
  EXPECT_EQ(halfway(*port, 1), answered(R"({"value":[0.5]})"));
  for (const auto& [ease, line] : {std::pair{2, 5}, {3, 6}, {4, 8}, {5, 10}, {6, 12}}) {
    EXPECT_THAT(
        to_text(halfway(*port, ease)),
        AllOf(HasSubstr("host_error"), HasSubstr("Easing.cs:" + std::to_string(line) + ": error CS")));
  }
  EXPECT_EQ(check(file.string(), {"--only", "dotween.curve/InQuad"}).status, 2);
}

TEST_F(CSharp, RefusesWhatCouldHideACurveOrItsLookup) {
  const std::string start = "static class Easing {\n  public static float InQuad(float t) => t * t;\n";
  for (const char* rest :
       {"float Other(float t) { return t + ; } }", "public static float InQuad(float t) => t; }",
        "public static float Evaluate(Elsewhere ease, float t) => ease == Elsewhere.InQuad ? "
        "InQuad(t) : ease == Elsewhere.OutQuad ? 0 : 1; }"}) {
    const Scratch scratch;
    const Verdict verdict =
        check(scratch.write("Easing.cs", start + rest).string(), {"--only", "dotween.curve/InQuad"});
    EXPECT_EQ(verdict.status, 2) << rest;
    EXPECT_THAT(verdict.output, HasSubstr("Easing.cs:3: error CS"));
  }
}

TEST_F(CSharp, AFileUsesItsNeighboursAndSeesTheirEdits) {
  const Scratch scratch;
  const auto file =
      scratch.write("曲線 #1.CS",
                    "\xef\xbb\xbf#if UNITY_2020_1_OR_NEWER\r\nstatic class Easing { public static float "
                    "InQuad(float t) => t.Raised(); }\r\n#endif\r\n");
  scratch.write("Older.cs", "static class Easing { public static float InQuad(float t) => 7; }");
  scratch.write("Unfinished.cs", "class Player { void Jump( }");
  const auto raised = [&](const std::string& value) {
    scratch.write("Powers.cs",
                  "static class Powers { public static float Raised(this float t) => " + value + "; }");
    return halfway(*open_csharp(file, "", {}), 5);
  };
  EXPECT_EQ(raised("t * t"), answered(R"({"value":[0.25]})"));
  EXPECT_EQ(raised("t * t * t"), answered(R"({"value":[0.125]})"));
  EXPECT_THAT(refusal([&] { open_csharp(scratch.path(), "", {}); }), HasSubstr("error CS0101"));
  std::filesystem::remove(scratch.path() / "Older.cs");
  EXPECT_EQ(halfway(*open_csharp(scratch.path(), "", {}), 5), answered(R"({"value":[0.125]})"));
}

TEST_F(CSharp, StandInsDifferWhereTheEnginesDo) {
  const Scratch scratch;
  const auto port = open_csharp(scratch.write("Easing.cs", R"(
    using U = UnityEngine.Mathf; using G = Godot.Mathf; using static Unity.Mathematics.math;
    static class Easing {
      static float Linear(float t) => U.Lerp(0, 1, 4 * t) + 10 * G.Lerp(0, 1, 4 * t) + 100 * lerp(0, 1, 4 * t);
      static float InSine(float t) => U.Sign(0) + 10 * G.Sign(0f) + 100 * sign(0f) + U.Round(t);
      static float OutSine(float t) => U.SmoothStep(0, 2, t) + 10 * G.SmoothStep(0, 2, t) + smoothstep(0, 2, t);
      static float InOutSine(float t) => min(t, NAN) + G.Ease(t / 2, -2);
    })"),
                                "", {});
  for (const auto& [ease, value] : {std::pair{1, 221.0}, {2, 1.0}, {3, 2.71875}, {4, 0.625}})
    EXPECT_EQ(halfway(*port, ease).at("out").at("value").at(0), value) << ease;
}

TEST_F(CSharp, LoadsABuiltLibrary) {
  const Scratch scratch;
  const Scratch project;
  project.write("Easing.cs", "static class Quad { static double In(double t) => t * t; }");
  const auto library =
      build_dotnet_project(project.write("Easing.csproj", R"(<Project Sdk="Microsoft.NET.Sdk">
    <PropertyGroup><TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework></PropertyGroup>
    </Project>)"),
                           scratch);
  EXPECT_EQ(halfway(*open_csharp(library, "", {}), 5), answered(R"({"value":[0.25]})"));
  EXPECT_THAT(refusal([&] { open_csharp(scratch.write("text.dll", "text"), "", {}); }),
              HasSubstr("is not a .NET library"));
}

}  // namespace
}  // namespace easecheck::test
