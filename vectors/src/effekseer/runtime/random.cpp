// effekseer.random: the generator behind every draw.
#include <fmt/core.h>

#include "vectors/effekseer_json.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::random_op {
namespace {

constexpr std::int32_t most_draws = 100'000;

std::string subject(const Field& /*in*/, const Model& /*model*/) { return "sequence"; }

Json answer(const Field& in, const Model& /*model*/, Reading reading) {
  const std::int32_t seed = in["seed"].integer();
  const std::int32_t count = in["count"].integer(0, most_draws);
  return read(reading, [&]<Number R>() {
    Draws for_integers(seed);
    Draws for_units(seed);
    Json integers = Json::array();
    Json units = Json::array();
    for (std::int32_t i = 0; i < count; ++i) {
      integers.push_back(for_integers.integer());
      units.push_back(leaf(for_units.unit<R>()));
    }
    return Json{{"ints", std::move(integers)}, {"draws", std::move(units)}};
  });
}

Json input(std::int32_t seed) { return {{"seed", seed}, {"count", 16}}; }

void aim(const AddCase& add, const Model& /*model*/) {
  add("draws-1-first", input(27584));
  std::int32_t zero_first = 0;
  while (Draws(zero_first).integer() != 0) ++zero_first;
  add("draws-0-first", input(zero_first));
  for (const std::int32_t seed : {0, 1, -1, 32766, 32767, 123456789, -987654321, INT32_MAX, INT32_MIN}) {
    add(fmt::format("seed{:+}", seed), input(seed));
  }
}

Json draw(Choices& choices, const Model& /*model*/) {
  return input(static_cast<std::int32_t>(choices.below(UINT32_MAX)));
}

std::vector<Variation> vary(const Model& /*model*/) {
  return {{"counts", {{"seed", {0, 1, -1, INT32_MAX, INT32_MIN}}, {"count", {1, 2, 200}}}, std::identity()}};
}

}  // namespace

extern const Op op{.name = "effekseer.random",
                   .summary = "the integer and unit draws of a seed",
                   .inputs = "seed count",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw};

}  // namespace easecheck::effekseer::random_op
