// Makes the C entry point from a few lambdas. Header-only, C++17.
//
//   EASECHECK_PORT(easecheck::Port("my curves").dotween_curve([](int ease, float t) { return ...; }))
//
// A lambda with a time returns a number, or an empty std::optional for a curve that the port lacks. It is
// inlined into the loop over the times, so the compiler can vectorise it. An exception is a refusal.
//
// The C functions have no context, so each method keeps its function in a static of that function's type. Of
// two Ports that were given the same type, such as a function pointer, only the later one is valid.
#pragma once

#include <algorithm>
#include <array>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "easecheck.h"

namespace easecheck {

class Port {
 public:
  using Coefficients = std::array<float, 3>;

  explicit Port(const char* name) {
    table_.version = EASECHECK_PORT_VERSION;
    table_.name = name;
    table_.last_error = [] { return error().c_str(); };
  }

  /// (int ease, float t)
  template <class F>
  Port& dotween_curve(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.dotween_curve = [](int32_t ease, const float* t, float* value, size_t count) {
      return fill(t, value, count, [=](float time) { return (*kept)(ease, time); });
    };
    return *this;
  }

  /// (int ease, float t, float duration, float amplitude, float period)
  template <class F>
  Port& dotween_evaluate(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.dotween_evaluate = [](int32_t ease, float duration, float amplitude, float period, const float* t,
                                 float* value, size_t count) {
      return fill(t, value, count,
                  [=](float time) { return (*kept)(ease, time, duration, amplitude, period); });
    };
    return *this;
  }

  /// (int ease, float t, float duration, int loops, easecheck_loop_type loop_type)
  template <class F>
  Port& dotween_tween(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.dotween_tween = [](int32_t ease, float duration, int32_t loops, int32_t loop_type, const float* t,
                              float* value, size_t count) {
      const auto type = static_cast<easecheck_loop_type>(loop_type);
      return fill(t, value, count, [=](float time) { return (*kept)(ease, time, duration, loops, type); });
    };
    return *this;
  }

  /// (std::string_view text) gives the ordinal, or an empty std::optional if the text names no ease.
  template <class F>
  Port& dotween_parse(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.dotween_parse = [](const char* text, size_t size, int32_t* ease, int32_t* parsed) {
      return guarded([&] {
        if (const std::optional<int32_t> ordinal = (*kept)(std::string_view(text, size))) {
          *ease = *ordinal;
          *parsed = 1;
        }
        return EASECHECK_ANSWERED;
      });
    };
    return *this;
  }

  /// (int type, float t, const Coefficients& coefficients)
  template <class F>
  Port& effekseer_curve(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.effekseer_curve = [](int32_t type, const float* abc, const float* t, float* value, size_t count) {
      const Coefficients coefficients{abc[0], abc[1], abc[2]};
      return fill(t, value, count, [=](float time) { return (*kept)(type, time, coefficients); });
    };
    return *this;
  }

  /// (float start, float end) gives the Coefficients.
  template <class F>
  Port& effekseer_speed(F function) {
    static std::optional<F> kept;
    kept.emplace(std::move(function));
    table_.effekseer_speed = [](float start, float end, float* abc) {
      return guarded([&] {
        const Coefficients coefficients = (*kept)(start, end);
        std::copy(coefficients.begin(), coefficients.end(), abc);
        return EASECHECK_ANSWERED;
      });
    };
    return *this;
  }

  const easecheck_port& table() const { return table_; }

 private:
  static std::string& error() {
    static std::string text;
    return text;
  }

  /// No exception may cross the C boundary.
  template <class Work>
  static int guarded(Work work) {
    try {
      return work();
    } catch (const std::exception& exception) {
      error() = exception.what();
    } catch (...) {
      error() = "an exception of unknown type";
    }
    return EASECHECK_REFUSED;
  }

  /// A port may lack a curve, but not a part of one.
  template <class Curve>
  static enum easecheck_status lacking(const float* t, size_t count, size_t gap, Curve curve) {
    for (size_t i = 0; i < count; ++i) {
      if (!std::optional{curve(t[i])}) continue;
      error() = "the curve has no value at t = " + std::to_string(t[gap]);
      return EASECHECK_REFUSED;
    }
    return EASECHECK_UNSUPPORTED;
  }

  template <class Curve>
  static int fill(const float* t, float* value, size_t count, Curve curve) {
    return guarded([=] {
      for (size_t i = 0; i < count; ++i) {
        const std::optional result{curve(t[i])};
        if (!result) return lacking(t, count, i, curve);
        value[i] = static_cast<float>(*result);
      }
      return EASECHECK_ANSWERED;
    });
  }

  easecheck_port table_{};
};

}  // namespace easecheck

/// Defines the entry point. Use it once, outside any namespace.
#define EASECHECK_PORT(...)                                    \
  extern "C" const easecheck_port* easecheck_entry() {         \
    static const easecheck_port table = (__VA_ARGS__).table(); \
    return &table;                                             \
  }
