#include <fmt/core.h>

#include <list>

#include "checking.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "reports/text.hpp"
#include "reports/writers.hpp"
#include "suites/waivers.hpp"

namespace easecheck {
namespace {

struct ReportFile {
  /// An appendix goes before the last `ending` of the text.
  ReportFile(const std::string& path, std::function<std::string(const Report&)> make,
             const Appendix* more = nullptr, std::string_view end = {})
      : file(path), text(std::move(make)), appendix(more), ending(end) {}

  void write(const Report& report) {
    const std::string whole = text(report);
    const std::size_t split = whole.rfind(ending);
    file.write(std::string_view(whole).substr(0, split));
    if (appendix != nullptr) appendix->copy_to(file);
    file.write(std::string_view(whole).substr(split));
    file.commit();
  }

  AtomicFile file;
  std::function<std::string(const Report&)> text;
  const Appendix* appendix;
  std::string_view ending;
};

std::string json_text(const Report& report) { return to_text(json_report(report), 2) + '\n'; }

void check_with_waivers(Report& report, const CheckArguments& arguments,
                        const std::function<void(Report&)>& check) {
  if (arguments.waiver_file() == nullptr) return check(report);
  WaiverFile file = *arguments.waiver_file();
  check(report);
  const RunOptions options = arguments.run_options();
  if (!arguments.write_waivers.empty()) {
    const bool accepted = accept_report(file, report, options);
    if (accepted) write_waivers(file);
    complain(accepted
                 ? fmt::format("wrote {} to {}", counted(file.waivers.size(), "waiver"), file.path.string())
                 : file.path.string() + " was not written, since not all was checked");
  }
  apply_waivers(report, file);
  review_waivers(report, file, options, all_check_names);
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
  const auto page = [&](const Report& report) { return appendices.with_relative_paths(html_report(report)); };
  if (!arguments.html.empty()) files.emplace_back(arguments.html, page, &appendices.html, "</body>");
  Report report{command};
  try {
    check_with_waivers(report, arguments, check);
  } catch (const std::exception& error) {
    report.error = error.what();
  }
  for (ReportFile& each : files) each.write(report);
  if (!report.targets.empty()) print(text(report, wants_colour(stdout)));
  for (const TargetResult& target : report.targets) {
    for (const std::string& gap : gaps_of(target, report)) complain(gap);
  }
  if (!report.error.empty()) complain(report.error);
  return static_cast<int>(report.verdict());
}

}  // namespace easecheck
