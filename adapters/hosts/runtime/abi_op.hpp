// effekseer.abi: enum values, struct sizes and offsets, as the compiler sees them.
#pragma once

#include <cctype>
#include <cstddef>
#include <string_view>
#include <utility>

#include "wire.hpp"

namespace host {

/// GCC and Clang end this text with the member's name and "]", or with a number if there is none.
template <efk::Easing3Type Value>
const char* signature() {
  return __PRETTY_FUNCTION__;
}

inline void add_member(Json& values, std::string_view signature, int value) {
  signature.remove_suffix(1);
  const std::string name(signature.substr(signature.find_last_of(":) ") + 1));
  if (std::isdigit(static_cast<unsigned char>(name.front())) == 0) values[name] = value;
}

/// Asks the compiler for the name of each value, so that members we have not heard of show up too.
template <int... Values>
Json easing_types(std::integer_sequence<int, Values...> /*candidates*/) {
  Json values = Json::object();
  const char* const signatures[] = {signature<static_cast<efk::Easing3Type>(Values)>()...};
  for (const int value : {Values...}) add_member(values, signatures[value], value);
  return {{"size", sizeof(efk::Easing3Type)}, {"values", values}};
}

template <typename Struct>
Json layout(Json offsets) {
  return {{"size", sizeof(Struct)}, {"offsets", std::move(offsets)}};
}

template <typename Range>
Json range_layout() {
  Json offsets{{"max", offsetof(Range, max)}, {"min", offsetof(Range, min)}};
  if constexpr (std::is_same_v<Range, efk::random_color>) offsets["mode"] = offsetof(Range, mode);
  return layout<Range>(offsets);
}

template <typename Legacy>
Json legacy_layout() {
  Json offsets{{"easingA", offsetof(Legacy, easingA)},
               {"easingB", offsetof(Legacy, easingB)},
               {"easingC", offsetof(Legacy, easingC)}};
  if constexpr (!std::is_same_v<Legacy, efk::easing_float_without_random>) {
    offsets["start"] = offsetof(Legacy, start);
    offsets["end"] = offsetof(Legacy, end);
  }
  return layout<Legacy>(offsets);
}

inline Json abi_op(const Json& in) {
  using efk::RefMinMax;
  static const Json types{{"Easing3Type", easing_types(std::make_integer_sequence<int, 1024>())},
                          {"RefMinMax", layout<RefMinMax>({{"Max", offsetof(RefMinMax, Max)},
                                                           {"Min", offsetof(RefMinMax, Min)}})},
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
