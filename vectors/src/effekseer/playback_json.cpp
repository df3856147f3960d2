#include "vectors/playback_json.hpp"

#include <algorithm>

#include "vectors/json.hpp"

namespace easecheck::effekseer {
namespace {

Equation equation_from(const Field& field, int n) {
  Equation equation{static_cast<Equation::Kind>(field["kind"].choice({"constant", "affine", "random_gain"}))};
  if (equation.kind == Equation::Kind::constant) {
    const Field value = field["value"];
    std::ranges::copy(value.json().is_array() || n > 1 ? value.numbers(n) : std::vector{value.number()},
                      equation.value.begin());
  } else {
    equation.offset = field["offset"].number();
  }
  if (equation.kind == Equation::Kind::affine) equation.gain = field["gain"].number();
  return equation;
}

}  // namespace

std::vector<Equation> equations_from(const Field& in, int n) {
  std::vector<Equation> equations;
  if (const auto list = in.find("equations")) {
    for (const Field& item : list->items()) equations.push_back(equation_from(item, n));
  }
  return equations;
}

Playback playback_from(const Field& in, int n) {
  Playback playback{.version = in["version"].integer(),
                    .life = static_cast<double>(in["life"].integer(1, 1 << 24)),
                    .keep_alive = in.boolean_or("keep_alive", false),
                    .seed = in.has("seed") ? in["seed"].integer() : 0,
                    .magnification = in.number_or("magnification", 1),
                    .file_magnification = in.number_or("file_magnification", 1),
                    .left_handed = in.boolean_or("left_handed", false),
                    .equations = equations_from(in, n)};
  if (in.has("longest_life")) playback.longest_life = in["longest_life"].integer(1, 1 << 24);
  // A manager computes global equations only after the first instance has been made.
  if (std::ranges::count(playback.equations, Equation::Kind::constant, &Equation::kind) > 0) {
    in["equations"].expected("equations of the local phase");
  }
  for (const Field& step : in["steps"].items()) {
    if (!(step.number() > 0)) step.expected("a step above 0");
    playback.steps.push_back(step.number());
  }
  return playback;
}

Json playback_input(std::string_view bytes, const Playback& playback) {
  Json in = {{"version", playback.version}, {"life", static_cast<int>(playback.life)}};
  if (playback.longest_life > playback.life) in["longest_life"] = static_cast<int>(playback.longest_life);
  in["steps"] = playback.steps;
  if (playback.keep_alive) in["keep_alive"] = true;
  if (playback.seed != 0) in["seed"] = playback.seed;
  if (playback.magnification != 1) in["magnification"] = playback.magnification;
  if (playback.file_magnification != 1) in["file_magnification"] = playback.file_magnification;
  if (playback.left_handed) in["left_handed"] = true;
  in["bytes"] = to_hex(bytes);
  return in;
}

Json play_input(const Site& site, std::string_view bytes, const Playback& playback) {
  Json in = {{"site", site.name}};
  in.update(playback_input(bytes, playback));
  return in;
}

std::vector<double> even_steps(double life, double step) {
  std::vector<double> steps(static_cast<std::size_t>(life / step) + 2, step);
  return steps;
}

}  // namespace easecheck::effekseer
