// The choice of a device, on made-up ones.
#include "gpu/choice.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "gpu/shader.hpp"
#include "platform/error.hpp"
#include "support/support.hpp"

namespace easecheck::gpu {
namespace {

using testing::HasSubstr;
using Kind = DeviceFacts::Kind;

const DeviceFacts lavapipe{"lavapipe", Kind::other};
const DeviceFacts card{"Card", Kind::discrete};
const DeviceFacts chip{"Chip", Kind::integrated};
const DeviceFacts bridge{"Bridge", Kind::discrete, false};

std::string chosen(std::vector<DeviceFacts> devices, std::string_view wanted = {},
                   const std::set<std::string>& broken = {}) {
  std::ranges::stable_sort(devices, is_preferred);
  try {
    return open_device(devices, wanted, [&](std::size_t i) {
      if (broken.contains(devices[i].name)) throw std::runtime_error("lost");
    });
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Choice, PrefersHardwareOnlyIfItIsConformant) {
  EXPECT_EQ(chosen({lavapipe, bridge, chip, card}), "Card");
  EXPECT_EQ(chosen({lavapipe, bridge, chip}), "Chip");
  EXPECT_EQ(chosen({bridge, lavapipe}), "lavapipe");
  EXPECT_THAT(chosen({bridge}), HasSubstr("Bridge; not conformant"));
  EXPECT_THAT(chosen({bridge, lavapipe}, "bRIDGE"), HasSubstr("Bridge; not conformant"));
  EXPECT_THAT(chosen({bridge, lavapipe}, "1"), HasSubstr("Bridge; not conformant"));
}

TEST(Choice, FallsBackUnlessTheUserChose) {
  EXPECT_EQ(chosen({lavapipe, card}, "", {"Card"}), "lavapipe; device 0 did not start (lost)");
  EXPECT_EQ(chosen({lavapipe, card}, "card", {"Card"}),
            "no Vulkan device could be used; device 0 did not start (lost)");
}

std::string need_of(const std::string& members, const std::string& statement, const Abilities& abilities) {
  const test::Scratch scratch;
  const Source source = read_source(scratch.write("a.comp", R"(#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(scalar, binding = 0) buffer B { int n; )" + members + "};\nvoid main() { " +
                                                                statement + " }\n"));
  return unmet_need(load_shader(source)->whole([](const Module&) { return true; }).value(), abilities);
}

TEST(Choice, NamesTheFeatureThatADeviceLacks) {
  const Abilities poor{
      .scalar_block_layout = false,
      .lacked = {{spv::CapabilityInt16, "shaderInt16"}, {spv::CapabilityInt64, "shaderInt64"}}};
  EXPECT_EQ(need_of("", "n = n * n;", poor), "");
  EXPECT_EQ(need_of("", "n = int(int16_t(n) * int16_t(n));", poor), "shaderInt16");
  EXPECT_EQ(need_of("", "n = int(int64_t(n) * int64_t(n));", poor), "shaderInt64");
  EXPECT_EQ(need_of("vec4 v;", "v *= v;", poor), "scalarBlockLayout");
  EXPECT_EQ(need_of("vec4 v;", "v *= v;", {}), "");
}

}  // namespace
}  // namespace easecheck::gpu
