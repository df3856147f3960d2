#include "reference/model.hpp"

#include <algorithm>

namespace easecheck {

std::optional<Release> find_release(std::string_view name) {
  for (const Release release : all_releases) {
    if (release_name(release) == name) return release;
  }
  return std::nullopt;
}

std::string release_choices() {
  std::string words(release_name(all_releases.front()));
  for (std::size_t i = 1; i < all_releases.size(); ++i)
    words.append(i + 1 < all_releases.size() ? ", " : " or ").append(release_table[i].name);
  return words;
}

bool Model::has(const Defect& defect) const {
  const bool mended =
      defect.mended_in && (early_build ? release > *defect.mended_in : release >= *defect.mended_in);
  return (!defect.since || release >= *defect.since) && !mended && std::ranges::count(fixed, &defect) == 0;
}

}  // namespace easecheck
