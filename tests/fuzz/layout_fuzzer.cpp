// The block layouts, and the search for a project's blocks in a binary.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>

#include "binary/pattern.hpp"
#include "project/project.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"

namespace {

using namespace easecheck;

/// Three parameters of a site, of which two are alike. The bits of `options` switch on the optional parts.
inspect::Project project_at(const effekseer::Site& site, std::uint8_t options) {
  effekseer::Parameter value{.site = &site, .end = {.min = {0.1, 2, 3}, .max = {4, 5, 6}}, .start_speed = 10};
  const inspect::ActiveParameter twin{.value = value, .saved = value};
  value.type = (options & 1U) != 0 ? 51 : 0;
  value.middle_enabled = (options & 2U) != 0;
  value.individual_enabled = (options & 4U) != 0;
  inspect::ActiveParameter other{.value = value, .saved = value};
  std::swap(other.saved->end.min[0], other.saved->end.max[0]);
  return {(options & 8U) != 0 ? "1.60b" : "1.80.5", {twin, other, twin}};
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr int versions[] = {1, 4, 14, 1500, 1600, 1608, 1710, 1810};
  if (size < 3) return 0;
  const effekseer::Site& site = effekseer::sites()[data[0] % effekseer::sites().size()];
  const int version = versions[data[1] % std::size(versions)];
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 3, size - 3);

  // What loads whole must load again, whole, from its own encoding.
  const effekseer::LoadedBlock loaded = effekseer::read_block(bytes, site.runtime, version, {});
  if (loaded.damage.empty()) {
    const std::string written = effekseer::block_bytes(loaded.block, site.runtime, version);
    const effekseer::LoadedBlock again = effekseer::read_block(written, site.runtime, version, {});
    if (!again.damage.empty() || again.consumed != written.size()) std::abort();
  }
  effekseer::read_gpu_section(bytes);
  inspect::compare(patterns_of(project_at(site, data[2]), version, {}), {.version = version, .bytes = bytes},
                   {});
  return 0;
}
