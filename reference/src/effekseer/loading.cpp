#include "reference/effekseer/loading.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "effekseer/byte_reader.hpp"
#include "reference/effekseer/writing.hpp"

namespace easecheck::effekseer {
namespace {

struct SectionWriter : FieldWriter<double> {
  void other(std::size_t bytes) { fields.resize(fields.size() + bytes, {"", Storage::u8}); }
};

std::size_t payload_size(std::int32_t selector, std::initializer_list<std::size_t> sizes) {
  return static_cast<std::size_t>(selector) < sizes.size() ? sizes.begin()[selector] : 0;
}

template <class Stream>
void transfer_gpu_section(Stream& stream, GpuSection& section) {
  const auto easing_or_other = [&](std::int32_t type, Block<double>& block, std::string_view site,
                                   std::size_t other_size) {
    if (type != GpuSection::easing) return stream.other(other_size);
    BlockLayout(stream, block, *find_runtime_site(site), 0).transfer();
  };
  stream.other(20);
  stream.byte("shape", section.shape);
  stream.other(1 + payload_size(section.shape, {0, 28, 20, 4, 8}) + 80);
  stream.byte("scale_type", section.scale_type);
  easing_or_other(section.scale_type, section.scale, "gpu_scale", 32);
  stream.other(72 + 1);
  stream.byte("color_type", section.color_type);
  easing_or_other(section.color_type, section.color, "gpu_color",
                  1 + payload_size(section.color_type, {4, 8, 0, 128, 128}));
  stream.other(37);
}

}  // namespace

bool LoadedBlock::was_read(std::string_view name) const {
  return std::none_of(unread.begin(), unread.end(),
                      [&](const std::string& field) { return field.starts_with(name); });
}

std::string block_damage(const BlockSettings& block, const RuntimeSite& site, const Model& model) {
  if (!is_common(site.layout)) return {};
  const int n = components(site.layout);
  std::vector<std::int32_t> types{block.type};
  if (block.per_axis) types.insert(types.end(), block.axis_types.begin(), block.axis_types.begin() + n);
  for (const std::int32_t type : types) {
    if (!is_known_type(type, model)) return fmt::format("the type {} is unknown", type);
  }
  if (n == 3 && block.channel_count(n) > n) {
    return fmt::format("the channel id {} overflows the runtime's stack", block.channel_count(n) - 1);
  }
  return {};
}

LoadedBlock read_block(std::string_view bytes, const RuntimeSite& site, int version, const Model& model) {
  LoadedBlock loaded;
  ByteReader reader(bytes);
  BlockLayout(reader, loaded.block, site, version).transfer();
  loaded.consumed = bytes.size() - reader.left();
  loaded.overrun = reader.overrun();
  loaded.unread = std::move(reader.unread);
  if (!loaded.was_read("channels")) loaded.block.channels = {};
  if (loaded.overrun) {
    loaded.damage = "the block runs past the end of the data";
  } else if (!loaded.unread.empty()) {
    loaded.damage = fmt::format("the block is short: it ends before {}", loaded.unread.front());
  } else {
    loaded.damage = block_damage(loaded.block, site, model);
  }
  return loaded;
}

std::optional<GpuSection> read_gpu_section(std::string_view bytes) {
  GpuSection section;
  ByteReader reader(bytes);
  transfer_gpu_section(reader, section);
  const bool known =
      (section.scale_type == 0 || section.scale_type == GpuSection::easing) && section.color_type <= 4;
  if (reader.overrun() || !known) return std::nullopt;
  section.size = bytes.size() - reader.left();
  return section;
}

std::string gpu_section_bytes(const GpuSection& section) {
  GpuSection copy = section;
  SectionWriter writer;
  transfer_gpu_section(writer, copy);
  return to_bytes(writer.fields);
}

}  // namespace easecheck::effekseer
