// effekseer.gradient: the colour of a gradient at some positions, before it is cut to bytes.
#include "effekseer/runtime/keyed.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::effekseer::gradient_op {
namespace {

const KeyedSite& any_site() { return *find_keyed_site("sprite_color", KeyedKind::gradient); }

std::string subject(const Field& /*in*/, const Model& /*model*/) { return "rgba"; }

std::string damage(const Field& in, const Model& /*model*/) {
  return keyed_damage({.gradient = gradient_from(in)}, any_site());
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const KeyedBlock<double> block{.gradient = gradient_from(in)};
  const std::vector<double> positions = in["t"].numbers();
  if (!keyed_damage(block, any_site()).empty()) return {};
  return read(reading, [&]<Number R>() {
    const Gradient<R> gradient = converted<R>(block).gradient;
    return object_of("value", samples<R>(positions, [&](const R& x) {
                       Point<R> color;
                       for (std::size_t i = 0; i < color.size(); ++i)
                         color[i] = gradient_value(gradient, i, x, model);
                       return leaves(color);
                     }));
  });
}

}  // namespace

extern const Op op{.name = "effekseer.gradient",
                   .summary = "a colour gradient between and beyond its keys",
                   .inputs = "colors alphas t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .damage = damage,
                   .defects = {&gradient_flicker}};

}  // namespace easecheck::effekseer::gradient_op
