#include "reports/diff_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/markup.hpp"
#include "reports/text.hpp"

namespace easecheck {
namespace {

using diff::Difference;
using diff::EffectDiff;
using html::add;

constexpr std::size_t files_named = 3;
constexpr std::size_t differences_in_brief = 2;
constexpr std::size_t differences_kept = 20;

std::string size_text(const Difference& difference) {
  if (difference.unit == "setting" || difference.quantity == diff::instance_count ||
      !std::isfinite(difference.size) || difference.size == 0)
    return fmt::format("{} before, {} now", difference.values.before, difference.values.after);
  return fmt::format("{:.3g}{}{}", difference.size, difference.unit.empty() ? "" : " ", difference.unit);
}

std::string difference_text(const Difference& difference) {
  return fmt::format("{}, {}: from frame {:g}; most at frame {:g}: {}", difference.node.label(),
                     difference.quantity, difference.first_frame, difference.frame, size_text(difference));
}

std::string headline(const EffectDiff& effect) {
  return effect.trouble.empty() ? difference_text(effect.differences.front()) : effect.trouble;
}

/// One line for all the parameters that have the same cause.
std::vector<std::string> cause_lines(const EffectDiff& effect) {
  std::vector<std::string> lines;
  for (auto cause = effect.causes.begin(); cause != effect.causes.end(); ++cause) {
    const auto is_alike = [&](const diff::Cause& other) { return other.text == cause->text; };
    if (std::any_of(effect.causes.begin(), cause, is_alike)) continue;
    const auto others = std::count_if(cause + 1, effect.causes.end(), is_alike);
    lines.push_back(fmt::format("{}, {}{}: {}", cause->node.label(), cause->site,
                                others == 0 ? "" : " and " + counted(others, "other parameter"),
                                cause->text));
  }
  return lines;
}

}  // namespace

void DiffSummary::add(EffectDiff effect) {
  const auto name = [&](Files& files, const std::string& detail = "") {
    if (++files.count <= files_named) files.first.push_back(effect.file + detail);
  };
  if (!effect.missing.empty()) {
    name(noted_["a model, curve or material was not found, so both sides played without it"],
         " (" + effect.missing.front() + ")");
  }
  for (const std::string& note : effect.notes) name(noted_[note]);
  if (effect.outcome == EffectDiff::Outcome::not_played) {
    ++counts_.not_judged;
    return name(not_played_[effect.trouble]);
  }
  counts_ += {.cases = 1, .values = effect.values};
  if (effect.outcome == EffectDiff::Outcome::same) return;
  ++counts_.failed;
  if (effect.causes.empty() && !effect.differences.empty())
    name(noted_["no cause was found among the parameters that easecheck models"]);
  effect.differences.resize(std::min(effect.differences.size(), differences_kept));
  effect.differences.shrink_to_fit();
  differing_.push_back(std::move(effect));
}

void DiffSummary::finish(Report& report, TargetResult target) {
  std::ranges::stable_sort(differing_, std::greater(), &EffectDiff::weight);
  CheckResult& check = target.checks.emplace_back(CheckResult{.name = "diff.effects", .counts = counts_});
  for (const EffectDiff& effect : differing_)
    check.failures.push_back({headline(effect), Place{effect.file}});
  if (!differing_.empty()) check.deviation = INFINITY;
  std::string summary = fmt::format("{} of {} {} differently", counts_.failed,
                                    counted(counts_.cases, "effect"), counts_.failed == 1 ? "plays" : "play");
  if (counts_.not_judged > 0) {
    check.not_judged = counted(counts_.not_judged, "effect") + " could not be played";
    summary += fmt::format(", and {} more could not be played", counts_.not_judged);
  }
  report.details["summary"] = summary;
  report.targets.push_back(std::move(target));
}

std::vector<std::string> DiffSummary::remarks(const Report& report) const {
  std::vector<std::string> lines = report.targets.front().notes;
  for (const auto* groups : {&not_played_, &noted_}) {
    for (const auto& [words, files] : *groups) {
      const std::size_t others = files.count - files.first.size();
      lines.push_back(fmt::format("{}{}: {}{}", groups == &noted_ ? "" : "not played: ", words,
                                  fmt::join(files.first, ", "),
                                  others == 0 ? "" : fmt::format(" and {} more", others)));
    }
  }
  return lines;
}

std::string DiffSummary::text(const Report& report, bool colour) const {
  const std::string summary = report.details.at("summary").get<std::string>();
  std::string text = differing_.empty() ? "" : summary + ". The largest change comes first.\n\n";
  for (const EffectDiff& effect : differing_) {
    text += one_line(effect.file);
    if (!effect.trouble.empty()) text += one_line("  " + effect.trouble);
    for (std::size_t i = 0; i < std::min(effect.differences.size(), differences_in_brief); ++i)
      text += one_line("  " + difference_text(effect.differences[i]));
    if (const std::size_t all = effect.differences.size(); all > differences_in_brief) {
      text += fmt::format("  and {}{}, which --html and --json list\n",
                          all == differences_kept ? "at least " : "",
                          counted(all - differences_in_brief, "smaller difference"));
    }
    for (const std::string& cause : cause_lines(effect)) text += one_line("  cause  " + cause);
  }
  const std::vector<std::string> lines = remarks(report);
  if (!text.empty() && !lines.empty()) text += '\n';
  for (const std::string& line : lines) text += one_line(line);
  constexpr std::string_view words[] = {"SAME", "DIFFERS", "ERROR"};
  const Verdict verdict = report.verdict();
  std::string word(words[static_cast<int>(verdict)]);
  if (colour) word = fmt::format("\x1b[{}m{}\x1b[0m", verdict == Verdict::pass ? 32 : 31, word);
  return fmt::format("{}{}{}: {}\n", text, text.empty() ? "" : "\n", word, summary);
}

std::string DiffSummary::json() const {
  std::string items;
  for (const EffectDiff& effect : differing_) items += diff_json(effect);
  return items;
}

std::string DiffSummary::html(const Report& report) const {
  pugi::xml_document fragment;
  html::add(fragment, "p", {}, report.targets.front().target);
  if (!differing_.empty()) {
    const html::Node body = html::add_table(
        fragment, {}, {"Effect", "First frame", "Largest difference", "Its quantity", "Its node", "Cause"});
    for (const EffectDiff& effect : differing_) {
      const html::Node row = html::add(body, "tr");
      html::add_file_link(html::add(row, "td"), effect.file);
      if (!effect.trouble.empty()) {
        html::add(row, "td", {{"colspan", "5"}, {"class", "fail"}}, effect.trouble);
        continue;
      }
      const Difference& worst = effect.differences.front();
      const std::string cause = effect.causes.empty() ? "" : effect.causes.front().text;
      const double first = std::ranges::min(effect.differences, {}, &Difference::first_frame).first_frame;
      for (const std::string& cell :
           {fmt::format("{:g}", first), size_text(worst), worst.quantity,
            worst.node.path + ' ' + worst.node.name, cause.substr(0, cause.find(':'))})
        html::add(row, "td", {}, cell);
    }
  }
  const html::Node list = html::add(fragment, "ul");
  for (const std::string& line : remarks(report)) html::add(list, "li", {}, line);
  if (!differing_.empty()) {
    html::add(fragment, "h2", {}, "Old over new");
    html::add(fragment, "p", {},
              "Each plot follows the place in a node's drawing order at which the difference is largest. "
              "Where an instance ends, the next one takes its place.");
  }
  return html::markup_of(fragment);
}

std::string diff_json(const EffectDiff& effect) {
  constexpr std::string_view outcomes[] = {"same", "differs", "not played"};
  constexpr std::string_view sides[] = {"old", "new", "both", "neither"};
  Json item = {{"file", effect.file},
               {"outcome", outcomes[static_cast<int>(effect.outcome)]},
               {"frames", effect.frames}};
  if (!effect.trouble.empty()) item["reason"] = effect.trouble;
  for (const Difference& each : effect.differences) {
    item["differences"].push_back({{"node", each.node.path},
                                   {"node_name", each.node.name},
                                   {"quantity", each.quantity},
                                   {"first_frame", each.first_frame},
                                   {"size", number_json(each.size)},
                                   {"unit", each.unit},
                                   {"frame", each.frame},
                                   {"old", number_json(each.values.before)},
                                   {"new", number_json(each.values.after)}});
  }
  for (const diff::Cause& cause : effect.causes) {
    Json entry = {{"node", cause.node.path},
                  {"site", cause.site},
                  {"right", sides[static_cast<int>(cause.right)]},
                  {"text", cause.text}};
    if (!cause.defect.empty()) entry["defect"] = cause.defect;
    item["causes"].push_back(std::move(entry));
  }
  if (!effect.missing.empty()) item["missing"] = effect.missing;
  if (!effect.notes.empty()) item["notes"] = effect.notes;
  return ",\n    " + to_text(item);
}

std::string diff_html(const EffectDiff& effect, std::vector<Plot> plots) {
  pugi::xml_document fragment;
  const html::Node section = add(fragment, "details", {{"id", html::section_id(effect.file)}});
  add(section, "summary", {}, effect.file);
  if (!effect.trouble.empty()) add(section, "p", {{"class", "fail"}}, effect.trouble);
  for (const std::string& cause : cause_lines(effect)) add(section, "p", {{"class", "waived"}}, cause);
  const html::Node charts = add(section, "div", {{"class", "charts"}});
  for (std::size_t i = 0; i < std::min(effect.differences.size(), differences_kept); ++i) {
    const std::string words = difference_text(effect.differences[i]);
    if (i >= plots.size()) {
      add(section, "p", {}, words);
      continue;
    }
    plots[i].title = words;
    html::add_chart(charts, plots[i]);
  }
  return html::markup_of(fragment);
}

}  // namespace easecheck
