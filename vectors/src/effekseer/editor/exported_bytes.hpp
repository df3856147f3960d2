// Exported bytes are judged as named fields, so that computed numbers get intervals and a difference has a
// name. The judged form is {"fields": {"NAME:STORAGE": value, ...}, "length": bytes}, in file order.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reference/effekseer/writing.hpp"
#include "vectors/json.hpp"

namespace easecheck::effekseer {

Storage storage_of(std::string_view key);

/// Each field has its value in `real`, whatever its storage.
Json judged_fields(std::vector<BlockField<Json>>&& fields);

/// {"bytes": HEX}.
Json fields_to_wire(const Json& judged);

/// Reads the fields that `expected` has.
Json decoded(const std::string& bytes, const Json& expected);

}  // namespace easecheck::effekseer
