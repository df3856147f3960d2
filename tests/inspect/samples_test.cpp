// Other people's effects, which the project may not hold. They are read from a folder beside it.
#include <cstdlib>
#include <filesystem>
#include <map>

#include "inspection.hpp"
#include "platform/files.hpp"

namespace easecheck::test {
namespace {

class Samples : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::is_directory(folder_)) GTEST_SKIP() << "no sample effects in " << folder_;
  }

  Inspected inspect(const std::string& name) const { return Inspected({(folder_ / name).string()}); }
  std::string bytes_of(const std::string& name) const { return read_file(folder_ / name); }

 private:
  std::filesystem::path folder_ = source_path("../shared/effects");
};

TEST_F(Samples, HaveTheSitesThatTheEditorReports) {
  const std::map<std::string, std::string> sites{
      {"Simple_Ribbon_Sword.efkefc", R"({"ribbon_color":1,"rotation":1,"scale":1})"},
      {"Simple_Ring_Shape1.efkefc",
       R"({"fade_in":8,"fade_out":8,"ring_inner":5,"ring_outer":5,"scale":2,"scale_single":3})"},
      {"Simple_SpawnMethod1.efkefc", R"({"fade_in":1,"fade_out":1,"location":1,"scale_single":1})"},
      {"Simple_Track1.efkefc", R"({"track_center_middle_color":4})"},
      {"Light.efkefc",
       R"({"fade_in":8,"fade_out":10,"location":1,"ring_inner":2,"ring_outer":2,"scale":4,"scale_single":7})"},
      {"GpuParticles_sprite_directional.efkefc", R"({"gpu_color":1,"gpu_scale":1})"},
      {"GpuParticles_emit_line.efkefc", R"({"fade_out":1,"sprite_color":1})"},
      {"Laser01.efkefc", R"({"scale":1,"sprite_color":4})"},
      {"TriggerLaser.efkefc", R"({"location":1,"scale":1,"scale_single":1,"sprite_color":4})"},
      {"fire.efkproj", R"({"fade_in":1,"fade_out":5,"scale_single":1,"sprite_color":1})"},
      {"Background.efkproj", R"({"fade_in":5,"fade_out":6,"ring_center_ratio":1,"ring_inner":1})"},
      {"Made_AllTypes.efkefc", R"({"location":8,"rotation":8,"scale":4,"scale_single":4})"}};
  for (const auto& [name, counts] : sites) {
    const Inspected run = inspect(name);
    EXPECT_EQ(run.at("/sites"), counts) << name;
    EXPECT_EQ(run.status, name == "Light.efkefc" ? 1 : 0) << run.output;
  }
}

TEST_F(Samples, IncludeOneWhoseSecondBinaryIsDamaged) {
  const auto findings = inspect("Light.efkefc").each("/failures", "message");
  EXPECT_EQ(findings.size(), 7);
  for (const char* words : {"the fallback binary (version 1500)", "scale_single", "12 bytes instead of 28"}) {
    EXPECT_THAT(findings, testing::Each(testing::HasSubstr(words)));
  }
}

TEST_F(Samples, AreReadBareByARealRuntime) {
  const char* library = std::getenv("EASECHECK_RUNTIME_1_80");
  if (library == nullptr) GTEST_SKIP() << "EASECHECK_RUNTIME_1_80 names no built Effekseer library";
  const std::vector<std::string> runtime{"--with", std::string("runtime:") + library};
  const std::string file = bytes_of("Made_AllTypes.efkefc");
  const std::string binary = file.substr(file.find("SKFE"));
  const Inspected whole = inspect_bytes(binary, runtime);
  EXPECT_EQ(whole.status, 0) << whole.output << whole.errors;
  EXPECT_EQ(whole.at("/sites"), inspect("Made_AllTypes.efkefc").at("/sites"));
  EXPECT_THAT(inspect_bytes(binary.substr(0, binary.size() - 1), runtime).errors,
              testing::HasSubstr("cut short"));
}

}  // namespace

}  // namespace easecheck::test
