// The adapter's side of the bulk transport, for our hosts that link with the project.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "platform/shared_memory.hpp"
#include "vectors/case.hpp"
#include "vectors/field.hpp"

namespace easecheck {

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
