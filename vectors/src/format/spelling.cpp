#include "vectors/spelling.hpp"

#include <fmt/core.h>

#include <map>

namespace easecheck {

std::vector<std::string> spellings_of(Form form, std::optional<Direction> direction, Dialect dialect) {
  struct Words {
    std::vector<std::string> anywhere, in_scripts, in_shaders;
  };
  // GSAP calls t^2 Power1, which a shader would not. The widely copied glsl-easings has "qintic".
  static const std::map<Form, Words> table{
      {Form::linear,
       {{"Linear"},
        {"Linear None", "None"},
        {"Linear Value", "Linear Interpolation", "Linear In", "Linear Out", "Linear In Out"}}},
      {Form::sine, {{"Sine", "Sinusoidal", "Sin"}}},
      {Form::quad, {{"Quad", "Quadratic"}, {"Power1"}}},
      {Form::cubic, {{"Cubic"}, {"Cube", "Power2"}}},
      {Form::quart, {{"Quart", "Quartic"}, {"Power3"}}},
      {Form::quint, {{"Quint", "Quintic"}, {"Power4"}, {"Qintic"}}},
      {Form::expo, {{"Expo", "Exponential", "Exp"}}},
      {Form::circ, {{"Circ", "Circular", "Circle"}}},
      {Form::elastic, {{"Elastic"}}},
      {Form::back, {{"Back"}}},
      {Form::bounce, {{"Bounce"}}},
      {Form::flash, {{"Flash"}}},
      {Form::other, {}}};
  constexpr const char* direction_words[] = {"In", "Out", "In Out"};

  const auto& [anywhere, in_scripts, in_shaders] = table.at(form);
  std::vector<std::string> names;
  for (const auto* words : {&anywhere, dialect == Dialect::script ? &in_scripts : &in_shaders}) {
    for (const std::string& word : *words) {
      const char* way = direction ? direction_words[static_cast<int>(*direction)] : nullptr;
      if (way != nullptr) names.push_back(fmt::format("{} {}", way, word));
      names.push_back(way != nullptr ? fmt::format("{} {}", word, way) : word);
    }
  }
  return names;
}

}  // namespace easecheck
