// Whatever the gate could not check gives status 2.
#include <gmock/gmock.h>

#include <random>

#include "adapters/reference_adapter.hpp"
#include "suites/gate.hpp"
#include "tree.hpp"

namespace easecheck::test {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

struct Obstacle : Named {
  Edits edits;
  std::string message;
};

const std::vector<Obstacle> obstacles = {
    {{"NoRuntimeEnum"}, {{curves_h, "", ""}}, "no whole definition of `Easing3Type`"},
    {{"TwoEditorEnums"},
     {{speeds_cs, "static class", "enum EasingType { A }\nstatic class"}},
     "Speeds.cs:3: `EasingType` is also defined"},
    {{"MemberDependsOnTheBuild"},
     {{curves_h, "  Linear = 1,", "#ifdef FULL\n  Linear = 1,\n#endif"}},
     "Curves.h:7: what `#ifdef FULL` selects"},
    {{"FormulaDependsOnTheBuild"},
     {{curves_h, "    assert(false);", "#ifdef FAST\n    x = 0;\n#endif\n"}},
     "what `#ifdef FAST` selects"},
    {{"ConstantDependsOnTheBuild"},
     {{curves_h, "struct Curves", "#if A\n#define N 5\n#else\n#define N 4\n#endif\nstruct Curves"},
      {curves_h, "raised(x, 5)", "raised(x, N)"}},
     "`N` is given a second value"},
    {{"EndlessMacro"},
     {{curves_h, "return raised(x, 2);", "\n#define A(x) A(x)\nreturn A(x);"}},
     "nested too deeply"},
    {{"SecondNameOfAVariable"},
     {{curves_h, "return raised(x, 2);", "float y = x * x; float& z = y; z = 0; return y;"}},
     "is not understood"},
    {{"ComputedKey"},
     {{menus_cs, "\"Easing_Linear\"", "\"Easing_\" + nameof(Linear)"}},
     "not one string literal"},
    {{"UniformFromAChangedCopy"},
     {{upload_cpp, "block.ScaleEasing = set.Scale.Easing.Speed",
       "auto s = set.Scale.Easing.Speed; s.x = 0; block.ScaleEasing = s"}},
     "where this value comes from"},
    {{"NoDispatch"}, {{curves_h, "getEaseValue", "ease"}}, "`getEaseValue`"},
    {{"UnknownFunction"}, {{curves_h, "raised(x, 5)", "erf(x)"}}, "`erf` is not understood"},
    {{"EndlessLoop"}, {{numbers_h, "i++", ""}}, "does not end"},
    {{"EndlessRecursion"}, {{curves_h, "raised(x, 5)", "getEaseInQuintic(x)"}}, "does not end"},
    {{"DeepNesting"},
     {{curves_h, "raised(x, 5)", std::string(2000, '(') + "x" + std::string(2000, ')')}},
     "nested deeper than the limit"},
    {{"NoLegacyStruct"}, {{legacy_h, "", ""}}, "`easing_vector3d`"},
    {{"NoCoefficients"}, {{speeds_cs, "Easing(", "Ease("}}, "`MathUtl.Easing`"},
    {{"NoLanguages"}, {{"Dev/release", "", ""}}, "the English language files are not here"},
    {{"NoShaders"},
     {{hlsl, "", ""}, {"Dev/Cpp/EffekseerRendererDX11", "", ""}, {"Dev/Cpp/EffekseerRendererMetal", "", ""}},
     "no shader"},
    {{"ShaderDoesNotCompile"}, {{hlsl, "k.y", "q.y"}}, "gpu_particles_utils.fx:3"},
    {{"UniformUnderACondition"},
     {{upload_cpp, "block.ScaleEasing", "if (set.Fast) block.ScaleEasing"}},
     "depends on this condition"},
    {{"UniformFromAFunction"},
     {{upload_cpp, "set.Scale.Easing.Speed", "SpeedOf(set)"}},
     "Upload.cpp:6: where this value comes from"},
    {{"UniformOfUnknownSize"},
     {{uniforms_h, "uint Shape[2]", "Shapes Shape"}},
     "the size of `Shapes` is not known"},
    {{"NotACheckout"}, {{"Dev/Cpp", "", ""}}, "not the top of an Effekseer checkout"},
};

class UnreadableTree : public ::testing::TestWithParam<Obstacle> {};

TEST_P(UnreadableTree, GivesStatus2WithThePlace) {
  const GateRun run = Tree(GetParam().edits).gate();
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output + run.errors, HasSubstr(GetParam().message));
}

INSTANTIATE_TEST_SUITE_P(Gate, UnreadableTree, ::testing::ValuesIn(obstacles),
                         ::testing::PrintToStringParamName());

TEST(Gate, SurvivesDamagedSources) {
  std::mt19937 random(1);
  const std::string files[] = {curves_h, legacy_h, menus_cs, speeds_cs, english};
  for (int i = 0; i < 30; ++i) {
    const Tree tree;
    const std::string& file = files[i % 5];
    std::string text = tree.read(file);
    text.erase(random() % text.size(), random() % 60);
    tree.edit({{file, "", text}});
    EXPECT_THAT(tree.gate().status, ::testing::AnyOf(0, 1, 2)) << text;
  }
}

TEST(BuiltCode, IsRequired) {
  const GateRun run = Tree().gate({});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, AllOf(HasSubstr("--with runtime:"), HasSubstr("--with editor:")));
}

TEST(BuiltCode, IsNotTheReferenceOrARecording) { EXPECT_EQ(Tree().gate({"--with", "reference"}).status, 2); }

TEST(BuiltCode, MustStart) {
  const GateRun run = Tree().gate({"--with", "exec:exit 3"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, HasSubstr("status 3"));
}

TEST(BuiltCode, VouchesForAFormulaThatTheGateCannotRead) {
  const GateRun run = Tree({{curves_h, "raised(x, 5)", "simd::fifth(x)"}}).gate({"--with", served()});
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
  EXPECT_THAT(run.findings, Contains(AllOf(StartsWith("2 warning "), HasSubstr("simd::fifth"))));
}

TEST(Base, ExcusesTheBuiltCodeOnlyIfNoEasingCodeChanged) {
  const Tree tree;
  tree.commit();
  tree.edit({{sound_cpp, "1", "0.5f"},
             {curves_h, "struct Curves {", "// A comment.\r\nstruct Curves\r\n{"},
             {"Dev/Editor/EffekseerCore/Moved.cs", "", tree.read(speeds_cs)},
             {speeds_cs, "", ""}});
  EXPECT_EQ(tree.gate({"--base", "main"}).status, 0);

  const Edits changes = {{curves_h, "raised(x, 2);", "x * x;"},
                         {numbers_h, "i++", "++i"},
                         {"Dev/Editor/EffekseerCore/Data/Bounds.cs", "Max, float Min", "Min, float Max"},
                         {"Dev/Cpp/Effekseer/Effekseer/New.cpp", "", "void LoadEasing();"}};
  for (const Edit& change : changes) {
    tree.commit();
    tree.edit({change});
    const GateRun run = tree.gate({"--base", "main"});
    EXPECT_EQ(run.status, 2) << change.file;
    EXPECT_THAT(run.output, HasSubstr(change.file));
  }
}

TEST(Base, MissingFromAShallowCloneGivesTheCommandThatGetsIt) {
  const Tree upstream;
  upstream.commit();
  const std::string first = upstream.git({"rev-parse", "HEAD"}).substr(0, 40);
  upstream.git({"tag", "v1"});
  upstream.git({"switch", "--quiet", "--create", "topic"});
  upstream.edit({{sound_cpp, "1", "2"}});
  upstream.commit();
  for (const std::string& base : {std::string("origin/main"), std::string("main"), std::string("v1"),
                                  std::string("HEAD~1"), first, first.substr(0, 9)}) {
    const Tree clone({{"Dev", "", ""}});
    clone.git({"clone", "--quiet", "--depth=1", "--no-local", upstream.path().string(), "."});
    const GateRun run = clone.gate({"--base", base});
    ASSERT_EQ(run.status, 2) << base;
    const Finished fetch =
        run_command(shell_command(run.errors.substr(run.errors.find("git -C"))), std::chrono::minutes(1));
    EXPECT_EQ(clone.gate({"--base", base}).status, 0) << run.errors << fetch.errors;
  }
}

TEST(Base, SaysThatThereIsNoSuchRemote) {
  const Tree tree;
  tree.commit();
  const auto errors = [&](const std::string& base) { return tree.gate({"--base", base}).errors; };
  EXPECT_THAT(errors("origin/master"), AllOf(HasSubstr("no remote `origin`"), Not(HasSubstr("fetch"))));
  EXPECT_THAT(errors("v1"), AllOf(HasSubstr("no remote"), Not(HasSubstr("fetch"))));
  tree.git({"remote", "add", "upstream", tree.outside("other").string()});
  EXPECT_THAT(errors("origin/master"),
              AllOf(HasSubstr("no remote `origin`, only upstream"), Not(HasSubstr("fetch origin"))));
  EXPECT_THAT(errors("v1"), HasSubstr("fetch upstream v1:v1"));
}

TEST(Base, WarnsOfACopyThatStayedAndIsNotRunWhole) {
  const Tree tree({{hlsl, "float", "float"}});
  tree.commit();
  tree.edit({{hlsl, "k.x * x", "x * k.x"}, {metal, "k.x * x", "x * k.x"}});
  const auto warning = [](const std::string& file) {
    return Contains(StartsWith("4 warning " + file + ":0 this may be stale"));
  };
  EXPECT_THAT(tree.gate({"--base", "main"}).findings, AllOf(warning(metal_header), Not(warning(metal))));
}

TEST(Base, WarnsOfDxbcThatStayedWhenItsSourceChanged) {
  const Tree tree({{hlsl, "float", "float"}});
  tree.commit();
  const auto warning = Contains(AllOf(StartsWith("4 warning "), HasSubstr("DX11/ShaderHeader")));
  tree.edit({{hlsl, "return", "// A comment.\nreturn"}});
  EXPECT_THAT(tree.gate({"--base", "main"}).findings, Not(warning));
  tree.edit({{hlsl, "k.x * x", "x * k.x"}});
  EXPECT_THAT(tree.gate({"--base", "main"}).findings, warning);
}

TEST(BuiltCode, GetsAWarningWhenOlderThanItsSources) {
  const Tree tree;
  const std::filesystem::path library = tree.outside("library");
  tree.edit({{"../library", "", "old"}});
  GateOptions options{.checkout = tree.path()};
  options.built = {{"library", library, [](const Model& model) { return open_reference(model); }}};
  const auto warnings = [&] {
    return std::ranges::count(run_gate(options).cubic().findings, Finding::Level::warning, &Finding::level);
  };
  EXPECT_EQ(warnings(), 0);
  last_write_time(tree.path() / curves_h, last_write_time(library) + std::chrono::seconds(5));
  EXPECT_EQ(warnings(), 1);
}

TEST(Base, NeedsARepository) {
  const GateRun run = Tree().gate({"--base", "main"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.errors, HasSubstr("--base needs a git checkout"));
}

TEST(Gate, NeverWritesIntoTheCheckout) {
  const Tree tree;
  tree.add_gpu_particles();
  tree.commit();
  const auto times = [&] {
    std::map<std::filesystem::path, std::filesystem::file_time_type> by_path;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(tree.path()))
      by_path[entry] = entry.last_write_time();
    return by_path;
  };
  const auto before = times();
  EXPECT_EQ(tree.gate({"--base", "HEAD"}).status, 0);
  EXPECT_TRUE(times() == before);
}

}  // namespace
}  // namespace easecheck::test
