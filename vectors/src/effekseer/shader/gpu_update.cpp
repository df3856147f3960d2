// effekseer.gpu_update: one run of the update shader on a live particle of each age in `t`.
#include "reference/effekseer/gpu_buffers.hpp"
#include "reference/effekseer/gpu_defects.hpp"
#include "reference/effekseer/gpu_particle.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/gpu_json.hpp"
#include "vectors/reading.hpp"

namespace easecheck::effekseer::gpu_update_op {
namespace {

std::string subject(const Field& in, const Model& /*model*/) {
  if (in.has("inherit")) return "inheritance";
  if (in.has("fade_in") || in.has("fade_out")) return "fades";
  if (!in.has("color")) return in.has("scale") ? "scale" : "aging";
  if (in["color"]["space"].integer() == hsva_space) return "hsv";
  return in.has("scale") ? "scale+color" : "color";
}

/// A dead particle is not drawn, so nothing more of it counts.
template <Number R>
Json particle_json(const GpuUpdate<R>& update) {
  const bool alive = update.alive();
  Json particle = object_of("alive", alive);
  if (!alive) return particle;
  particle["age"] = leaf(update.age());
  particle["scale"] = leaves(std::array{update.scale(0), update.scale(1), update.scale(2)});
  for (int i = 0; i < 4; ++i)
    particle["color"].push_back(outcomes<R>([&] { return Json(update.channel(i)); }));
  return particle;
}

Json answer(const Field& in, const Model& model, Reading reading) {
  GpuInput input = gpu_input_from(in);
  if (!(in["life"]["min"].number() > 0)) in["life"]["min"].expected("a positive number");
  const std::vector<double> ages = in["t"].numbers();
  return read(reading, [&]<Number R>() {
    Json particles = Json::array();
    for (const double age : ages) {
      input.particle.age = age;
      particles.push_back(outcomes<R>([&] {
        return particle_json(GpuUpdate<R>(input.parameters, input.emitter, input.particle, model));
      }));
    }
    return object_of("value", std::move(particles));
  });
}

// In the cases, scale and colour always get different coefficients and every component a different range, so
// that a value read from the wrong place shows.

constexpr Coefficients<double> linear{0, 0, 1};

template <class T>
Json easing(const Range<T>& start, const Range<T>& end, const Coefficients<double>& coefficients) {
  return {{"start", std::array{start.max, start.min}},
          {"end", std::array{end.max, end.min}},
          {"coefficients", coefficients}};
}

template <class T>
Range<T> fixed(const Point<T>& point) {
  return {point, point};
}

Json scale(const Coefficients<double>& coefficients) {
  return easing<double>({{0.5, -2, 3, 1}, {1, -1, 5, 1.5}}, {{4, 6, -1, 2}, {7, 8, 0.25, 3}}, coefficients);
}

Json color(const Range<std::int32_t>& start, const Range<std::int32_t>& end,
           const Coefficients<double>& coefficients, std::int32_t space = rgba_space) {
  Json json = object_of("space", space);
  json.update(easing(start, end, coefficients));
  return json;
}

Json color(const Coefficients<double>& coefficients) {
  return color({{0, 200, 90, 230}, {40, 255, 140, 250}}, {{210, 0, 10, 20}, {255, 60, 30, 120}},
               coefficients);
}

/// Seed 0 draws 0 first, which makes the lifetime exactly its minimum.
Json input(const Json& fields, const std::vector<double>& ages = {0, 1, 2.5, 5, 7, 8}) {
  Json in = {{"life", range_json(10, 12)}, {"step", 1}, {"seed", 12345}};
  in.update(fields);
  in["t"] = ages;
  return in;
}

std::vector<double> frames(int count) {
  std::vector<double> ages(count);
  for (int i = 0; i < count; ++i) ages[i] = i;
  return ages;
}

void aim_at_time(const AddCase& add) {
  add("dies-on-reaching-its-life", input({{"seed", 0}}, {0, 8, 8.75, 9, 9.5}));
  add("life-of-one-step", input({{"seed", 0}, {"life", range_json(1, 1)}}, {0}));
  add("drawn-life", input({{"life", range_json(2, 16)}, {"step", 0.5}}, frames(16)));
  add("last-live-frame", input({{"seed", 0}, {"scale", scale(cubic_of_speeds(30, 30))}}, {7, 8}));
  add("short-step", input({{"step", 0.25}, {"scale", scale(linear)}}));
  add("long-step", input({{"step", 3}, {"color", color(linear)}}));
}

void aim_at_color(const AddCase& add) {
  const Range<std::int32_t> grey = fixed<std::int32_t>({100, 37, 201, 77});
  add("constant",
      input({{"life", range_json(32, 32)}, {"color", color(grey, grey, cubic_of_speeds(-10, 20))}},
            frames(24)));
  // A cure of the flicker must leave alone what only looks constant.
  const Range<std::int32_t> from{{60, 100, 100, 100}, {100, 140, 100, 100}};
  const Range<std::int32_t> to{{100, 100, 60, 100}, {100, 100, 100, 140}};
  add("one-bound-differs", input({{"color", color(from, to, linear)}}));
  add("constant-but-inherited",
      input({{"color", color(grey, grey, linear)}, {"inherit", 1}, {"inherited", {50, 240, 128, 200}}}));
  add("constant-but-faded", input({{"color", color(grey, grey, linear)}, {"fade_in", 4}}));
  // 252 is the highest hue that the CPU tells apart.
  const auto hues = [](std::int32_t saturation, std::int32_t value) {
    return color(fixed<std::int32_t>({0, 255, value, 255}), fixed<std::int32_t>({252, saturation, 255, 9}),
                 linear, hsva_space);
  };
  add("every-sector", input({{"life", range_json(20, 20)}, {"color", hues(255, 255)}}, frames(19)));
  add("pale-and-dark", input({{"color", hues(30, 60)}}));
  for (int inherit = 0; inherit < 4; ++inherit) {
    add("mode-" + std::to_string(inherit),
        input({{"color", color(linear)},
               {"inherit", inherit},
               {"inherited", inherit == 0 ? gpu_white : GpuColor{50, 240, 128, 200}},
               {"emitter_color", {255, 64, 0, 100}}},
              {1, 6}));
  }
  add("in", input({{"color", color(linear)}, {"fade_in", 4}}));
  add("out", input({{"color", color(linear)}, {"fade_out", 6}}));
  add("overlapping", input({{"fade_in", 8}, {"fade_out", 5}}));
  add("no-frames-at-age-0", input({{"step", 0}, {"fade_in", 0}}, {0, to_binary32(0.001)}));
}

void aim(const AddCase& add, const Model& model) {
  if (model.release < gpu_particles_since) return;
  aim_at_time(add);
  const NamedCubic cubics[] = {
      {"slow-then-fast", cubic_of_speeds(-30, 20)}, {"overshoots", {2, -6, 5}}, {"undershoots", {2, 0, -1}}};
  for (const auto& [name, coefficients] : cubics) {
    add(name, input({{"scale", scale(coefficients)}, {"size", 1.5}}));
    add(name, input({{"color", color(coefficients)}}));
    add(name, input({{"seed", -987654321},
                     {"scale", scale(coefficients)},
                     {"color", color(cubic_of_speeds(20, -10))}}));
  }
  aim_at_color(add);
}

void probe(const AddCase& add, Choices& choices, const Model& model) {
  if (model.release < gpu_particles_since) return;
  // The scale is the cubic itself, for a shader in which the function has been inlined.
  const Json identity =
      easing(fixed<double>({0, 0, 0, 1}), fixed<double>({1, 1, 1, 1}), cubic_of_speeds(10, -10));
  add("dense", input({{"seed", 0}, {"life", range_json(1, 1)}, {"step", 0}, {"scale", identity}},
                     choices.dense_times()));
  constexpr int random_cases = 32;
  for (int i = 0; i < random_cases; ++i) {
    const Range<double> sizes[] = {draw_range(choices, 4, 10), draw_range(choices, 4, 10)};
    const Range<std::int32_t> colors[] = {draw_color_range(choices), draw_color_range(choices)};
    const double life = choices.integer(10, 200);
    Json fields = {{"life", range_json(life, life * 1.5)},
                   {"step", choices.one_of({1.0, 0.5, 2.0})},
                   {"seed", choices.integer(-(1 << 30), 1 << 30)},
                   {"scale", easing(sizes[0], sizes[1], draw_cubic(choices))},
                   {"color", color(colors[0], colors[1], draw_cubic(choices))}};
    std::vector<double> ages = choices.times(4);
    for (double& age : ages) age = to_binary32(age * life);
    add("random", input(fields, ages));
  }
}

}  // namespace

extern const Op op{.name = "effekseer.gpu_update",
                   .summary = "a particle's age, scale and colour after the whole update shader",
                   .inputs =
                       "life(min max) scale(start end coefficients) color(space start end coefficients) "
                       "inherit inherited emitter_color size fade_in fade_out step seed t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .probe = probe,
                   .defects = {&gpu_curve_unfinished, &gpu_hue_scale, &gpu_color_flicker, &gpu_zero_fade},
                   .by_release = true,
                   .arithmetic = Arithmetic::vulkan};

}  // namespace easecheck::effekseer::gpu_update_op
