#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace easecheck {

/// Memory that other processes reach as a file. It is on no disk, and goes with the last process that uses
/// it.
class SharedMemory {
 public:
  /// False in the npm package, where the constructors throw.
  static bool is_available();

  /// New memory, whose size nobody can change.
  explicit SharedMemory(std::size_t size);

  /// Another process's.
  explicit SharedMemory(const std::string& path);

  ~SharedMemory();  // NOLINT(performance-trivially-destructible): it is trivial only under Node.js.
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;

  const std::string& path() const { return path_; }

  template <class T>
  std::span<T> as() const {
    return {static_cast<T*>(memory_), size_ / sizeof(T)};
  }

 private:
  void map();

  int descriptor_ = -1;
  std::string path_;
  void* memory_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace easecheck
