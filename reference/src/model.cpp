#include "reference/model.hpp"

#include <algorithm>

namespace easecheck {

std::string_view release_name(Release release) {
  constexpr std::string_view names[] = {"1.62", "1.70", "1.80"};
  return names[static_cast<int>(release)];
}

std::optional<Release> find_release(std::string_view name) {
  for (const Release release : all_releases) {
    if (release_name(release) == name) return release;
  }
  return std::nullopt;
}

int binary_version(Release release) {
  constexpr int versions[] = {1610, 1710, 1810};
  return versions[static_cast<int>(release)];
}

bool Model::has(const Defect& defect) const {
  return release >= defect.since && std::find(fixed.begin(), fixed.end(), &defect) == fixed.end();
}

}  // namespace easecheck
