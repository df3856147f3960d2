// Typed access to JSON that someone else wrote. A failure is an Error that names the field.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vectors/json_fwd.hpp"

namespace easecheck {

class Field {
 public:
  /// `value` must outlive the field. `path` is what messages call it, such as "in".
  Field(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

  const Json& json() const { return *value_; }

  Field operator[](std::string_view key) const;
  std::optional<Field> find(std::string_view key) const;
  bool has(std::string_view key) const { return find(key).has_value(); }

  /// The items of an array, of any length or of exactly `count`.
  std::vector<Field> items(std::optional<std::size_t> count = std::nullopt) const;

  double number() const;
  std::vector<double> numbers(std::optional<std::size_t> count = std::nullopt) const;
  std::int32_t integer(std::int32_t lowest = std::numeric_limits<std::int32_t>::min(),
                       std::int32_t highest = std::numeric_limits<std::int32_t>::max()) const;
  bool boolean() const;
  const std::string& text() const;
  std::string bytes() const;

  /// The position of the text among `choices`.
  std::size_t choice(std::span<const std::string_view> choices) const;
  std::size_t choice(std::initializer_list<std::string_view> choices) const {
    return choice(std::span(choices.begin(), choices.size()));
  }

  double number_or(std::string_view key, double absent) const;
  bool boolean_or(std::string_view key, bool absent) const;

  /// Throws: "PATH: expected WHAT, found VALUE".
  [[noreturn]] void expected(std::string_view what) const;

 private:
  const Json* value_;
  std::string path_;
};

}  // namespace easecheck
