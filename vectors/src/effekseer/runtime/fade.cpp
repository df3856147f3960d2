// effekseer.fade: what the fades multiply alpha by, at some ages.
#include "effekseer/factors.hpp"
#include "reference/effekseer/legacy.hpp"
#include "vectors/aiming.hpp"
#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::fade_op {
namespace {

std::string subject(const Field& in, const Model& /*model*/) {
  return !in.has("fade_out") ? "in" : in.has("fade_in") ? "both" : "out";
}

template <Number R>
std::optional<Fade<R>> fade_from(const std::optional<Field>& field) {
  if (!field) return std::nullopt;
  return Fade<R>{(*field)["frames"].number(), converted<R>(coefficients_from((*field)["coefficients"])),
                 field->boolean_or("after_removal", false)};
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const double life = in["life"].number();
  const std::vector<double> ages = in["t"].numbers();
  return read(reading, [&]<Number R>() {
    const auto fade_in = fade_from<R>(in.find("fade_in"));
    const auto fade_out = fade_from<R>(in.find("fade_out"));
    return object_of("value", samples<R>(ages, [&](const R& age) {
                       return leaf(fade_factor(fade_in, fade_out, age, R(life), model));
                     }));
  });
}

Json fade(double frames, const Coefficients<double>& coefficients) {
  return {{"frames", frames}, {"coefficients", coefficients}};
}

void aim(const AddCase& add, const Model& model) {
  const std::vector<double> ages{0, 0x1p-15, 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9.5, 10};
  const Coefficients<double> eased = cubic_of_speeds(-20, 10);
  const std::pair<const char*, Json> fades[] = {{"eased", fade(4, eased)},
                                                {"overshoot-is-clamped", fade(4, {2, -6, 5})},
                                                {"undershoot-is-clamped", fade(4, {2, 0, -1})},
                                                {"longer-than-life", fade(16, eased)},
                                                {"no-frames", fade(0, eased)},
                                                {"below-the-floor", fade(0x1p-14, eased)},
                                                {"above-the-floor", fade(to_binary32(1.0005e-4), eased)}};
  for (const auto& [name, parameter] : fades) {
    add(name, {{"life", 10}, {"fade_in", parameter}, {"t", ages}});
    add(name, {{"life", 10}, {"fade_out", parameter}, {"t", ages}});
  }
  add("overlapping",
      {{"life", 10}, {"fade_in", fade(8, eased)}, {"fade_out", fade(6, {0, 0, 1})}, {"t", ages}});
  add("past-the-life", {{"life", 10}, {"fade_out", fade(4, {0, 0, 0.5})}, {"t", {10, 11, 12}}});
  if (model.release == Release::v1_62) return;
  Json late = fade(8, eased);
  late["after_removal"] = true;
  add("after-removal", {{"life", 2}, {"fade_out", late}, {"t", ages}});
  add("after-removal", {{"life", 5}, {"fade_in", fade(4, eased)}, {"fade_out", late}, {"t", ages}});
  late["frames"] = 0;
  add("no-frames-after-removal", {{"life", 2}, {"fade_out", late}, {"t", {0, 1, 2}}});
}

/// The lengths of the fades are shares of the life.
Json varied(const Json& row) {
  const double life = row["life"];
  Json in = object_of("life", life);
  for (const char* key : {"fade_in", "fade_out"}) {
    if (row.contains(key)) in[key] = fade(row[key].get<double>() * life, cubic_of(row));
  }
  if (row.contains("fade_out") && row.value("after_removal", false)) in["fade_out"]["after_removal"] = true;
  constexpr int ages = 16;
  for (int i = 0; i <= ages + ages / 4; ++i) in["t"].push_back(life * i / ages);
  return in;
}

std::vector<Variation> vary(const Model& model) {
  const Json shares = {nullptr, 0, 0.25, 0.75, 1, 1.5};
  std::vector<Factor> factors{
      {"fade_in", shares}, {"fade_out", shares}, cubic_factor, {"life", {1, 10, 240}}};
  if (model.release > Release::v1_62) factors.push_back(flag("after_removal"));
  return {{"lengths", factors, varied}};
}

}  // namespace

extern const Op op{
    .name = "effekseer.fade",
    .summary = "the factor of alpha under a fade-in and a fade-out",
    .inputs = "life fade_in(frames coefficients after_removal) fade_out(frames coefficients after_removal) t",
    .subject = subject,
    .answer = answer,
    .aim = aim,
    .vary = vary,
    .by_release = true};

}  // namespace easecheck::effekseer::fade_op
