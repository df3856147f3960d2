// Each file that users write, saved in each everyday way. Every path has a space and Japanese in it.
#include <gmock/gmock.h>

#include <regex>

#include "platform/files.hpp"
#include "robustness/shell.hpp"
#include "vectors/json.hpp"

namespace easecheck::test {
namespace {

struct Sample {
  std::string name;
  std::string source;   ///< Copied from the source tree as `input`.
  std::string file;     ///< What is saved again.
  std::string command;  ///< $PWD brings the folder's name into the path.

  friend std::ostream& operator<<(std::ostream& stream, const Sample& sample) {
    return stream << sample.name;
  }
};

const Sample samples[] = {
    {"recording", "tests/robustness/samples", "input/port.jsonl",
     R"(run "$PWD/input/port.jsonl" --only dotween.curve/OutQuad)"},
    {"waivers", "tests/robustness/samples", "input/waivers.json",
     R"(run input/port.jsonl --waivers "$PWD/input/waivers.json")"},
    {"extension", "tests/robustness/samples", "input/easecheck.curves",
     R"(run input/extended.jsonl --extend "$PWD/input/easecheck.curves")"},
    {"project", "tests/robustness/samples", "input/effect.efkproj", R"(inspect "$PWD/input/effect.efkproj")"},
    {"language_table", "tests/gate/without_gpu", "input/Dev/release/resources/languages/ja/Effekseer.csv",
     R"(gate "$PWD/input" --source-only)"},
    {"glsl", "examples/shaders", "input/curves.glsl", R"(run "$PWD/input/curves.glsl" --only '*/OutBack')"},
    {"hlsl", "tests/shaders/fixtures", "input/update.hlsl",
     R"(run "$PWD/input/update.hlsl" --only '*speed*')"},
    {"metal", "tests/shaders/fixtures", "input/curves.metal",
     R"(run "$PWD/input/curves.metal" --write-waivers gaps.json)"},
    {"wgsl", "tests/shaders/fixtures", "input/curves.wgsl",
     R"(run "$PWD/input/curves.wgsl" --write-waivers gaps.json)"},
    {"javascript", "examples/tween-runner", "input/runner.mjs",
     R"(run "$PWD/input/runner.mjs" --only dotween.steps)"}};

class Variants : public testing::TestWithParam<Sample> {
 protected:
  Variants() {
    std::filesystem::copy(source_path(GetParam().source), scratch_.path() / "input",
                          std::filesystem::copy_options::recursive);
  }

  /// What the report says, leaving out places, which blank lines move.
  Json result(const std::string& prelude = "") const {
    const Finished run = run_shell(scratch_, prelude + "easecheck " + GetParam().command + " --json report");
    EXPECT_EQ(run.status, 0) << run.output << run.errors;
    const Json report = parse_json(read_file(scratch_.path() / "report"));
    Json kept = {{"values", report["values_checked"]}, {"defects", report["defects"]}};
    for (const Json& target : report["targets"]) kept["checks"].push_back(target["checks"]);
    for (Json parameter : report.value("parameters", Json::array())) {
      parameter.erase("line");
      kept["parameters"].push_back(parameter);
    }
    return kept;
  }

  Scratch scratch_;
};

TEST_P(Variants, GiveTheResultOfTheCleanFile) {
  if (std::string_view(GetParam().command).starts_with("gate") && !find_program("dotnet"))
    GTEST_SKIP() << "needs dotnet on the PATH; see docs/adapters.md";
  const std::string clean =
      std::regex_replace(read_file(scratch_.path() / GetParam().file), std::regex("^\xef\xbb\xbf|\r"), "");
  const Json expected = result();
  const std::pair<const char*, std::string> variants[] = {
      {"a byte order mark", "\xef\xbb\xbf" + clean},
      {"CRLF", std::regex_replace(clean, std::regex("\n"), "\r\n")},
      {"CR", std::regex_replace(clean, std::regex("\n"), "\r")},
      {"CR and a last LF", std::regex_replace(clean, std::regex("\n"), "\r") + "\n"},
      {"blank lines", std::regex_replace(clean, std::regex(R"([^\\]\n)"), "$&\n")},
      {"no final newline", clean.substr(0, clean.find_last_not_of('\n') + 1)}};
  for (const auto& [name, content] : variants) {
    scratch_.write(GetParam().file, content);
    EXPECT_EQ(result(), expected) << name;
  }
  const std::string german =
      "localedef -i de_DE -f ISO-8859-1 ./de_DE && export LOCPATH=$PWD LC_ALL=de_DE && "
      "[ $(env printf %.1f 1) = 1,0 ] && ";
  EXPECT_EQ(result(german), expected) << "a decimal comma";
}

INSTANTIATE_TEST_SUITE_P(Saved, Variants, testing::ValuesIn(samples), testing::PrintToStringParamName());

TEST(LineEnds, EachCountsOnceWhereverTheFileIsCutIntoBlocks) {
  const Scratch scratch;
  std::string text;
  for (int i = 0; i < 70'000; ++i) text += "a\r\nb\rc\n";  // Seven bytes, so a block ends after each of them.
  std::size_t lines = 0;
  read_lines(scratch.write("lines", text), 10, [&](std::string_view line, std::size_t number) {
    lines += line == std::string(1, "abc"[(number - 1) % 3]) ? 1 : 0;
  });
  EXPECT_EQ(lines, 210'000);
}

}  // namespace
}  // namespace easecheck::test
