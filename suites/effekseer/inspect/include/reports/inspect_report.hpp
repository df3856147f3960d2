// What `inspect` adds to the terminal, JSON and HTML reports.
#pragma once

#include <string>

#include "suites/survey.hpp"
#include "vectors/json_fwd.hpp"

namespace easecheck {

/// A file's heading, a line for each parameter with its remarks, and the findings.
std::string inspection_text(const inspect::Inspection& inspection, const Model& model);

/// The counts by site, and what an upgrade changes.
std::string totals_text(const inspect::Totals& totals, const inspect::Options& options);

/// The file's items of `parameters`, each after a comma.
std::string inspection_json(const inspect::Inspection& inspection, const Model& model);

/// The same for `keyed`.
std::string keyed_json(const inspect::Inspection& inspection, const Model& model);

/// A section with a plot of each parameter. Unless `unfolded`, only its heading shows until it is clicked.
std::string inspection_html(const inspect::Inspection& inspection, const Model& model, bool unfolded);

/// What comes before the sections of the files.
std::string totals_html(const inspect::Totals& totals, const inspect::Options& options);

/// The members `sites`, `keyed_sites` and, if one was asked for, `upgrade`.
Json totals_json(const inspect::Totals& totals, const inspect::Options& options);

}  // namespace easecheck
