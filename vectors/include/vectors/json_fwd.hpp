// The JSON type by name only, for headers that need no more: the full header is slow to compile.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace easecheck {

using Json = nlohmann::ordered_json;

}  // namespace easecheck
