#include <gmock/gmock.h>

#include "reference/effekseer/exporting.hpp"
#include "reference/effekseer/loading.hpp"
#include "reference/effekseer/writing.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::effekseer {
namespace {

using testing::HasSubstr;

const RuntimeSite& location() { return *find_runtime_site("location"); }

/// A sized block cut to `size` bytes of body.
std::string cut(const std::string& bytes, int size) {
  return encode(Storage::i32, size) + bytes.substr(4, size);
}

TEST(Layout, ReadsBackWhatItWritesAtEverySiteAndVersion) {
  SeededChoices choices(1, "layout");
  for (const RuntimeSite& site : runtime_sites()) {
    for (const int version : {3, 4, 13, 14, 1500, 1600, 1607, 1608, 1810}) {
      const std::string bytes = block_bytes(draw_block(choices, site.layout, {}), site, version);
      const LoadedBlock loaded = read_block(bytes + "next", site, version, {});
      EXPECT_EQ(loaded.consumed, bytes.size());
      EXPECT_EQ(loaded.damage, "");
      EXPECT_EQ(block_bytes(loaded.block, site, version), bytes) << site.name << " " << version;
    }
  }
}

TEST(Layout, OldBlocksHaveTheSizesOfRealFiles) {
  const auto size = [](const char* site, int version) {
    return block_bytes({}, *find_runtime_site(site), version).size();
  };
  EXPECT_EQ(size("location", 13), 4 + 60);
  EXPECT_EQ(size("location", 1500), 4 + 76);
  EXPECT_EQ(size("scale_single", 1607), 4 + 28);
  EXPECT_EQ(size("rotation_axis", 1607), 4 + 52);
  EXPECT_EQ(size("ring_single", 1607), 28);
  EXPECT_EQ(size("color", 3), 28);
}

TEST(Layout, EveryTruncationIsDamage) {
  Block<double> block;
  block.has_middle = block.per_axis = true;
  const std::string bytes = block_bytes(block, location(), 1610);
  for (int size = 0; size < static_cast<int>(bytes.size()) - 4; ++size) {
    EXPECT_TRUE(read_block(bytes.substr(0, size), location(), 1610, {}).overrun);
    const LoadedBlock loaded = read_block(cut(bytes, size) + bytes, location(), 1610, {});
    EXPECT_THAT(loaded.damage, HasSubstr("short"));
    EXPECT_EQ(loaded.consumed, 4 + size);
  }
  EXPECT_TRUE(read_block(encode(Storage::i32, -8) + bytes, location(), 1610, {}).overrun);
}

TEST(Layout, AShortBlockKeepsUpstreamsDefaults) {
  Block<double> block;
  block.type = linear_type;
  const LoadedBlock loaded =
      read_block(cut(block_bytes(block, location(), 1610), 16 + 24 + 20), location(), 1610, {});
  EXPECT_TRUE(loaded.was_read("start."));
  EXPECT_FALSE(loaded.was_read("end.max"));  // A range is read whole or not at all.
  EXPECT_EQ(loaded.block.type, 0);
  EXPECT_EQ(loaded.block.channel_count(3), 1);
}

TEST(Layout, LoadsButMarksWhatWouldCrashTheRuntime) {
  Block<double> block;
  block.channels[1] = 3;
  const LoadedBlock loaded = read_block(block_bytes(block, location(), 1610), location(), 1610, {});
  EXPECT_EQ(loaded.block.channel_count(3), 4);
  EXPECT_THAT(loaded.damage, HasSubstr("channel id 3"));
  block.type = 99;
  EXPECT_THAT(read_block(block_bytes(block, location(), 1610), location(), 1610, {}).damage,
              HasSubstr("type 99"));
}

}  // namespace
}  // namespace easecheck::effekseer
