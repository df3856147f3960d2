#include "platform/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <optional>

namespace easecheck {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  // Jobs are few and uneven, so each is a task of its own.
  tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner());
}

void limit_threads(std::size_t count) {
  static std::optional<tbb::global_control> limit;
  limit.emplace(tbb::global_control::max_allowed_parallelism, count);
}

std::size_t thread_count() {
  return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

}  // namespace easecheck
