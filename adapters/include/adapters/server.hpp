#pragma once

#include <functional>

#include "vectors/case.hpp"

namespace easecheck {

/// The adapter's side of the protocol: answers each line of standard input until it ends. An Error becomes a
/// refusal.
void serve_requests(const std::function<Reply(const Request&)>& answer);

}  // namespace easecheck
