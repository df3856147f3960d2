// The Stream of layout.hpp that reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/writing.hpp"

namespace easecheck::effekseer {

/// Upstream's bounded reader: the first field that does not fit, and every later one, is silently left as it
/// is.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  void real(const std::string& name, double& value) { read(name, Storage::f32, value); }
  void integer(const std::string& name, std::int32_t& value) { read(name, Storage::i32, value); }
  void byte(const std::string& name, std::int32_t& value) { read(name, Storage::u8, value); }
  void flag(const std::string& name, bool& value) {
    std::int32_t word = 0;
    integer(name, word);
    value = word > 0;
  }
  void whole(int bytes) { stopped_ |= rest_.size() < static_cast<std::size_t>(bytes); }
  void other(std::size_t bytes) {
    stopped_ |= rest_.size() < bytes;
    if (!stopped_) rest_.remove_prefix(bytes);
  }
  /// A count that is negative, or that the bytes do not hold, stops the reader.
  template <class Item>
  void count(const std::string& name, std::vector<Item>& items, std::size_t bytes_each) {
    std::int32_t size = 0;
    integer(name, size);
    if (!stopped_ && static_cast<std::size_t>(size) > rest_.size() / bytes_each) {
      stopped_ = true;
      unread.push_back(name);
    }
    if (!stopped_) items.resize(size);
  }
  void counted(const std::string& name, const auto& body) {
    std::int32_t ignored = 0;
    integer(name, ignored);
    body();
  }
  void sized(const std::string& name, const auto& body) {
    std::int32_t size = 0;
    integer(name, size);
    stopped_ |= size < 0;
    whole(size);
    if (stopped_) return;
    const std::string_view after = rest_.substr(size);
    rest_ = rest_.substr(0, size);
    body();
    rest_ = after;
    stopped_ = false;
  }

  /// Outside a sized block nothing bounds upstream's reads.
  bool overrun() const { return stopped_; }
  std::size_t left() const { return rest_.size(); }
  std::vector<std::string> unread;

 private:
  template <class T>
  void read(const std::string& name, Storage storage, T& value) {
    whole(storage_size(storage));
    if (stopped_) return unread.push_back(name);
    value = static_cast<T>(decode(storage, rest_));
    rest_.remove_prefix(storage_size(storage));
  }

  std::string_view rest_;
  bool stopped_ = false;
};

}  // namespace easecheck::effekseer
