// A block as its fields in file order, and those as bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/layout.hpp"

namespace easecheck::effekseer {

/// All are little-endian, and nothing is padded.
enum class Storage { f32, i32, u8 };

constexpr int storage_size(Storage storage) { return storage == Storage::u8 ? 1 : 4; }

std::string encode(Storage storage, double value);

/// `bytes` must be long enough.
double decode(Storage storage, std::string_view bytes);

template <class T>
struct BlockField {
  std::string name;  ///< Such as "start.max.x", "type" or "coefficients.a".
  Storage storage;
  std::int32_t integer = 0;  ///< Unless it is f32.
  T real{};
};

template <class T>
struct FieldWriter {
  void real(std::string name, const T& value) { fields.push_back({std::move(name), Storage::f32, 0, value}); }
  void integer(std::string name, std::int32_t value) {
    fields.push_back({std::move(name), Storage::i32, value});
  }
  void byte(std::string name, std::int32_t value) { fields.push_back({std::move(name), Storage::u8, value}); }
  void flag(std::string name, bool value) { integer(std::move(name), value ? 1 : 0); }
  void whole(int /*bytes*/) {}
  void counted(const std::string& name, const auto& body) { sized(name, body); }
  void sized(const std::string& name, const auto& body) {
    const std::size_t size = fields.size();
    integer(name, 0);
    body();
    for (std::size_t i = size + 1; i < fields.size(); ++i)
      fields[size].integer += storage_size(fields[i].storage);
  }

  std::vector<BlockField<T>> fields;
};

/// The block that follows a site's selector in a binary of some version.
template <class T>
std::vector<BlockField<T>> block_fields(Block<T> block, const RuntimeSite& site, int version) {
  FieldWriter<T> writer;
  BlockLayout(writer, block, site, version).transfer();
  return std::move(writer.fields);
}

std::string to_bytes(const std::vector<BlockField<double>>& fields);
std::string block_bytes(const Block<double>& block, const RuntimeSite& site, int version);

}  // namespace easecheck::effekseer
