#include "reference/effekseer/writing.hpp"

#include <bit>
#include <cstdint>

namespace easecheck::effekseer {

std::string encode(Storage storage, double value) {
  const auto word = storage == Storage::f32 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                            : static_cast<std::uint32_t>(static_cast<std::int32_t>(value));
  std::string bytes;
  for (int i = 0; i < storage_size(storage); ++i) bytes += static_cast<char>(word >> (8 * i));
  return bytes;
}

double decode(Storage storage, std::string_view bytes) {
  std::uint32_t word = 0;
  for (int i = 0; i < storage_size(storage); ++i) {
    word |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  }
  if (storage == Storage::f32) return std::bit_cast<float>(word);
  return static_cast<std::int32_t>(word);
}

std::string to_bytes(const std::vector<BlockField<double>>& fields) {
  std::string bytes;
  for (const auto& field : fields) {
    bytes += encode(field.storage, field.storage == Storage::f32 ? field.real : field.integer);
  }
  return bytes;
}

std::string block_bytes(const Block<double>& block, const RuntimeSite& site, int version) {
  return to_bytes(block_fields(block, site, version));
}

}  // namespace easecheck::effekseer
