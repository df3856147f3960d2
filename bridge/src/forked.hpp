#pragma once

#include <functional>
#include <string>

namespace easecheck {

/// What `work` returns in a silent copy of this process. Empty if it throws, crashes or takes too long.
std::string forked_result(const std::function<std::string()>& work, unsigned seconds);

}  // namespace easecheck
