#include <fmt/core.h>

#include <cmath>
#include <set>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "suites/waivers.hpp"
#include "vectors/field.hpp"

namespace easecheck {
namespace {

constexpr int waiver_format = 1;
constexpr std::size_t waiver_file_limit = std::size_t{16} << 20;
constexpr const char* any_deviation = "any";

Waiver waiver_from(const Field& entry) {
  Waiver waiver{entry["check"].text(), entry.has("target") ? entry["target"].text() : "",
                entry["reason"].text()};
  if (waiver.reason.find_first_not_of(" \t\r\n") == std::string::npos) entry["reason"].expected("a reason");
  const Json& bound = entry["bound"].json();
  if (bound != any_deviation && !(bound.is_number() && bound >= 0))
    entry["bound"].expected(R"(a number from 0, or "any")");
  waiver.bound = bound.is_number() ? bound.get<double>() : INFINITY;
  waiver.entry = entry.json();
  return waiver;
}

}  // namespace

std::vector<Waiver> read_waivers(const std::filesystem::path& path) {
  const std::string text = read_file(path, waiver_file_limit);
  try {
    const Json json = parse_json(text);
    const Field file(json, "");
    file["format"].integer(1, waiver_format);
    std::vector<Waiver> waivers;
    std::set<std::pair<std::string, std::string>> seen;
    for (const Field& entry : file["waivers"].items()) {
      const Waiver& waiver = waivers.emplace_back(waiver_from(entry));
      if (!seen.emplace(waiver.check, waiver.target).second)
        entry["check"].expected("a check not listed before");
    }
    return waivers;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", path.string(), error.what()));
  }
}

void write_waivers(const std::vector<Waiver>& waivers, const std::filesystem::path& path) {
  Json entries = Json::array();
  for (const Waiver& waiver : waivers) {
    Json entry = waiver.entry;
    entry["check"] = waiver.check;
    if (!waiver.target.empty()) entry["target"] = waiver.target;
    entry["reason"] = waiver.reason;
    entry["bound"] = std::isinf(waiver.bound) ? Json(any_deviation) : Json(waiver.bound);
    entries.push_back(std::move(entry));
  }
  write_file(path, to_text({{"format", waiver_format}, {"waivers", entries}}, 2) + '\n');
}

}  // namespace easecheck
