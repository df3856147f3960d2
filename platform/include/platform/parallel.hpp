#pragma once

#include <cstddef>
#include <functional>

namespace easecheck {

/// Calls `work` with each index below `count`, on all threads. An exception reaches the caller.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

/// Limits the threads of the whole program. The default is one for each core.
void limit_threads(std::size_t count);
std::size_t thread_count();

}  // namespace easecheck
