#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "declarations.hpp"

namespace easecheck::gate {

struct StructMember {
  std::string name;
  Place place;
  std::size_t offset = 0;
  std::size_t size = 0;
};

/// Where a C++ compiler puts the members of a plain struct. Their types are followed through the
/// aliases and struct templates in `files`. Bit-fields, bases and unions throw `Unreadable`.
std::vector<StructMember> lay_out(const Definition& type, const SourceFiles& files);

}  // namespace easecheck::gate
