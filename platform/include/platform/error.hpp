#pragma once

#include <stdexcept>

namespace easecheck {

/// Something could not be checked: bad usage or input, or a missing tool. The program prints the message,
/// which names the place and the remedy, and ends with status 2.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace easecheck
