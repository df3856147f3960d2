// The bulk transport of sweeps (docs/sweep.md): consecutive times in, raw values out through a shared file.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>

#include "evaluate_ops.hpp"

namespace host {

/// The file stays mapped: a sweep names the same one in every request.
inline float* shared_values(const std::string& path) {
  static std::string mapped;
  static void* memory = nullptr;
  if (path == mapped) return static_cast<float*>(memory);
  const int file = open(path.c_str(), O_RDWR);
  if (file < 0) throw HostError("cannot open " + path);
  memory = mmap(nullptr, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  close(file);
  if (memory == MAP_FAILED) throw HostError("cannot map " + path);
  mapped = path;
  return static_cast<float*>(memory);
}

inline Json bulk_op(const Json& in) {
  if (in.at("op") != "effekseer.curve") throw Unsupported{};
  const auto curve = curve_of(in.at("in"));
  float* const values = shared_values(in.at("file"));
  const std::uint32_t first = in.at("first");
  const std::uint32_t count = in.at("count");
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::uint32_t bits = first + i;
    float t = 0;
    std::memcpy(&t, &bits, sizeof t);
    values[i] = curve(t);
  }
  return {{"format", "binary32"}};
}

}  // namespace host
