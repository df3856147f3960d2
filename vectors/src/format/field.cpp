#include "vectors/field.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/error.hpp"
#include "vectors/json.hpp"

namespace easecheck {
namespace {

std::string member_path(const std::string& parent, std::string_view key) {
  std::string path = parent;
  if (!path.empty()) path += '.';
  path += key;
  return path;
}

void require_array(const Field& field, std::optional<std::size_t> count) {
  if (!field.json().is_array()) field.expected("an array");
  if (count && field.json().size() != *count) field.expected(fmt::format("an array of {}", *count));
}

}  // namespace

void Field::expected(std::string_view what) const {
  throw Error(
      fmt::format("{}{}expected {}, found {:.80}", path_, path_.empty() ? "" : ": ", what, to_text(*value_)));
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!value_->is_object()) expected("an object");
  const auto member = value_->find(key);
  if (member == value_->end()) return std::nullopt;
  return Field(*member, member_path(path_, key));
}

Field Field::operator[](std::string_view key) const {
  std::optional<Field> member = find(key);
  if (!member) throw Error(member_path(path_, key) + ": missing");
  return std::move(*member);
}

std::vector<Field> Field::items(std::optional<std::size_t> count) const {
  require_array(*this, count);
  std::vector<Field> result;
  result.reserve(value_->size());
  for (const Json& item : *value_)
    result.emplace_back(item, path_ + '[' + std::to_string(result.size()) + ']');
  return result;
}

double Field::number() const {
  const std::optional<double> value = json_number(*value_);
  if (!value) expected(R"(a number, "nan", "inf" or "-inf")");
  return *value;
}

std::vector<double> Field::numbers(std::optional<std::size_t> count) const {
  require_array(*this, count);
  std::vector<double> result;
  result.reserve(value_->size());
  for (const Json& item : *value_) {
    const std::optional<double> value = json_number(item);
    result.push_back(value ? *value : items()[result.size()].number());  // The second throws, with the place.
  }
  return result;
}

std::int32_t Field::integer(std::int32_t lowest, std::int32_t highest) const {
  const double value = json_number(*value_).value_or(NAN);
  if (!(value >= lowest && value <= highest) || value != std::trunc(value)) {
    expected(fmt::format("an integer from {} to {}", lowest, highest));
  }
  return static_cast<std::int32_t>(value);
}

bool Field::boolean() const {
  if (!value_->is_boolean()) expected("true or false");
  return value_->get<bool>();
}

const std::string& Field::text() const {
  if (!value_->is_string()) expected("a string");
  return value_->get_ref<const std::string&>();
}

std::string Field::bytes() const {
  std::optional<std::string> result = from_hex(text());
  if (!result) expected("pairs of hexadecimal digits");
  return std::move(*result);
}

std::size_t Field::choice(std::span<const std::string_view> choices) const {
  const auto match = std::find(choices.begin(), choices.end(), text());
  if (match == choices.end()) expected(fmt::format("one of {}", fmt::join(choices, ", ")));
  return static_cast<std::size_t>(match - choices.begin());
}

double Field::number_or(std::string_view key, double absent) const {
  const std::optional<Field> member = find(key);
  return member ? member->number() : absent;
}

bool Field::boolean_or(std::string_view key, bool absent) const {
  const std::optional<Field> member = find(key);
  return member ? member->boolean() : absent;
}

}  // namespace easecheck
