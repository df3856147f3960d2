// css.cubic_bezier: a curve by its two control points.
#include <algorithm>
#include <string>

#include "css/shared.hpp"
#include "reference/css/tolerance.hpp"
#include "vectors/aiming.hpp"

namespace easecheck::css::cubic_bezier_op {
namespace {

struct AimedCurve {
  const char* name;
  Bezier curve;
};

constexpr AimedCurve aimed_curves[] = {
    {"ease", {0.25, 0.1, 0.25, 1}},
    {"ease-in", {0.42, 0, 1, 1}},
    {"ease-out", {0, 0, 0.58, 1}},
    {"ease-in-out", {0.42, 0, 0.58, 1}},
    {"late-start", {0.7, 0.1, 0.84, 0.3}},
    {"early-end", {0.16, 1, 0.3, 1}},
    {"diagonal", {0.3, 0.3, 0.8, 0.8}},
    {"first-point-on-the-diagonal", {0.3, 0.3, 0.8, 0.4}},
    {"second-point-on-the-diagonal", {0.3, 0.7, 0.8, 0.8}},
    {"equal-points", {0.6, 0.2, 0.6, 0.2}},
    // A solver in closed form divides by the coefficients that vanish, or nearly do, in these.
    {"x-is-the-parameter", {1.0 / 3, 0, 2.0 / 3, 1}},
    {"x-is-quadratic", {0.25, 0.5, 0.25 + 1.0 / 3, 0.9}},
    {"level-in-the-middle", {0.25, 1, 0.75, 0}},
    {"vertical-in-the-middle", {1, 0, 0, 1}},
    {"nearly-vertical-in-the-middle", {0.99, 0, 0.01, 1}},
    {"steep-in-the-middle", {0.87, 0, 0.13, 1}},
    {"vertical-at-both-ends", {0, 1, 1, 0}},
    {"vertical-at-the-start", {0, 0.55, 0.45, 1}},
    {"vertical-at-the-end", {0.55, 0, 1, 0.45}},
    {"both-x-at-the-start", {0, 0, 0, 1}},
    {"both-x-at-the-end", {1, 0, 1, 1}},
    {"both-points-at-the-start", {0, 0, 0, 0}},
    {"both-points-at-the-end", {1, 1, 1, 1}},
    {"nearly-vertical-at-the-start", {0.001, 0.9, 0.002, 1}},
    {"second-x-near-the-start", {0, 0, 0.0005, 0.25}},
    {"overshoots", {0.34, 1.56, 0.64, 1}},
    {"undershoots", {0.36, 0, 0.66, -0.56}},
    {"leaves-on-both-sides", {0.68, -0.6, 0.32, 1.6}},
    {"turns-twice", {0.3, 4, 0.6, -3}},
    {"vertical-overshoot", {0, 1.5, 1, 1.5}},
};

Json input(const Bezier& curve, const std::vector<double>& times = {}) {
  return {{"points", narrowed({curve.x1, curve.y1, curve.x2, curve.y2})}, {"t", times}};
}

/// Where x(s) is flattest: at an end, or at its point of inflection.
double flattest(const Bezier& curve) {
  const Coordinate<double> x(curve.x1, curve.x2);
  if (x.a > 0) return std::clamp(-x.b / (3 * x.a), 0.0, 1.0);
  return x_slope(curve, 0) < x_slope(curve, 1) ? 0 : 1;
}

std::vector<double> times_for(const Bezier& curve) {
  return aimed_times({Coordinate<double>(curve.x1, curve.x2)(flattest(curve))}, 8);
}

/// Newton's method runs away where x(s) is flat, so those curves have a check of their own.
std::string subject(const Field& in, const Model& /*model*/) {
  const Bezier curve = bezier_from(in);
  if (in.boolean_or("outside", false)) return "outside";
  if (x_slope(curve, flattest(curve)) < 0.25) return "flat";
  return std::min(curve.y1, curve.y2) < 0 || std::max(curve.y1, curve.y2) > 1 ? "overshoot" : "ordinary";
}

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  return sampled(bezier_from(in), in, reading);
}

void aim(const AddCase& add, const Model& /*model*/) {
  for (const auto& [name, curve] : aimed_curves) add(name, input(curve, times_for(curve)));
  for (const auto& [name, curve] : aimed_curves) add(name, at_outside_times(input(curve)));
}

std::vector<Variation> vary(const Model& /*model*/) {
  const Json times = {0, 0.02, 0.3, 0.7, 0.98, 1};
  const Json values = {-0.7, 0, 0.4, 1, 1.8};
  return {{"points",
           {{"x1", times}, {"y1", values}, {"x2", times}, {"y2", values}, {"outside", {nullptr, true}}},
           [](const Json& row) {
             const Bezier curve{row["x1"], row["y1"], row["x2"], row["y2"]};
             return row.contains("outside") ? at_outside_times(input(curve)) : input(curve, times_for(curve));
           }}};
}

/// Each curve gets every eighth of the dense times, and the next curve the ones beside them.
void probe(const AddCase& add, Choices& choices, const Model& /*model*/) {
  const std::vector<double> dense = choices.dense_times();
  std::size_t first = 0;
  for (const auto& [name, curve] : aimed_curves) {
    std::vector<double> times;
    for (std::size_t i = first++ % 8; i < dense.size(); i += 8) times.push_back(dense[i]);
    add("dense", input(curve, times));
  }
}

Json draw(Choices& choices, const Model& /*model*/) {
  const Bezier curve{choices.real(0, 1), choices.real(-1, 2), choices.real(0, 1), choices.real(-1, 2)};
  return input(curve, choices.times(4));
}

}  // namespace

extern const Op op{.name = "css.cubic_bezier",
                   .summary = "cubic-bezier(x1, y1, x2, y2)",
                   .inputs = "points outside t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .probe = probe,
                   .draw = draw,
                   .extras = {"outside"},
                   .tolerance = &bezier_tolerance};

}  // namespace easecheck::css::cubic_bezier_op
