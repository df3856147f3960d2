// effekseer.fcurve: one F-curve at some ages, and the offset that an instance draws for it.
#include "effekseer/runtime/keyed.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::effekseer::fcurve_op {
namespace {

/// As the only channel of a block.
KeyedBlock<double> block_of(const Field& in) { return {{{in["timeline"].integer(), {fcurve_from(in)}}}}; }

std::string subject(const Field& in, const Model& /*model*/) {
  return in["timeline"].integer() == time_timeline ? "time" : "percent";
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const KeyedBlock<double> block = block_of(in);
  const std::vector<double> ages = in["t"].numbers();
  const double life = in["life"].number();
  const double empty = in.number_or("empty", 0);
  return read(reading, [&]<Number R>() {
    const FCurveGroup<R> group = converted<R>(block).groups.front();
    const FCurve<R>& curve = group.channels.front();
    Draws draws = draws_from(in);
    Json out = object_of("offset", leaf(pick_real(curve.offset_min, curve.offset_max, draws.unit<R>())));
    out["draw_count"] = draws.count();
    out["value"] = samples<R>(ages, [&](const R& age) {
      return leaf(fcurve_value(curve, timeline_frame(group.timeline, age, R(life)), R(empty), model));
    });
    return out;
  });
}

std::string damage(const Field& in, const Model& /*model*/) {
  return keyed_damage(block_of(in), *find_keyed_site("scale_single", KeyedKind::fcurve));
}

}  // namespace

extern const Op op{.name = "effekseer.fcurve",
                   .summary = "an F-curve between and beyond its samples, and its random offset",
                   .inputs =
                       "timeline start_edge end_edge offset(min max) first_frame length interval samples "
                       "empty life seed draws t",
                   .subject = subject,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .damage = damage,
                   .defects = {&fcurve_last_segment},
                   .by_release = true};

}  // namespace easecheck::effekseer::fcurve_op
