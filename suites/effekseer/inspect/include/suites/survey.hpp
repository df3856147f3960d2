// What `inspect` gathers over all its files. It grows with the findings, not with the files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "suites/inspect.hpp"
#include "suites/ledger.hpp"

namespace easecheck::inspect {

struct UpgradeEntry {
  std::string file;
  Node node;
  std::string_view site;
  Change change;
};

struct Totals {
  std::size_t files = 0;  ///< Those whose easing was read.
  std::map<std::string_view, std::size_t> by_site;
  std::map<std::string, std::size_t> keyed_by_site;
  std::vector<UpgradeEntry> changes;  ///< Largest first.
  std::vector<std::pair<std::string, std::vector<std::string_view>>>
      unexamined;  ///< Files, and what of each.
};

class Survey {
 public:
  /// `adapter_name` is the target that opened the adapter of the options, if there is one.
  Survey(const Options& options, std::string adapter_name);

  /// Also runs the file's parameters through the adapter.
  void add(const Inspection& inspection);

  /// Adds one target for the files, one for the adapter, and one for each file that could not be read.
  Totals finish(Report& report);

 private:
  void add_findings(const Inspection& inspection);
  void ask_adapter(const Inspection& inspection);
  std::string why_nothing_was_checked(const Report& report) const;

  const Options& options_;
  std::string adapter_name_;
  Ledger files_;
  std::optional<Ledger> adapter_;
  std::vector<TargetResult> unreadable_;
  std::map<const Defect*, std::size_t> touched_;

  Totals totals_;
};

}  // namespace easecheck::inspect
