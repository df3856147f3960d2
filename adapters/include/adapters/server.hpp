// The adapter's side of the protocol, for our programs that link with the project.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "platform/shared_memory.hpp"
#include "platform/terminal.hpp"
#include "vectors/case.hpp"
#include "vectors/field.hpp"

namespace easecheck {

/// Answers each line of standard input until it ends. An Error becomes a refusal.
void serve_requests(const std::function<Reply(const Request&)>& answer,
                    const std::function<void(std::string_view line)>& send = print);

/// The bulk transport of sweeps (docs/sweep.md).
class BulkServer {
 public:
  struct Order {
    std::string op;
    Field in;
    std::uint32_t first;      ///< The bits of the first time.
    std::span<float> values;  ///< To be filled.
  };

  /// `in` is that of a `bulk` request, and must outlive the order.
  Order read(const Field& in);

  /// The reply once the values are written.
  static Reply done();

 private:
  std::optional<SharedMemory> memory_;
};

}  // namespace easecheck
