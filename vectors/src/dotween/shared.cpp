#include "dotween/shared.hpp"

#include "vectors/json.hpp"

namespace easecheck::dotween {
namespace {

constexpr std::string_view loop_type_names[] = {"restart", "yoyo", "incremental"};

std::optional<double> optional_number(const Field& in, std::string_view key) {
  return in.has(key) ? std::optional(in[key].number()) : std::nullopt;
}

}  // namespace

std::string ease_subject(const Field& in, const Model& /*model*/) { return ease_name(in["ease"].integer()); }
std::string text_subject(const Field& in, const Model& /*model*/) { return subject_text(in["text"].text()); }

std::vector<std::int32_t> table_eases() {
  std::vector<std::int32_t> eases;
  for (std::int32_t ease = unset; ease < internal_custom; ++ease) eases.push_back(ease);
  return eases;
}

std::vector<std::int32_t> aimed_eases() {
  std::vector<std::int32_t> eases = table_eases();
  eases.insert(eases.end(), {internal_custom, ease_count, -1, 257, INT32_MAX, INT32_MIN});
  return eases;
}

std::int32_t draw_ease(Choices& choices) {
  return (linear + choices.integer(0, internal_zero)) % internal_custom;
}

std::vector<std::string> aimed_texts() {
  using namespace std::string_literals;
  std::vector<std::string> texts;
  for (std::int32_t ease = unset; ease < ease_count; ++ease) texts.push_back(ease_name(ease));
  // clang-format off
  texts.insert(texts.end(), {
      // Numbers. 4294967304 would wrap to 8.
      "0", "1", "8", "35", "38", "-1", "+8", "-0", "08", "2147483647", "-2147483648", "2147483648",
      "-2147483649", "4294967304", "8.0", "8e0", "0x8", "+ 8", "+-8", "8a", "\uff18",
      // Space.
      "", " ", " 8 ", "\t8\n", "8\0"s, "\u00a08", "8\u00a0", " InCubic ", "\u3000InCubic\u0085", "\ufeffInCubic",
      "\u200bInCubic", "InCubic\x1f", "InCubic\0"s, "In Cubic",
      // Case and spelling.
      "incubic", "INCUBIC", "inCubic", "easeInCubic", "Ease.InCubic", "InCubi", "InCubics",
      // Lists.
      "InSine,InQuad", "InSine , InCubic", "OutSine,OutQuad", "InCubic,", ",InCubic", "2,5", "InSine,5",
      // Members that a JavaScript object inherits.
      "toString", "constructor", "valueOf", "hasOwnProperty", "__proto__", "length"});
  // clang-format on
  return texts;
}

Tween tween_from(const Field& in) {
  Tween tween{in["duration"].number(), in.number_or("start", 0), in.number_or("end", 1)};
  tween.set_loops(in["loops"].integer());
  tween.loop_type = static_cast<LoopType>(in["loop_type"].choice(loop_type_names));
  if (const auto previous = in.find("previous_ease")) tween.set_ease(previous->integer());
  const std::int32_t ease = in["ease"].integer();
  const std::optional<double> period = optional_number(in, "period");
  const std::optional<double> amplitude =
      period ? in["amplitude"].number() : optional_number(in, "amplitude");
  if (in.boolean_or("via_params", false)) {
    tween.set_ease_by_params(ease, amplitude, period);
  } else {
    tween.set_ease(ease, amplitude, period);
  }
  return tween;
}

std::vector<double> steps_from(const Field& in) {
  std::vector<double> steps = in["steps"].numbers();
  for (const double step : steps) {
    if (!(step >= 0)) in["steps"].expected("steps of 0 or more");
  }
  return steps;
}

std::string tween_subject(const Field& in, const Model& /*model*/) {
  if (in.has("amplitude") || in.has("previous_ease") || in.has("via_params")) return "set_ease";
  return std::string(loop_type_names[in["loop_type"].choice(loop_type_names)]);
}

Json tween_json(std::int32_t ease, double duration, std::int32_t loops, LoopType loop_type) {
  return {{"ease", ease},
          {"duration", to_binary32(duration)},
          {"loops", loops},
          {"loop_type", loop_type_names[static_cast<int>(loop_type)]}};
}

Json draw_tween(Choices& choices) {
  const std::int32_t ease = draw_ease(choices);
  const double duration = 1 + choices.real(-0.875, 3);
  const std::int32_t loops = choices.one_of({1, 2, 3, 4, -1, 0, -3});
  return tween_json(ease, duration, loops, static_cast<LoopType>(choices.below(3)));
}

void aim_at_extras(const AddCase& add) {
  const auto add_with = [&](const char* name, std::int32_t ease, const Json& extras,
                            LoopType loop_type = LoopType::restart) {
    Json in = tween_json(ease, 1, 3, loop_type);
    in.update(extras);
    add(name, std::move(in));
  };
  for (const LoopType loop_type : loop_types) {
    add_with("start-and-end", out_back, {{"start", 10}, {"end", -30}}, loop_type);
  }
  add_with("overshoot", out_back, {{"amplitude", 3.5}});
  add_with("amplitude", out_elastic, {{"amplitude", 2.5}});
  add_with("amplitude-and-period", in_out_elastic, {{"amplitude", 0.5}, {"period", 0.375}});
  add_with("flash-is-cut", in_flash, {{"amplitude", 3.75}});
  add_with("negative-flash-is-cut", in_flash, {{"amplitude", -2.75}});
  add_with("weighted-flash-is-cut", out_flash, {{"amplitude", 5.5}, {"period", 0.5}});
  add_with("cut-sticks", out_back, {{"previous_ease", flash}});
  add_with("only-flash-cuts", out_back, {{"previous_ease", internal_zero}});
  add_with("cut-is-replaced", out_back, {{"previous_ease", flash}, {"amplitude", 2.5}});
  add_with("params-do-not-cut", flash, {{"via_params", true}});
  add_with("params-with-arguments", in_out_flash,
           {{"via_params", true}, {"amplitude", 2.5}, {"period", -0.5}});
  add_with("params-restore-defaults", out_back, {{"via_params", true}, {"previous_ease", flash}});
  add_with("params-unset", unset, {{"via_params", true}});
}

}  // namespace easecheck::dotween
