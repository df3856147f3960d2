#include "hosts_support.hpp"

#include "platform/error.hpp"
#include "platform/files.hpp"

namespace easecheck::test {

Json ask(Adapter& adapter, const std::string& op, const std::string& in) {
  const Request requests[] = {{op, parse_json(in)}};
  const Reply reply = adapter.ask(requests).at(0);
  return reply.kind == Reply::Kind::broken ? Json{{"broken", reply.text}} : to_json(reply);
}

Json answered(const std::string& out) { return {{"out", parse_json(out)}}; }
Json unsupported() { return {{"unsupported", true}}; }

std::string notes_of(const Adapter& adapter) {
  std::string text;
  for (const std::string& note : adapter.hello().notes) text += note + '\n';
  return text;
}

std::string refusal(const std::function<void()>& open) {
  try {
    open();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

Verdict check(const std::string& target, const std::vector<std::string>& options) {
  const Scratch scratch;
  const auto file = scratch.path() / "report.json";
  std::vector<std::string> arguments{"run", target, "--json", file.string()};
  arguments.insert(arguments.end(), options.begin(), options.end());
  const Finished run = run_program(arguments);
  Verdict verdict{.status = run.status, .output = run.output + run.errors};
  if (run.status > 1) return verdict;

  const Json report = parse_json(read_file(file));
  for (const Json& failure : report.at("failures")) {
    const auto name = failure.at("check").get<std::string>();
    verdict.failed.insert(name);
    for (const std::string& curve : curves_among({name}))
      verdict.diagnoses[curve] = failure.value("diagnosis", "");
  }
  verdict.values_checked = report.at("values_checked");
  return verdict;
}

std::set<std::string> curves_among(const std::set<std::string>& checks) {
  const std::string prefix = "dotween.curve/";
  std::set<std::string> curves;
  for (const std::string& name : checks) {
    if (name.starts_with(prefix)) curves.insert(name.substr(prefix.size()));
  }
  return curves;
}

std::filesystem::path build_dotnet_project(const std::filesystem::path& project, const Scratch& scratch) {
  const auto out = scratch.path() / "out";
  const Finished build = run_command(
      {{"dotnet", "build", source_path(project).string(), "--disable-build-servers", "-p:RunAnalyzers=false",
        "--artifacts-path", scratch.path().string(), "--output", out.string()},
       {{"DOTNET_CLI_TELEMETRY_OPTOUT", "1"}}},
      std::chrono::minutes(10));
  if (build.status != 0) throw Error(build.output + build.errors);
  return out / project.filename().replace_extension(".dll");
}

void NeedsDotnet::SetUp() {
  if (!find_program("dotnet")) GTEST_SKIP() << "needs dotnet on the PATH; see docs/adapters.md";
}

}  // namespace easecheck::test
