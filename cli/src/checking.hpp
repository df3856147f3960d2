// What the commands share: their options, and how a report ends.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/hosts.hpp"
#include "appendix.hpp"
#include "parser.hpp"
#include "suites/options.hpp"
#include "suites/result.hpp"
#include "suites/waivers.hpp"

namespace easecheck {

/// --release, --extend and --reference.
struct ModelArguments {
  std::string release;
  std::string extend;
  std::string reference;

  void declare(Parser& command);
  void declare_extend(Parser& command);
  void declare_reference(Parser& command,
                         const std::string& help = "The table that a port's named curves are held to");
  Model model() const;

  /// Null without the option.
  const Family* chosen_reference() const;
};

/// The options of every checking command.
struct CheckArguments : ModelArguments {
  std::vector<std::string> only;
  bool exact = false;
  bool strict = false;
  std::uint64_t seed = RunOptions().seed;
  std::uint64_t threads = 0;
  std::string shard;
  double timeout = AdapterSettings().timeout.count();
  std::string device;
  std::string json;
  std::string junit;
  std::string html;
  std::string waivers;
  std::string write_waivers;

  void declare(Parser& command);

  /// For a command whose verdict is about the whole: all but --only and --shard.
  void declare_without_selection(Parser& command);

  /// The report files and the waivers alone.
  void declare_reports(Parser& command, const OutputKind& kind_of_json = json_kind);

  void declare_report_files(Parser& command, const OutputKind& kind_of_json = json_kind);

  /// Also puts the limit on threads in force.
  RunOptions run_options() const;
  AdapterSettings adapter_settings(const Model& model) const;

  /// The options that a replay must repeat, each after a space.
  std::string replay_options() const;

  /// What `Report::acceptance` says for these targets.
  std::string acceptance(const std::vector<std::string>& targets) const;

  /// The file of --waivers or --write-waivers, read on first use. Null without either.
  const WaiverFile* waiver_file() const;

 private:
  mutable std::optional<WaiverFile> waiver_file_;
};

/// The nearest binary32 value, so that a time from a report names itself.
std::optional<float> read_time(const std::string& text);

/// Those of one live target, and those of the pipeline.
std::vector<std::string> all_check_names(const Model& model);

/// Writes a message to standard error.
void complain(std::string_view message);

/// Lets `check` fill a report, then writes its files, prints `text` of it and returns the exit status. If
/// `check` throws, the report is still written, with the verdict "error".
int report_on(const std::string& command, const CheckArguments& arguments,
              const std::function<void(Report&)>& check,
              const std::function<std::string(const Report&, bool colour)>& text,
              const Appendices& appendices = {});

}  // namespace easecheck
