#include "number.hpp"

#include <algorithm>

#include <charconv>
#include <cmath>
#include <cstdint>
#include <map>
#include <numbers>
#include <string>

#include "syntax.hpp"

namespace easecheck::gate {
namespace {

using Type = Number::Type;
using OfOne = double (*)(double);
using OfTwo = double (*)(double, double);

template <typename Value>
std::optional<Value> look_up(const std::map<std::string_view, Value>& table, std::string_view key) {
  const auto found = table.find(key);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

template <typename Value, typename... Base>
std::optional<Number> parse_whole(std::string_view digits, Type type, Base... base) {
  Value value{};
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base...);
  if (error != std::errc() || end != digits.end()) return std::nullopt;
  return Number{static_cast<double>(value), type};
}

std::optional<Number> parse_integer(std::string_view digits, int base) {
  digits = digits.substr(0, digits.find_last_not_of("ul") + 1);
  return parse_whole<std::int64_t>(digits, Type::integer, base);
}

std::optional<Number> apply_bitwise(std::string_view symbol, Number left, Number right) {
  constexpr double limit = 0x1p32;
  if (!(std::abs(left.value) <= limit && std::abs(right.value) <= limit)) return std::nullopt;
  const auto a = static_cast<std::int64_t>(left.value);
  const auto b = static_cast<std::int64_t>(right.value);
  if (symbol == "|" || symbol == "&") return Number{static_cast<double>(symbol == "|" ? a | b : a & b)};
  return Number{std::floor(left.value * std::exp2(symbol == "<<" ? right.value : -right.value))};
}

std::optional<double> apply_named(std::string_view name, std::span<const Number> arguments) {
  static const std::map<std::string_view, OfOne> of_one = {
      {"sin", std::sin},   {"cos", std::cos},   {"tan", std::tan},     {"asin", std::asin},
      {"acos", std::acos}, {"atan", std::atan}, {"sqrt", std::sqrt},   {"cbrt", std::cbrt},
      {"exp", std::exp},   {"exp2", std::exp2}, {"log", std::log},     {"log2", std::log2},
      {"abs", std::fabs},  {"fabs", std::fabs}, {"floor", std::floor}, {"ceil", std::ceil},
      {"sinh", std::sinh}, {"cosh", std::cosh}, {"tanh", std::tanh},   {"trunc", std::trunc}};
  static const std::map<std::string_view, OfTwo> of_two = {{"pow", std::pow},   {"fmod", std::fmod},
                                                           {"min", std::fmin},  {"max", std::fmax},
                                                           {"fmin", std::fmin}, {"fmax", std::fmax}};
  if (const auto function = look_up(of_one, name); function && arguments.size() == 1) {
    return (*function)(arguments[0].value);
  }
  if (const auto function = look_up(of_two, name); function && arguments.size() == 2) {
    return (*function)(arguments[0].value, arguments[1].value);
  }
  if (name == "fma" && arguments.size() == 3) {
    return std::fma(arguments[0].value, arguments[1].value, arguments[2].value);
  }
  if (name == "lerp" && arguments.size() == 3) {
    return arguments[0].value + (arguments[1].value - arguments[0].value) * arguments[2].value;
  }
  return std::nullopt;
}

/// The type that an overloaded library function returns for these arguments.
Type overload_type(std::string_view name, std::span<const Number> arguments) {
  const bool keeps_integers = name == "abs" || name == "min" || name == "max";
  Type widest = Type::integer;
  for (const Number& argument : arguments) {
    const bool is_widened = argument.type == Type::integer && !keeps_integers;
    widest = std::max(widest, is_widened ? Type::binary64 : argument.type);
  }
  return widest;
}

}  // namespace

Number Number::as(Type target) const {
  if (target == Type::integer) return {std::trunc(value), target, file, line};
  return {target == Type::binary32 ? static_cast<float>(value) : value, target, file, line};
}

std::optional<Type> arithmetic_type(std::string_view name) {
  static const std::map<std::string_view, Type> types = {
      {"float", Type::binary32},   {"double", Type::binary64},  {"int", Type::integer},
      {"uint", Type::integer},     {"unsigned", Type::integer}, {"long", Type::integer},
      {"int32_t", Type::integer},  {"uint32_t", Type::integer}, {"int64_t", Type::integer},
      {"size_t", Type::integer},   {"short", Type::integer},    {"int16_t", Type::integer},
      {"uint16_t", Type::integer}, {"int8_t", Type::integer},   {"uint8_t", Type::integer},
      {"uint64_t", Type::integer}};
  return look_up(types, last_name(name));
}

std::optional<Number> parse_literal(std::string_view literal, bool has_octal) {
  std::string text = lower_case(literal);
  std::erase_if(text, [](char c) { return c == '\'' || c == '_'; });
  const std::string_view digits = text;
  if (digits.starts_with("0x") || digits.starts_with("0b")) {
    return parse_integer(digits.substr(2), digits[1] == 'x' ? 16 : 2);
  }
  if (digits.ends_with('f')) return parse_whole<float>(digits.substr(0, digits.size() - 1), Type::binary32);
  if (digits.find_first_of(".ed") != std::string_view::npos) {
    return parse_whole<double>(digits.substr(0, digits.find_first_of("dl")), Type::binary64);
  }
  return parse_integer(digits, has_octal && digits.starts_with('0') ? 8 : 10);
}

std::optional<Number> apply_operator(std::string_view symbol, Number left, Number right) {
  static const std::map<std::string_view, OfTwo> arithmetic = {
      {"+", [](double a, double b) { return a + b; }},
      {"-", [](double a, double b) { return a - b; }},
      {"*", [](double a, double b) { return a * b; }},
      {"/", [](double a, double b) { return a / b; }},
      {"%", std::fmod}};
  static const std::map<std::string_view, bool (*)(double, double)> comparisons = {
      {"==", [](double a, double b) { return a == b; }}, {"!=", [](double a, double b) { return a != b; }},
      {"<", [](double a, double b) { return a < b; }},   {">", [](double a, double b) { return a > b; }},
      {"<=", [](double a, double b) { return a <= b; }}, {">=", [](double a, double b) { return a >= b; }}};
  // Rounding the binary64 result of + - * / to binary32 gives the binary32 result exactly.
  const Type type = std::max(left.type, right.type);
  const double a = left.as(type).value;
  const double b = right.as(type).value;
  if (const auto operation = look_up(arithmetic, symbol)) return Number{(*operation)(a, b)}.as(type);
  if (const auto comparison = look_up(comparisons, symbol)) return Number{(*comparison)(a, b) ? 1.0 : 0.0};
  return apply_bitwise(symbol, left, right);
}

std::optional<Number> library_constant(std::string_view path) {
  constexpr Number pi{std::numbers::pi, Type::binary64};
  static const std::map<std::string_view, Number> constants = {{"true", {1}},
                                                               {"false", {0}},
                                                               {"M_PI", pi},
                                                               {"M_PI_2", {pi.value / 2, pi.type}},
                                                               {"std::numbers::pi", pi},
                                                               {"FLT_EPSILON", {0x1p-23, Type::binary32}},
                                                               {"Math.PI", pi},
                                                               {"System.Math.PI", pi},
                                                               {"MathF.PI", pi.as(Type::binary32)}};
  return look_up(constants, path);
}

std::optional<Number> library_function(std::string_view path, std::span<const Number> arguments) {
  const std::string name = lower_case(last_name(path));
  // Effekseer's own Clamp takes its bounds in the other order, so the name alone does not tell.
  if ((path == "std::clamp" || path == "Math.Clamp") && arguments.size() == 3) {
    const double clamped = std::min(std::max(arguments[0].value, arguments[1].value), arguments[2].value);
    return Number{clamped, arguments[0].type};
  }
  if (arguments.size() == 1) {
    const double x = arguments[0].value;
    if (name == "isnan") return Number{std::isnan(x) ? 1.0 : 0.0};
    if (name == "isfinite") return Number{std::isfinite(x) ? 1.0 : 0.0};
    if (name == "isinf" || name == "isinfinity") return Number{std::isinf(x) ? 1.0 : 0.0};
    // Vectors are run on one component.
    if (name == "vec2f" || name == "vec3f") return arguments[0].as(Type::binary32);
  }
  if (const std::optional<double> value = apply_named(name, arguments)) {
    const bool is_double_only = path.find("Math.") != std::string_view::npos;
    return Number{*value}.as(is_double_only ? Type::binary64 : overload_type(name, arguments));
  }
  if (name.ends_with('f')) {
    if (const auto value = apply_named(name.substr(0, name.size() - 1), arguments)) {
      return Number{*value}.as(Type::binary32);
    }
  }
  return std::nullopt;
}

}  // namespace easecheck::gate
