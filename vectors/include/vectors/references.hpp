// A reference is a family whose table a port's named curves can be held to. The tables name their curves in
// their own ways, and two curves correspond if they have the same form and direction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vectors/case.hpp"

namespace easecheck {

struct Family;

/// In the order of the registry.
std::vector<const Family*> references();

/// Their names, such as "effekseer, dotween or penner".
std::string reference_choices();

/// In any letter case. Null for an empty name; throws an Error that starts with `option` for an unknown one.
const Family* reference_named(std::string_view option, std::string_view name);

/// The reference whose table an op holds a target to, or null.
const Family* reference_of(std::string_view op);

/// The request for the corresponding curve of another table, at the same times. Nothing if `request` asks
/// for no curve of a table, or the other lacks it.
std::optional<Request> in_table_of(const Family& other, const Request& request);

}  // namespace easecheck
