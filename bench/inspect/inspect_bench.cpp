// `inspect` on a set of projects and on ten copies of it. EASECHECK_EFFECTS names folders of real effects,
// with colons between them; without it, the set is 215 projects written here.
#include <cstdlib>
#include <sstream>

#include "../command.hpp"
#include "inspect/effect_builder.hpp"
#include "platform/files.hpp"
#include "suites/inspect.hpp"

namespace easecheck::bench {
namespace {

std::vector<std::string> real_projects(const char* list) {
  std::vector<std::string> folders;
  std::istringstream words(list);
  for (std::string folder; std::getline(words, folder, ':');) folders.push_back(folder);
  std::vector<std::string> projects;
  for (const inspect::EffectFile& file : inspect::find_effect_files(folders)) {
    if (!file.path.ends_with(".efk")) projects.push_back(read_file(file.path));
  }
  return projects;
}

/// Sixteen parameters, as the mean real project has.
std::string written_project() {
  using test::packed;
  using test::xml;
  const std::vector nodes(8, xml("RendererCommonValues", xml("FadeInType", "1") + xml("FadeOutType", "1")));
  const std::vector blocks(16, packed(1, 1.0F, 0.0F, 0.0F, 1.0F));
  return test::efkefc(test::project_xml(nodes, "1.62e"), {test::efk(1610, blocks), test::efk(1500, blocks)});
}

/// The argument is the number of copies. GNU time measures the peak of memory.
void inspect_projects(benchmark::State& state, const std::string& report) {
  const char* folders = std::getenv("EASECHECK_EFFECTS");
  const auto projects = folders != nullptr ? real_projects(folders) : std::vector(215, written_project());
  const test::Scratch scratch;
  std::size_t files = 0;
  for (std::int64_t copy = 0; copy < state.range(0); ++copy) {
    for (const std::string& bytes : projects) scratch.write(std::to_string(++files) + ".efkefc", bytes);
  }
  Command command{
      {"time", "--quiet", "--format=%M", test::program_path().string(), "inspect", scratch.path().string()}};
  if (!report.empty()) command.arguments.insert(command.arguments.end(), {report, "/dev/null"});
  while (state.KeepRunning()) {
    const Finished run = run_command(command, std::chrono::minutes(10));
    if (run.status > 1) {
      state.SkipWithError(run.errors.c_str());
    } else {
      state.counters["peak_MiB"] = std::stod(run.errors) / 1024;
    }
  }
  state.counters["files"] = static_cast<double>(files);
  state.SetLabel(folders != nullptr ? "real projects" : "written projects");
}
BENCHMARK_CAPTURE(inspect_projects, terminal, "")->Arg(1)->Arg(10)->Apply(whole_process);
BENCHMARK_CAPTURE(inspect_projects, json, "--json")->Arg(1)->Arg(10)->Apply(whole_process);
BENCHMARK_CAPTURE(inspect_projects, html, "--html")->Arg(1)->Arg(10)->Apply(whole_process);

}  // namespace
}  // namespace easecheck::bench
