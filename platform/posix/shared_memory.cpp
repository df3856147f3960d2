#include "platform/shared_memory.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "platform/error.hpp"

namespace easecheck {

bool SharedMemory::is_available() { return true; }

SharedMemory::SharedMemory(std::size_t size) {
  // With so high a number, the path names nothing for a process that is in a container or on another machine.
  constexpr int unusual_descriptor = 500;
  const int created = memfd_create("easecheck", MFD_CLOEXEC | MFD_ALLOW_SEALING);
  if (created >= 0) {
    if (ftruncate(created, static_cast<off_t>(size)) == 0 &&
        fcntl(created, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) == 0)
      descriptor_ = fcntl(created, F_DUPFD_CLOEXEC, unusual_descriptor);
    close(created);
  }
  path_ = fmt::format("/proc/{}/fd/{}", getpid(), descriptor_);
  map();
}

SharedMemory::SharedMemory(const std::string& path) : path_(path) {
  descriptor_ = open(path.c_str(), O_RDWR | O_CLOEXEC);
  map();
}

void SharedMemory::map() {
  if (descriptor_ >= 0) {
    size_ = static_cast<std::size_t>(lseek(descriptor_, 0, SEEK_END));
    memory_ = mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor_, 0);
    if (memory_ != MAP_FAILED) return;
  }
  const std::string reason = std::strerror(errno);
  if (descriptor_ >= 0) close(descriptor_);
  throw Error("cannot share memory with an adapter: " + reason);
}

SharedMemory::~SharedMemory() {
  munmap(memory_, size_);
  close(descriptor_);
}

}  // namespace easecheck
