// An inspection as people read it. The terminal and the page use the same words.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "reference/effekseer/easing_type.hpp"
#include "reports/inspect_report.hpp"
#include "reports/keyed_text.hpp"
#include "reports/markup.hpp"
#include "reports/text.hpp"
#include "suites/inspect.hpp"
#include "suites/result.hpp"

namespace easecheck {
namespace {

using effekseer::Layout;
using effekseer::Parameter;

constexpr std::string_view unexamined_heading =
    "Only easing and keys were compared. These effects may also change in what was not examined:";

/// "a" for one item and "(a, b)" for more.
std::string tuple_text(int count, const auto& item_text) {
  std::string text = item_text(0);
  for (int i = 1; i < count; ++i) text += ", " + item_text(i);
  return count == 1 ? text : '(' + text + ')';
}

std::string range_text(const effekseer::Range<double>& range, int n, effekseer::References equations = {}) {
  std::string text = tuple_text(n, [&](int i) {
    const auto min = static_cast<float>(range.min[i]);
    const auto max = static_cast<float>(range.max[i]);
    return min == max ? fmt::format("{}", min) : fmt::format("{}..{}", min, max);
  });
  if (equations.min >= 0) text += fmt::format(" [min by equation {}]", equations.min);
  if (equations.max >= 0) text += fmt::format(" [max by equation {}]", equations.max);
  return text;
}

/// Such as "speeds 30/-30" or "EaseOutBack".
std::string curve_text(const Parameter& value, const Model& model) {
  const auto name = [&](std::int32_t type) {
    return type == effekseer::speed_type ? fmt::format("speeds {}/{}", value.start_speed, value.end_speed)
                                         : effekseer::type_name(type, model);
  };
  if (!value.individual_enabled) return name(value.type);
  const int n = components(value.site->runtime.layout);
  return fmt::format("{}, individual {}", name(value.type),
                     tuple_text(n, [&](int i) { return name(value.individual_types[i]); }));
}

/// Such as "(0, 1..2, 0) -> (5, 5, 5)".
std::string values_text(const Parameter& value) {
  const Layout layout = value.site->runtime.layout;
  const int n = components(layout);
  if (layout == Layout::fade) return fmt::format("frames {}", static_cast<float>(value.frames));
  const auto end_text = [&](const auto& range, auto equations, const auto& single, std::int32_t space) {
    const std::string prefix = layout == Layout::gpu_scale ? range_text(single, 1) + " x "
                               : n == 4 ? (space == effekseer::hsva_space ? "HSVA" : "RGBA")
                                        : "";
    return prefix + range_text(range, n, equations);
  };
  std::string text = end_text(value.start, value.start_eq, value.start_single, value.start_color_space);
  if (value.middle_enabled) text += " -> " + range_text(value.middle, n, value.middle_eq);
  text += " -> " + end_text(value.end, value.end_eq, value.end_single, value.end_color_space);
  if (layout == Layout::axis_float) text += " about " + range_text(value.axis, 3);
  if (value.random_group_enabled) {
    text += ", random groups " + tuple_text(n, [&](int i) { return std::to_string(value.random_groups[i]); });
  }
  return text;
}

/// What the list says of a parameter of either sort.
struct Listing {
  const inspect::Node* node;
  std::string_view site;
  std::string kind;
  std::string values;
  const std::vector<inspect::Remark>* remarks;
  std::function<Plot()> plot;  ///< Null if it is damaged.
};

/// A parent comes before its children, and "2.9" before "2.10".
bool comes_before(const Listing& one, const Listing& other) {
  const auto numbers = [](const std::string& path) {
    std::vector<int> list(1);
    for (const char letter : path)
      letter == '.' ? list.emplace_back() : list.back() = 10 * list.back() + letter - '0';
    return list;
  };
  return numbers(one.node->path) < numbers(other.node->path);
}

/// Node by node, and in each the easing first.
std::vector<Listing> listings_of(const inspect::Inspection& inspection, const Model& model) {
  std::vector<Listing> listings;
  const auto list = [&](const auto& parameter, std::string_view site, std::string kind, std::string values) {
    listings.push_back({&parameter.node, site, std::move(kind), std::move(values), &parameter.remarks});
    if (parameter.damage.empty()) listings.back().plot = [&] { return plot_of(parameter, model); };
  };
  for (const inspect::InspectedParameter& each : inspection.parameters)
    list(each, each.value.site->name, curve_text(each.value, model), values_text(each.value));
  for (const inspect::InspectedKeys& each : inspection.keyed)
    list(each, each.site->name, keyed_kind_text(each), keyed_values_text(each));
  std::inplace_merge(listings.begin(), listings.begin() + std::ssize(inspection.parameters), listings.end(),
                     comes_before);
  return listings;
}

/// Such as "3 easing parameters in 2 files: location 1, scale 2".
std::string counts_text(const auto& by_site, std::string_view noun, std::size_t files) {
  std::size_t parameters = 0;
  std::string sites;
  for (const auto& [site, count] : by_site) {
    sites += fmt::format("{} {} {}", parameters == 0 ? ":" : ",", site, count);
    parameters += count;
  }
  return fmt::format("{} in {}{}\n", counted(parameters, noun), counted(files, "file"), sites);
}

/// The path, the versions and the number of parameters.
std::string file_heading(const inspect::Inspection& inspection) {
  using Source = inspect::Inspection::Source;
  std::string text = inspection.path + ':';
  if (!inspection.tool_version.empty()) text += fmt::format(" editor {},", inspection.tool_version);
  for (const int version : inspection.binary_versions) text += fmt::format(" binary {},", version);
  if (inspection.source == Source::none) return text + " not read";
  return fmt::format(
      "{} {}{}{}", text, counted(inspection.parameters.size(), "easing parameter"),
      inspection.keyed.empty() ? "" : " and " + counted(inspection.keyed.size(), "keyed parameter"),
      inspection.source == Source::runtime ? " as the runtime loads them" : "");
}

/// The id of its defect, or "note", and its words.
std::string remark_text(const inspect::Remark& remark) {
  return fmt::format("{}: {}", remark.defect != nullptr ? remark.defect->id : "note", remark.text);
}

/// Such as "From 1.70 to 1.80, 2 parameters play differently".
std::string upgrade_heading(const inspect::Options& options, std::size_t changes) {
  return fmt::format(
      "From {} to {}, {} {} differently", release_name(options.upgrade_from.value_or(options.model.release)),
      release_name(options.model.release), counted(changes, "parameter"), changes == 1 ? "plays" : "play");
}

using html::add;

/// One cause often marks every block of a file, so all but the first are folded.
void add_findings(html::Node section, const std::vector<std::string>& findings) {
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (i == 1) {
      section = add(section, "details");
      add(section, "summary", {}, counted(findings.size() - 1, "other fault"));
    }
    add(section, "p", {{"class", "fail"}}, findings[i]);
  }
}

void add_parameter(html::Node charts, const Listing& parameter) {
  const html::Node card = add(charts, "div");
  if (parameter.plot) {
    html::add_chart(card, parameter.plot());
  } else {
    add(card, "p", {{"class", "fail"}}, label_of(*parameter.node, parameter.site));
  }
  add(card, "p", {}, parameter.kind + ", " + parameter.values);
  for (const inspect::Remark& remark : *parameter.remarks) {
    add(card, "p", {{"class", "waived"}}, remark_text(remark));
  }
}

}  // namespace

std::string inspection_text(const inspect::Inspection& inspection, const Model& model) {
  if (!inspection.error.empty()) return {};
  std::string text = one_line(file_heading(inspection));
  for (const std::string& note : inspection.notes) text += one_line("  " + note);
  if (!inspection.not_judged.empty()) text += one_line("  not judged: " + inspection.not_judged);
  std::string_view path;
  for (const auto& [node, site, kind, values, remarks, plot] : listings_of(inspection, model)) {
    if (std::exchange(path, node->path) != node->path)
      text += one_line(fmt::format("  node {}{}", node->path, node->has_name() ? " " + node->name : ""));
    text += one_line(fmt::format("    {:<17} {:<16} {}", site, kind, values));
    for (const inspect::Remark& remark : *remarks) text += one_line("      " + remark_text(remark));
  }
  for (const inspect::FileCheck& check : inspection.checks) {
    for (const std::string& finding : check.findings) text += one_line("  FAIL " + finding);
  }
  return text + '\n';
}

std::string totals_text(const inspect::Totals& totals, const inspect::Options& options) {
  std::string text;
  if (options.upgrade_from) {
    text += upgrade_heading(options, totals.changes.size()) + '\n';
    for (const auto& [file, node, site, change] : totals.changes) {
      text += one_line(fmt::format("  {:>9.4g}  {}: {}: {}", change.difference, file, label_of(node, site),
                                   change.condition));
    }
    if (!totals.unexamined.empty()) text += fmt::format("\n{}\n", unexamined_heading);
    for (const auto& [file, features] : totals.unexamined)
      text += one_line(fmt::format("  {}: {}", file, fmt::join(features, ", ")));
    text += '\n';
  }
  text += counts_text(totals.by_site, "easing parameter", totals.files);
  if (!totals.keyed_by_site.empty())
    text += counts_text(totals.keyed_by_site, "keyed parameter", totals.files);
  return text + '\n';
}

std::string inspection_html(const inspect::Inspection& inspection, const Model& model, bool unfolded) {
  if (!inspection.error.empty()) return {};
  pugi::xml_document fragment;
  html::Node section = add(fragment, "details", {{"id", html::section_id(inspection.path)}});
  if (unfolded) section.append_attribute("open");
  html::Node summary = add(section, "summary", {}, file_heading(inspection));
  for (const std::string& note : inspection.notes) add(section, "p", {}, note);
  if (!inspection.not_judged.empty()) add(section, "p", {{"class", "error"}}, inspection.not_judged);
  for (const inspect::FileCheck& check : inspection.checks) {
    add_findings(section, check.findings);
    if (!check.findings.empty() && !summary.attribute("class")) summary.append_attribute("class") = "fail";
  }
  const html::Node charts = add(section, "div", {{"class", "charts"}});
  for (const Listing& parameter : listings_of(inspection, model)) add_parameter(charts, parameter);
  return html::markup_of(fragment);
}

std::string totals_html(const inspect::Totals& totals, const inspect::Options& options) {
  pugi::xml_document fragment;
  if (options.upgrade_from) add(fragment, "h2", {}, upgrade_heading(options, totals.changes.size()));
  if (!totals.changes.empty()) {
    const html::Node body = html::add_table(fragment, {}, {"Difference", "File", "Node", "Site", "When"});
    for (const auto& [file, node, site, change] : totals.changes) {
      const html::Node row = add(body, "tr");
      add(row, "td", {}, fmt::format("{:.4g}", change.difference));
      html::add_file_link(add(row, "td"), file);
      for (const std::string& cell : {node.path + ' ' + node.name, std::string(site), change.condition})
        add(row, "td", {}, cell);
    }
  }
  if (!totals.unexamined.empty()) {
    add(fragment, "p", {}, unexamined_heading);
    const html::Node list = add(fragment, "ul");
    for (const auto& [file, features] : totals.unexamined)
      add(list, "li", {}, fmt::format("{}: {}", file, fmt::join(features, ", ")));
  }
  add(fragment, "h2", {}, "Parameters");
  add(fragment, "p", {},
      "Each plot follows one instance, from its birth to the end of its longest life. A band shows where "
      "random values may put other instances.");
  return html::markup_of(fragment);
}

}  // namespace easecheck
