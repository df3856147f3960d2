#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "suites/place.hpp"

namespace easecheck::gate {

/// Something in the checkout that the gate cannot find or does not understand.
class Unreadable : public std::runtime_error {
 public:
  Unreadable(Place place, const std::string& message)
      : std::runtime_error(message), place_(std::move(place)) {}

  const Place& place() const { return place_; }

 private:
  Place place_;
};

}  // namespace easecheck::gate
