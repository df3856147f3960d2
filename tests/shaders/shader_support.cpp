#include "shader_support.hpp"

#include <cstdlib>

#include "adapters/shader_adapter.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "suites/run.hpp"

namespace easecheck::test {
namespace {

[[maybe_unused]] const int layer_set = setenv("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation", 1);

}  // namespace

Outcome check(const std::filesystem::path& file, const std::string& selection, const std::string& only) try {
  RunOptions options;
  if (!only.empty()) options.selection.patterns = {only};
  const TargetResult result = check_live(*open_shader(file, selection, {.timeout = Seconds(120)}), options);
  Outcome outcome;
  for (const std::string& note : result.notes) outcome.text += note + '\n';
  for (const CheckResult& each : result.checks) {
    if (each.status() == CheckResult::Status::passed) outcome.passed.insert(each.name);
    if (each.failures.empty()) continue;
    outcome.failed.insert(each.name);
    outcome.text += each.name + ": " + each.failures[0].message + '\n';
    EXPECT_FALSE(each.crashed) << each.failures[0].message;
  }
  for (const auto& [id, finding] : result.defects) {
    if (finding.state == DefectState::present) outcome.defects.insert(id);
  }
  return outcome;
} catch (const Error& error) {
  return {.text = error.what()};
}

Outcome check_text(const std::string& name, const std::string& text, const std::string& selection) {
  const Scratch scratch;
  return check(scratch.write(name, text), selection);
}

std::string source_text(const std::string& relative) { return read_file(source_path(relative)); }

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  const std::size_t at = text.find(old);
  EXPECT_NE(at, std::string::npos) << old;
  return at == std::string::npos ? text : text.replace(at, old.size(), with);
}

void run_tool(const std::vector<std::string>& arguments) {
  const Finished run = run_command({arguments}, Seconds(120));
  EXPECT_EQ(run.status, 0) << run.output << run.errors;
}

}  // namespace easecheck::test
