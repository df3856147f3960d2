// A sweep's result as JSON, and the joining of shards.
#include <fmt/format.h>

#include "findings.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "reference/curve_readings.hpp"
#include "suites/run.hpp"
#include "suites/sweep.hpp"
#include "vectors/field.hpp"

namespace easecheck {
namespace {

Json ranges_json(const TimeRanges& ranges) {
  Json list = Json::array();
  for (const auto& [first, last, count] : ranges.list())
    list.push_back({{"from", time_at(first)}, {"to", time_at(last)}, {"values", count}});
  return list;
}

Json finding_json(const Failure& failure) {
  Json entry = {{"message", failure.message}};
  if (const auto& witness = failure.witness) {
    entry.update(to_json(witness->request));
    entry.update(
        Json{{"expected", witness->expected}, {"actual", witness->actual}, {"allowed", witness->allowed}});
  }
  return entry;
}

Json answers_json(const Answers& answers) {
  Json wrong = Json::array();
  for (const auto& [key, answer] : answers.wrong) {
    wrong.push_back({{"key", keys_text({key})},
                     {"reply", answer.reply},
                     {"rounding", answer.rounding},
                     {"deviation", number_json(answer.deviation)}});
  }
  return {{"seed", answers.seed}, {"right", keys_text(answers.right)}, {"wrong", std::move(wrong)}};
}

Answers answers_from(const Field& field) {
  if (!field["seed"].json().is_number_unsigned()) field["seed"].expected("a whole number from 0");
  Answers answers{field["seed"].json().get<std::uint64_t>(), keys_from(field["right"])};
  for (const Field& each : field["wrong"].items()) {
    answers.wrong[key_from(each["key"].text(), each["key"])] = {each["reply"].json(), each["rounding"].json(),
                                                                each["deviation"].number()};
  }
  return answers;
}

Json curve_json(const CheckResult& check, const Tally& tally, std::uint64_t planned) {
  Json entry = {{"check", check.name},
                {"values_checked", tally.checked},
                {"values_failed", tally.failing.count()},
                {"unspecified", tally.unspecified},
                {"failing", ranges_json(tally.failing)}};
  if (const auto& worst = tally.worst)
    entry["worst"] = {{"error", number_json(worst->error)},
                      {"t", time_at(worst->time)},
                      {"value", number_json(worst->value)}};
  if (check.counts.unsupported > 0) entry["unsupported"] = true;
  if (tally.checked + tally.unspecified < planned && !tally.covered.list().empty())
    entry["covered"] = ranges_json(tally.covered);
  if (!check.skipped.empty()) entry["skipped"] = check.skipped;
  if (!check.not_judged.empty()) entry["not_judged"] = check.not_judged;
  if (check.required) entry["required"] = true;
  if (check.failures.empty()) return entry;
  entry.update(Json{{"deviation", number_json(check.deviation)},
                    {"crashed", check.crashed},
                    {"diagnosis", check.diagnosis},
                    {"difference", check.difference},
                    {"answers", answers_json(check.answers)}});
  for (const Failure& failure : check.failures) entry["failures"].push_back(finding_json(failure));
  return entry;
}

std::uint32_t time_from(const Field& field) {
  if (!(field.number() >= 0 && field.number() <= 1)) field.expected("a time from 0 to 1");
  return bits_of(static_cast<float>(std::abs(field.number())));
}

std::uint64_t count_from(const Field& field) { return static_cast<std::uint64_t>(field.integer(0)); }

Tally tally_from(const Field& entry) {
  Tally tally{count_from(entry["values_checked"]), count_from(entry["unspecified"])};
  for (const Field& range : entry["failing"].items())
    tally.failing.append({time_from(range["from"]), time_from(range["to"]), count_from(range["values"])});
  if (const auto worst = entry.find("worst"))
    tally.worst = {time_from((*worst)["t"]), (*worst)["value"].number(), (*worst)["error"].number()};
  return tally;
}

CheckResult check_from(const Field& entry) {
  CheckResult check{.name = entry["check"].text()};
  check.counts.unsupported = entry.boolean_or("unsupported", false) ? 1 : 0;
  if (const auto skipped = entry.find("skipped")) check.skipped = skipped->text();
  if (const auto reason = entry.find("not_judged")) check.not_judged = reason->text();
  check.required = entry.boolean_or("required", false);
  if (!entry.has("failures")) return check;
  if (const auto answers = entry.find("answers")) check.answers = answers_from(*answers);
  check.deviation = entry["deviation"].number();
  check.crashed = entry["crashed"].boolean();
  check.diagnosis = entry["diagnosis"].text();
  check.difference = entry["difference"].text();
  for (const Field& each : entry["failures"].items()) {
    Failure& failure = check.failures.emplace_back(Failure{each["message"].text()});
    if (!each.has("op")) continue;
    failure.witness = {{each["op"].text(), each["in"].json()},
                       each["expected"].json(),
                       each["actual"].json(),
                       each["allowed"].text()};
  }
  return check;
}

SweepResult sweep_from(const Field& report) {
  if (!report.has("sweep"))
    throw Error("it holds no sweep: give the file that `easecheck sweep --json` wrote");
  const Field sweep = report["sweep"];
  if (const auto error = sweep.find("error")) throw Error("this shard did not finish: " + error->text());
  SweepResult result{.target = {.target = sweep["target"].text(), .name = sweep["name"].text()},
                     .planned = count_from(sweep["values_planned"]),
                     .shards = static_cast<std::uint64_t>(sweep["shards"].integer(1)),
                     .settings = sweep["settings"].json()};
  if (!result.settings.is_object()) sweep["settings"].expected("an object");
  result.shard = count_from(sweep["shard"]) - 1;
  if (result.shard >= result.shards) sweep["shard"].expected("a number from 1 to that of the shards");
  for (const Field& note : sweep["notes"].items()) result.target.notes.push_back(note.text());
  for (const Field& entry : sweep["curves"].items()) {
    const CheckResult& check = result.target.checks.emplace_back(check_from(entry));
    if (check.counts.unsupported == 0) result.tallies[check.name] = tally_from(entry);
  }
  return result;
}

SweepResult read_sweep(const std::filesystem::path& path) {
  const std::string text = read_file(path, std::size_t{64} << 20);
  try {
    const Json report = parse_json(text);
    return sweep_from(Field(report, "report"));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

/// What must be the same in two shards of one sweep.
Json identity_of(const SweepResult& result) {
  Json identity = {{"target", result.target.target}, {"number of shards", result.shards}};
  identity.update(result.settings);
  Json& curves = identity["curves"] = Json::array();
  for (const CheckResult& check : result.target.checks) {
    if (check.name != exit_check) curves.push_back({check.name, check.counts.unsupported});
  }
  return identity;
}

void require_one_sweep(const std::vector<SweepResult>& parts,
                       const std::vector<std::filesystem::path>& paths) {
  const Json identity = identity_of(parts[0]);
  std::map<std::uint64_t, std::string> seen;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const Json other = identity_of(parts[i]);
    for (const auto& [key, value] : identity.items()) {
      if (other.value(key, Json()) == value) continue;
      throw Error(fmt::format("{} and {} are not shards of one sweep: they differ in {}", paths[0].string(),
                              paths[i].string(), key));
    }
    const auto [earlier, is_new] = seen.emplace(parts[i].shard, paths[i].string());
    if (!is_new)
      throw Error(
          fmt::format("{} and {} are both shard {}", earlier->second, paths[i].string(), parts[i].shard + 1));
  }
  constexpr std::size_t most_named = 20;
  std::vector<std::uint64_t> missing;
  for (std::uint64_t shard = 0; shard < parts[0].shards && missing.size() < most_named; ++shard) {
    if (!seen.contains(shard)) missing.push_back(shard + 1);
  }
  if (missing.empty()) return;
  throw Error(fmt::format("only {} of {} shards were given; missing: {}", parts.size(), parts[0].shards,
                          fmt::join(missing, ", ")));
}

}  // namespace

Json to_json(const SweepResult& result) {
  const TargetResult& target = result.target;
  Json json = {{"target", target.target},         {"name", target.name},       {"notes", target.notes},
               {"settings", result.settings},     {"shard", result.shard + 1}, {"shards", result.shards},
               {"values_planned", result.planned}};
  if (!target.error.empty()) json["error"] = target.error;
  Json& curves = json["curves"] = Json::array();
  for (const CheckResult& check : target.checks) {
    const auto tally = result.tallies.find(check.name);
    curves.push_back(
        curve_json(check, tally == result.tallies.end() ? Tally() : tally->second, result.planned));
  }
  return json;
}

SweepResult merge_sweeps(const std::vector<std::filesystem::path>& reports) {
  std::vector<SweepResult> parts;
  std::ranges::transform(reports, std::back_inserter(parts), read_sweep);
  require_one_sweep(parts, reports);
  std::ranges::sort(parts, {}, &SweepResult::shard);
  SweepResult whole{.target = parts[0].target, .settings = parts[0].settings};
  for (const SweepResult& part : parts) {
    whole.planned += part.planned;
    for (const auto& [name, tally] : part.tallies) whole.tallies[name] += tally;
    whole.target.checks.resize(std::max(whole.target.checks.size(), part.target.checks.size()));  // Its exit.
    for (std::size_t i = 0; i < part.target.checks.size(); ++i) {
      const std::string gap = std::max(whole.target.checks[i].not_judged, part.target.checks[i].not_judged);
      // The shard that saw the worst speaks for the curve; failing that, one that judged something.
      const auto rank = [](const CheckResult& check) {
        return std::tuple(!check.failures.empty(), check.deviation, check.skipped.empty());
      };
      if (rank(part.target.checks[i]) >= rank(whole.target.checks[i]))
        whole.target.checks[i] = part.target.checks[i];
      whole.target.checks[i].not_judged = gap;
    }
  }
  for (CheckResult& check : whole.target.checks) {
    if (check.counts.unsupported == 0)
      check.counts = sweeping::counts_of(whole.tallies.at(check.name), check);
  }
  return whole;
}

}  // namespace easecheck
