// RapidCheck generators for your own properties. They draw as the property suite does, so each value is
// valid, is a binary32 number if it is real, and stays so while it shrinks. C++20.
#pragma once

#include <rapidcheck.h>

#include <array>
#include <cstdint>
#include <ostream>
#include <stdexcept>

#include "vectors/aiming.hpp"
#include "vectors/case.hpp"
#include "vectors/choices.hpp"
#include "vectors/op.hpp"

namespace easecheck {

/// How RapidCheck shows a counterexample: as a line of the protocol.
inline std::ostream& operator<<(std::ostream& stream, const Request& request) {
  return stream << to_text(to_json(request));
}

namespace gen {

/// A generator from a function of Choices, such as `effekseer::draw_block`. Each choice shrinks towards 0.
template <class Draw>
auto drawn(Draw draw) {
  struct PickedChoices final : Choices {
    std::uint32_t below(std::uint32_t count) override {
      return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0U, count));
    }
  };
  return rc::gen::exec([draw] {
    PickedChoices choices;
    return draw(choices);
  });
}

/// In [0, 1]: the ends, round fractions and any others.
inline rc::Gen<float> time() {
  return drawn([](Choices& choices) { return static_cast<float>(choices.real(0, 1)); });
}

/// The coefficients of a Start/End speed cubic, mostly of a pair that the editor offers.
inline rc::Gen<std::array<float, 3>> coefficients() {
  return drawn([](Choices& choices) {
    const auto [a, b, c] = draw_cubic(choices);
    return std::array{static_cast<float>(a), static_cast<float>(b), static_cast<float>(c)};
  });
}

/// A whole input of an op, such as "dotween.tween" or "effekseer.load".
inline rc::Gen<Request> request(std::string_view op_name, const Model& model = {}) {
  const Op* op = &op_named(op_name);
  if (op->draw == nullptr) throw std::invalid_argument(std::string(op_name) + " has no generated cases");
  return drawn([op, model](Choices& choices) {
    return Request{std::string(op->name), op->draw(choices, model)};
  });
}

/// One of DOTween's ordinals.
inline rc::Gen<std::int32_t> dotween_ease() {
  return rc::gen::map(request("dotween.curve"),
                      [](const Request& curve) { return curve.in["ease"].get<std::int32_t>(); });
}

/// The value of one of Effekseer's easing types.
inline rc::Gen<std::int32_t> effekseer_type(const Model& model = {}) {
  return rc::gen::map(request("effekseer.curve", model),
                      [](const Request& curve) { return curve.in["type"].get<std::int32_t>(); });
}

}  // namespace gen
}  // namespace easecheck
