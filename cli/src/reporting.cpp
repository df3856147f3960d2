#include <fmt/core.h>

#include <list>

#include "checking.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "reports/html_report.hpp"
#include "reports/json_report.hpp"
#include "reports/junit_report.hpp"
#include "reports/text.hpp"
#include "suites/waivers.hpp"

namespace easecheck {
namespace {

struct ReportFile {
  /// An appendix goes before the last `ending` of the text.
  ReportFile(const std::string& path, std::string (*make)(const Report&), const Appendix* more = nullptr,
             std::string_view end = {})
      : file(path), text(make), appendix(more), ending(end) {}

  void write(const Report& report) {
    const std::string whole = text(report);
    const std::size_t split = whole.rfind(ending);
    file.write(std::string_view(whole).substr(0, split));
    if (appendix != nullptr) appendix->copy_to(file);
    file.write(std::string_view(whole).substr(split));
    file.commit();
  }

  AtomicFile file;
  std::string (*text)(const Report&);
  const Appendix* appendix;
  std::string_view ending;
};

std::string json_text(const Report& report) { return to_text(json_report(report), 2) + '\n'; }

void check_with_waivers(Report& report, const CheckArguments& arguments,
                        const std::function<void(Report&)>& check) {
  const bool writing = !arguments.write_waivers.empty();
  if (writing && !arguments.waivers.empty() && arguments.waivers != arguments.write_waivers) {
    throw Error(
        "--waivers and --write-waivers name different files; the second alone reads and rewrites one");
  }
  const std::string& path = writing ? arguments.write_waivers : arguments.waivers;
  if (path.empty()) return check(report);
  std::vector<Waiver> waivers;
  if (!writing || std::filesystem::exists(path)) waivers = read_waivers(path);
  check(report);

  // Only `run` meets every check, so only it can tell that a waiver is stale.
  const Selection selection = arguments.run_options().selection;
  const Reach reach = [&](const std::string& name) {
    return report.command == "run" && selection.includes(name);
  };
  if (writing && report.verdict() != Verdict::error) {
    waivers = waivers_for(report, reach, waivers);
    write_waivers(waivers, path);
    complain(fmt::format("wrote {} to {}", counted(waivers.size(), "waiver"), path));
  }
  apply_waivers(report, waivers);
  std::vector<CheckResult> stale = stale_waivers(report, reach, waivers);
  if (!stale.empty())
    report.targets.push_back({.target = path, .name = "waivers", .checks = std::move(stale)});
}

}  // namespace

void complain(std::string_view message) { fmt::print(stderr, "easecheck: {}\n", printable(message)); }

int report_on(const std::string& command, const CheckArguments& arguments,
              const std::function<void(Report&)>& check,
              const std::function<std::string(const Report&, bool colour)>& text,
              const Appendices& appendices) {
  // Opened first, so that a path that cannot be written is refused before the work is done.
  std::list<ReportFile> files;
  if (!arguments.json.empty()) files.emplace_back(arguments.json, json_text, &appendices.json, "\n}");
  if (!arguments.junit.empty()) files.emplace_back(arguments.junit, junit_report);
  if (!arguments.html.empty()) files.emplace_back(arguments.html, html_report, &appendices.html, "</body>");
  Report report{command};
  try {
    check_with_waivers(report, arguments, check);
  } catch (const std::exception& error) {
    report.error = error.what();
  }
  for (ReportFile& each : files) each.write(report);
  if (!report.targets.empty()) print(text(report, wants_colour(stdout)));
  for (const TargetResult& target : report.targets) {
    if (!target.error.empty()) complain(target.error);
  }
  if (!report.error.empty()) complain(report.error);
  return static_cast<int>(report.verdict());
}

}  // namespace easecheck
