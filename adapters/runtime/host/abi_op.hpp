// effekseer.abi: enum values, struct sizes and offsets, as the compiler sees them.
#pragma once

#include <cctype>
#include <cstddef>
#include <string>
#include <utility>

#include "wire.hpp"

namespace host {

/// GCC and Clang end this text with the member's name and "]", or with a number if there is none.
template <efk::Easing3Type Value>
const char* signature() {
  return __PRETTY_FUNCTION__;
}

/// Asks the compiler for the name of each value, so that members we have not heard of show up too.
template <int... Values>
Json easing_types(std::integer_sequence<int, Values...> /*candidates*/) {
  Json values = Json::object();
  const char* const signatures[] = {signature<static_cast<efk::Easing3Type>(Values)>()...};
  for (const int value : {Values...}) {
    std::string name = signatures[value];
    name.pop_back();
    name.erase(0, name.find_last_of(":) ") + 1);
    if (std::isdigit(static_cast<unsigned char>(name.front())) == 0) values[name] = value;
  }
  return {{"size", sizeof(efk::Easing3Type)}, {"values", values}};
}

template <typename Struct, typename Member>
std::ptrdiff_t offset_in(const Struct& whole, const Member& member) {
  return reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&whole);
}

#define OFFSET(OBJECT, NAME) offsets[#NAME] = offset_in(OBJECT, MEMBER(OBJECT, NAME))

template <typename Range>
Json range_layout() {
  const Range range{};
  Json offsets;
  if constexpr (std::is_same_v<Range, efk::RefMinMax>) {
    OFFSET(range, Max);
    OFFSET(range, Min);
  } else {
    OFFSET(range, max);
    OFFSET(range, min);
  }
  if constexpr (std::is_same_v<Range, efk::random_color>) OFFSET(range, mode);
  return {{"size", sizeof range}, {"offsets", offsets}};
}

template <typename Legacy>
Json legacy_layout() {
  const Legacy legacy{};
  Json offsets;
  OFFSET(legacy, easingA);
  OFFSET(legacy, easingB);
  OFFSET(legacy, easingC);
  if constexpr (!std::is_same_v<Legacy, efk::easing_float_without_random>) {
    OFFSET(legacy, start);
    OFFSET(legacy, end);
  }
  return {{"size", sizeof legacy}, {"offsets", offsets}};
}

inline Json abi_op(const Json& in) {
  static const Json types{{"Easing3Type", easing_types(std::make_integer_sequence<int, 1024>())},
                          {"RefMinMax", range_layout<efk::RefMinMax>()},
                          {"random_float", range_layout<efk::random_float>()},
                          {"random_vector2d", range_layout<efk::random_vector2d>()},
                          {"random_vector3d", range_layout<efk::random_vector3d>()},
                          {"random_color", range_layout<efk::random_color>()},
                          {"easing_float_without_random", legacy_layout<efk::easing_float_without_random>()},
                          {"easing_float", legacy_layout<efk::easing_float>()},
                          {"easing_vector2d", legacy_layout<efk::easing_vector2d>()},
                          {"easing_vector3d", legacy_layout<efk::easing_vector3d>()},
                          {"easing_color", legacy_layout<efk::easing_color>()}};
  return types.at(in.at("type").get<std::string>());
}

}  // namespace host
