#include "effekseer/editor/exported_bytes.hpp"

#include <algorithm>

#include "vectors/reading.hpp"

namespace easecheck::effekseer {
namespace {

constexpr std::string_view storage_names[] = {"f32", "i32", "u8"};

Json object_for(std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

/// An object's own way to add a member first looks at all the others.
void append_member(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

Json judged_form(Json named, std::size_t length) {
  Json judged = object_for(2);
  append_member(judged, "fields", std::move(named));
  append_member(judged, "length", length);
  return judged;
}

}  // namespace

Storage storage_of(std::string_view key) {
  return static_cast<Storage>(std::ranges::find(storage_names, key.substr(key.rfind(':') + 1)) -
                              storage_names);
}

Json judged_fields(std::vector<BlockField<Json>>&& fields) {
  Json named = object_for(fields.size());
  std::size_t length = 0;
  for (auto& [name, storage, integer, real] : fields) {
    append_member(named, name + ':' + std::string(storage_names[static_cast<int>(storage)]), std::move(real));
    length += storage_size(storage);
  }
  return judged_form(std::move(named), length);
}

Json fields_to_wire(const Json& judged) {
  std::string bytes;
  for (const auto& [key, value] : judged["fields"].items()) {
    bytes += encode(storage_of(key), json_number(value).value_or(0));
  }
  return object_of("bytes", to_hex(bytes));
}

Json decoded(const std::string& bytes, const Json& expected) {
  std::string_view rest = bytes;
  Json named = object_for(expected["fields"].size());
  for (const auto& field : expected["fields"].items()) {
    const Storage storage = storage_of(field.key());
    if (rest.size() < static_cast<std::size_t>(storage_size(storage))) break;
    const double value = decode(storage, rest);
    append_member(named, field.key(),
                  storage == Storage::f32 ? number_json(value) : Json(static_cast<std::int32_t>(value)));
    rest.remove_prefix(storage_size(storage));
  }
  return judged_form(std::move(named), bytes.size());
}

}  // namespace easecheck::effekseer
