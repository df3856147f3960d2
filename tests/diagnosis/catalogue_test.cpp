// The kinds of easing fault that public projects have reported or fixed, and their nearest variants.
#include <cctype>
#include <numbers>

#include "faults.hpp"
#include "reference/dotween/table.hpp"
#include "reference/effekseer/legacy.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {
namespace {

using namespace dotween;

constexpr double degrees_in_a_radian = 180 / std::numbers::pi;

/// The rate of release 1.62, which took no absolute values, with the interpolation of today.
void signed_distances(const Request& request, Reply& reply) {
  Json& out = reply.out;
  const auto block =
      effekseer::converted<Binary32>(effekseer::easing_from(Field(request.in["easing"], ""), 1));
  if (!block.has_middle) return;
  effekseer::Instance<Binary32> points{
      {out["start"].get<double>()}, {out["end"].get<double>()}, {out["middle"].get<double>()}};
  points.rate = middle_rate(points, 1, {Release::v1_62});
  out["rate"] = leaf(points.rate);
  out["value"] = samples<Binary32>(
      request.in["t"], [&](Binary32 t) { return leaf(eased_component(block, points, 1, 0, t, {})); });
}

/// Release 1.70 differs from today's in nothing else here.
void unfloored(const Request& request, Reply& reply) { reply = model_reply(request, {Release::v1_70}); }

void wrapping_colour(const Request& request, Reply& reply) {
  const auto coefficients =
      effekseer::converted<Binary32>(effekseer::coefficients_from(Field(request.in["coefficients"], "")));
  reply.out["value"] = samples<Binary32>(request.in["t"], [&](Binary32 t) {
    effekseer::Color color;
    for (int i = 0; i < 4; ++i) {
      const Binary32 x = effekseer::legacy_value<Binary32>(
          reply.out["start"][i].get<double>(), reply.out["end"][i].get<double>(), coefficients, t);
      color[i] = static_cast<int>(x.value) & 255;
    }
    return Json(effekseer::to_rgb<Binary32>(color, request.in["start"]["mode"]));
  });
}

void scale_reals(Json& node, double factor) {
  if (node.is_number_float()) node = to_binary32(node.get<double>() * factor);
  if (!node.is_structured()) return;
  for (Json& child : node) scale_reals(child, factor);
}

void export_degrees(Json& out) {
  for (const auto& field : out["fields"].items()) {
    if (!field.key().starts_with("coefficients")) scale_reals(field.value(), degrees_in_a_radian);
  }
}

void load_converting(Json& out) {
  for (const char* point : {"start", "end", "middle"}) {
    if (out["easing"].contains(point)) scale_reals(out["easing"][point], 1 / degrees_in_a_radian);
  }
}

Alter held_once_there(int ease) {
  double arrival = 0;
  while (dotween_at(ease, arrival) < 1) arrival += 0x1p-12;
  return sampled([=](double t, double right) { return t >= arrival ? 1 : std::min(right, 1.0); });
}

Alter compounding_overshoot() {
  const auto overshoot = std::make_shared<Binary32>(default_amplitude);
  return sampled([=](double t, double /*right*/) {
    const double value = back<Binary32>(in_out_back, t, 1, *overshoot).value;
    *overshoot = *overshoot * in_out_back_factor;
    return value;
  });
}

void without_special_cases(const Request& request, Reply& reply) {
  const int ease = request.in["ease"];
  sampled([=](double t, double /*right*/) { return between_ends<Binary32>(ease, t, 1, 0, 0).value; })(request,
                                                                                                      reply);
}

void any_case(Json& in) {
  const auto same_letter = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  for (int ease = 0; ease < ease_count; ++ease) {
    if (std::ranges::equal(ease_name(ease), in["text"].get<std::string>(), same_letter))
      in["text"] = ease_name(ease);
  }
}

void inheriting(const Request& request, Reply& reply) {
  if (request.in["text"] == "toString") sampled([](double, double) { return NAN; })(request, reply);
  if (request.in["text"] == "__proto__") reply = {Reply::Kind::refused, {}, "TypeError: f is not a function"};
}

void reflected_yoyo(const Request& request, Reply& reply) {
  Request forwards = request;
  forwards.in["loop_type"] = "restart";
  const Json restarted = model_reply(forwards, {}).out;
  const double d = request.in["duration"];
  const int loops = request.in["loops"];
  for (std::size_t i = 0; d > 0 && i < request.in["t"].size(); ++i) {
    const double t = request.in["t"][i];
    double leg = std::fmod(t, d) == 0 ? t / d - 1 : std::floor(to_binary32(t / d));
    if (loops >= 0) leg = std::min(leg, std::max(loops, 1) - 1.0);
    if (leg > 0 && std::fmod(leg, 2) == 1)
      reply.out["value"][i] =
          request.in.value("start", 0.0) + request.in.value("end", 1.0) - restarted["value"][i].get<double>();
  }
}

void bounces_exchanged(Json& in) {
  Json& id = in.contains("ease") ? in["ease"] : in["easing"]["type"];
  const int first = in.contains("ease") ? in_bounce : 60;
  if (id == first || id == first + 1) id = 2 * first + 1 - id.get<int>();
}

std::vector<Fault> catalogue() {
  const std::string quart = "dotween.curve/OutQuart";
  return {
      {"SignedDistances",
       "effekseer.evaluate/float",
       signed_distances,
       {"signed distances place the middle point"}},
      {"ExporterKeepsDegrees",
       "effekseer.export/rotation",
       miswriting(export_degrees),
       {"degrees where radians are expected"}},
      {"BothSidesConvertDegrees",
       "effekseer.load/rotation",
       miswriting(load_converting),
       {"from degrees to radians once too often"}},
      {"ZeroLengthSegment",
       "effekseer.evaluate/float",
       unfloored,
       {"a segment of zero length is divided by, with no floor"}},
      {"StaysAtTheEnd",
       "dotween.curve/OutElastic",
       held_once_there(out_elastic),
       {"the overshoot is cut off: it stays at 1"}},
      {"AtMostOne",
       "dotween.curve/OutBack",
       sampled([](double, double y) { return std::min(y, 1.0); }),
       {"clamped to at most 1, which cuts off the overshoot"}},
      {"Clamped",
       "dotween.curve/InOut[EB][la]*",
       sampled([](double, double y) { return std::clamp(y, 0.0, 1.0); }),
       {"clamped to [0, 1]"}},
      {"ColourWraps", "effekseer.legacy/color", wrapping_colour, {"a colour channel wraps around"}},
      {"TextbookElastic", "dotween.curve/*Elastic", with_settings(1, 0), {"amplitude 1, expected 1.70158"}},
      {"NoSpecialCaseAtAnEnd",
       "dotween.curve/*Expo",
       without_special_cases,
       {"special case at t = 0 is missing", "special case at t = 1 is missing",
        "special case at t = 0 and t = 1 is missing"}},
      {"RescaledExpo",
       "dotween.curve/InExpo",
       sampled([](double t, double) { return (std::exp2(10 * t) - 1) / 1023; }),
       {"rescaled to meet its ends"}},
      {"OddPatternOnAnEvenPower",
       quart,
       sampled([](double t, double) { return 1 + std::pow(t - 1, 4); }),
       {"the power has the wrong sign: 1 + (1 - t)^4"}},
      {"UnsequencedCubic",
       "dotween.curve/InOutCubic",
       sampled([](double t, double y) { return t < 0.5 ? y : ((2 * t - 2) * 4 * t * t + 2) / 2; }),
       {"wrong only in the second half (t from 0.5 to 1): it computes 0.5*((2*t)^2*(2*t - 2) + 2)"}},
      {"UnsequencedBack",
       "dotween.curve/InOutBack",
       sampled([](double t, double y) {
         return t < 0.5 ? y + 2 * t * t * (in_out_back_factor - 1) * default_amplitude : y;
       }),
       {"wrong only in the first half (t from 0 to 0.5): it computes"}},
      {"StateSurvives",
       "dotween.curve/InOutBack",
       compounding_overshoot(),
       {"state is kept between calls: each multiplies the overshoot by 1.525"}},
      {"PowerOfANegativeIsNaN",
       quart,
       sampled([](double t, double y) { return t < 1 ? NAN : y; }),
       {"NaN wherever the base of its power is negative"}},
      {"PowerOfANegativeLosesItsSign",
       quart,
       sampled([](double t, double) { return 1 + (1 - t) * std::pow(std::abs(t - 1), 3); }),
       {"pow loses the sign of a negative base"}},
      {"NeighboursExchanged",
       "dotween.curve/*Bounce",
       misreading(bounces_exchanged),
       {"behaves as InBounce, expected OutBounce", "behaves as OutBounce, expected InBounce"}},
      {"NeighboursExchangedInsideAParameter",
       "effekseer.evaluate/float/two_point",
       misreading(bounces_exchanged),
       {"EaseInBounce behaves as EaseOutBounce and EaseOutBounce behaves as EaseInBounce"}},
      {"UnsetIsLinear",
       "dotween.curve/Unset",
       sampled([](double t, double) { return t; }),
       {"behaves as Linear, expected OutQuad"}},
      {"NamesInAnyCase",
       "dotween.named_curve/[iI][nN][cC]*",
       misreading(any_case),
       {"names match in any letter case"}},
      {"InheritedMembers",
       "dotween.named_curve/[t_e]*",
       inheriting,
       {R"(inherited member of a JavaScript object for "toString" and "__proto__")"}},
      {"ReflectedYoyo",
       "dotween.tween/yoyo",
       reflected_yoyo,
       {"the return leg of a yoyo is reflected as 1 - E(t)"}},
  };
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Named, testing::ValuesIn(catalogue()), fault_name);

}  // namespace
}  // namespace easecheck::test
