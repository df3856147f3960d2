#include "platform/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <optional>

#ifdef EASECHECK_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace easecheck {
namespace {

/// An order between threads that oneTBB keeps, and that ThreadSanitizer cannot see inside the library.
struct Handover {
#ifdef EASECHECK_THREAD_SANITIZER
  void give() { __tsan_release(this); }
  void take() { __tsan_acquire(this); }
#else
  void give() {}
  void take() {}
#endif
};

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  Handover start;
  Handover finish;
  const auto job = [&](std::size_t index) {
    start.take();
    work(index);
    finish.give();
  };
  start.give();
  // Jobs are few and uneven, so each is a task of its own.
  tbb::parallel_for(std::size_t{0}, count, job, tbb::simple_partitioner());
  finish.take();
}

void limit_threads(std::size_t count) {
  static std::optional<tbb::global_control> limit;
  limit.emplace(tbb::global_control::max_allowed_parallelism, std::min<std::size_t>(count, 1024));
}

std::size_t thread_count() {
  return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

}  // namespace easecheck
