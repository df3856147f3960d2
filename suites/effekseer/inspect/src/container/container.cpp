// The binary forms of an effect file: its chunks, and the project that the EDIT chunk holds.
#include "container/container.hpp"

#include <fmt/core.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <string_view>
#include <unordered_map>
#include <utility>

#define ZLIB_CONST
#include <zlib.h>

#include "limits.hpp"

namespace easecheck::inspect {
namespace {

/// Reads little-endian fields in order, and says where the data ran out.
class ByteCursor {
 public:
  /// `origin` completes the place in an error: "byte 12 of <origin>".
  ByteCursor(std::string_view bytes, std::string_view origin) : bytes_(bytes), origin_(origin) {}

  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == bytes_.size(); }

  std::string_view take(std::size_t count, std::string_view what) {
    const std::size_t left = bytes_.size() - offset_;
    if (count > left) {
      throw error(fmt::format("cut short: {} needs {} bytes, and {} are left", what, count, left));
    }
    offset_ += count;
    return bytes_.substr(offset_ - count, count);
  }

  template <class Number>
  Number read(std::string_view what) {
    Number number{};
    std::memcpy(&number, take(sizeof number, what).data(), sizeof number);
    return number;
  }

  FileError error(std::string_view problem) const {
    return {fmt::format("byte {} of {}", offset_, origin_), problem};
  }

 private:
  std::string_view bytes_;
  std::string_view origin_;
  std::size_t offset_ = 0;
};

std::string inflate_within_limit(std::string_view compressed) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> cleanup(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
  stream.avail_in = static_cast<uInt>(compressed.size());
  const auto error = [&](std::string_view problem) {
    return FileError(fmt::format("byte {} of the EDIT chunk", stream.total_in), problem);
  };

  std::string inflated;
  std::array<char, 16384> piece;
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = piece.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw error(fmt::format("bad zlib stream: {}", stream.msg ? stream.msg : "cut short"));
    }
    inflated.append(piece.data(), piece.size() - stream.avail_out);
    if (inflated.size() > limits::inflated_bytes) {
      throw error(fmt::format("inflates to more than the limit of {} MiB",
                              limits::inflated_bytes / limits::mebibyte));
    }
  }
  return inflated;
}

std::size_t read_count(ByteCursor& cursor) {
  const auto count = cursor.read<std::int16_t>("a count");
  if (count < 0) {
    throw cursor.error(fmt::format("a count of {}", count));
  }
  return static_cast<std::size_t>(count);
}

bool read_presence(ByteCursor& cursor) { return cursor.read<std::int32_t>("a flag") > 0; }

/// Each distinct name and text is stored once, and elements refer to it by id.
class StringTable {
 public:
  StringTable(ByteCursor& cursor, std::string_view kind) : kind_(kind) {
    for (std::size_t left = read_count(cursor); left > 0; --left) {
      const std::string_view text = cursor.take(cursor.read<std::uint16_t>("a length"), "a string");
      const auto id = cursor.read<std::int16_t>("an id");
      if (!strings_.emplace(id, text).second) {
        throw cursor.error(fmt::format("the {} id {} is defined twice", kind_, id));
      }
    }
  }

  std::string_view read_reference(ByteCursor& cursor) const {
    const auto id = cursor.read<std::int16_t>("an id");
    const auto found = strings_.find(id);
    if (found == strings_.end()) {
      throw cursor.error(fmt::format("the {} id {} is not defined", kind_, id));
    }
    return found->second;
  }

 private:
  std::string_view kind_;
  std::unordered_map<std::int16_t, std::string_view> strings_;
};

void read_elements(ByteCursor& cursor, const StringTable& names, const StringTable& texts,
                   Document& document) {
  for (std::size_t left = read_count(cursor); left > 0; --left) {
    const std::string_view name = names.read_reference(cursor);
    document.open(name, read_presence(cursor) ? texts.read_reference(cursor) : "");
    if (read_presence(cursor)) {
      read_elements(cursor, names, texts, document);
    }
    document.close();
  }
}

constexpr std::string_view container_magic = "EFKE";
constexpr std::string_view binary_magic = "SKFE";

Binary read_binary(std::string_view bytes, std::size_t file_offset) {
  const std::string origin = fmt::format("the binary at byte {}", file_offset);
  ByteCursor cursor(bytes, origin);
  if (!bytes.starts_with(binary_magic)) {
    throw cursor.error("it does not start with SKFE");
  }
  cursor.take(binary_magic.size(), "the signature");
  return {cursor.read<std::int32_t>("the version"), file_offset, bytes};
}

Container read_chunks(std::string_view file) {
  ByteCursor cursor(file, "the file");
  cursor.take(container_magic.size() + sizeof(std::int32_t), "the header");
  Container container;
  while (!cursor.at_end()) {
    const std::string_view tag = cursor.take(4, "a chunk's tag");
    const auto length = cursor.read<std::uint32_t>("a chunk's length");
    const std::size_t start = cursor.offset();
    const std::string_view data = cursor.take(length, std::string("the chunk ").append(tag));
    if (tag == "EDIT" && !container.project) {
      container.project = read_edit_tree(inflate_within_limit(data));
    } else if (tag == "BIN_") {
      if (container.binaries.size() == limits::binaries) {
        throw cursor.error(fmt::format("more than the limit of {} binaries", limits::binaries));
      }
      container.binaries.push_back(read_binary(data, start));
    }
  }
  if (container.binaries.empty()) {
    throw cursor.error("the file ends with no BIN_ chunk, so no runtime can play it");
  }
  return container;
}

}  // namespace

Document read_edit_tree(std::string inflated) {
  const auto storage = std::make_shared<const std::string>(std::move(inflated));
  ByteCursor cursor(*storage, "the inflated EDIT chunk");
  const StringTable names(cursor, "name");
  const StringTable texts(cursor, "value");
  Document document(storage);
  read_elements(cursor, names, texts, document);
  return document;
}

Container read_container(std::string_view file) {
  if (file.starts_with(container_magic)) {
    return read_chunks(file);
  }
  if (file.starts_with(binary_magic)) {
    return {.project = std::nullopt, .binaries = {read_binary(file, 0)}};
  }
  if (file.empty()) {
    throw FileError("byte 0", "the file is empty");
  }
  if (file.starts_with("version https://git-lfs")) {
    throw FileError("line 1", "a Git LFS pointer, not the effect itself; run `git lfs pull`");
  }
  return {.project = read_xml(file), .binaries = {}};
}

}  // namespace easecheck::inspect
