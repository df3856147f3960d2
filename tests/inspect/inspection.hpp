// Runs `easecheck inspect` as users do.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/support.hpp"
#include "vectors/field.hpp"

namespace easecheck::test {

/// What one run printed, and its JSON report.
class Inspected : public Finished {
 public:
  explicit Inspected(std::vector<std::string> arguments);

  /// The JSON text of the member at a pointer such as "/parameters/0/start".
  std::string at(const std::string& pointer) const;

  /// One text member of each item of a list: each("/failures", "message").
  std::vector<std::string> each(const std::string& pointer, const std::string& key) const;

 private:
  std::shared_ptr<const Json> report_;
};

/// Writes the bytes to a file and inspects that.
Inspected inspect_bytes(const std::string& bytes, std::vector<std::string> options = {});

}  // namespace easecheck::test
