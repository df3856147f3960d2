// effekseer.keyed_load: what the runtime reads from the bytes of an F-curve, a gradient or four points.
#include <fmt/core.h>

#include "effekseer/runtime/keyed.hpp"
#include "vectors/effekseer/family.hpp"

namespace easecheck::effekseer {

LoadedKeyedBlock keyed_block_in(const Field& in) {
  const std::string bytes = in["bytes"].bytes();
  LoadedKeyedBlock loaded = read_keyed_block(bytes, keyed_site_from(in), in["version"].integer());
  if (loaded.whole && loaded.consumed < bytes.size()) {
    loaded.whole = false;  // They would be read as the next part of the node.
    loaded.damage = fmt::format("{} bytes follow the block", bytes.size() - loaded.consumed);
  }
  return loaded;
}

std::string keyed_subject_of(const Field& in, const Model& /*model*/) {
  return keyed_subject(keyed_site_from(in));
}

std::string keyed_damage_of(const Field& in, const Model& /*model*/) { return keyed_block_in(in).damage; }

}  // namespace easecheck::effekseer

namespace easecheck::effekseer::keyed_load_op {
namespace {

template <Number R>
Json fields_json(const KeyedBlock<double>& block, const KeyedSite& site, const Field& in) {
  if (site.quantity == Quantity::gpu_color) return object_of("pixels", block.pixels);
  if (site.kind == KeyedKind::gradient) return object_of("gradient", gradient_json(block.gradient));
  if (site.kind == KeyedKind::four_point)
    return object_of("four_points", four_points_json(block.four_points));
  const KeyedBlock<R> loaded =
      placed(converted<R>(block), site, in["version"].integer(), R(in.number_or("magnification", 1)),
             in.boolean_or("left_handed", false));
  Json curves = Json::array();
  for (const FCurveGroup<R>& group : loaded.groups) {
    for (const FCurve<R>& curve : group.channels) curves.push_back(fcurve_json(curve, group.timeline));
  }
  return object_of("fcurves", std::move(curves));
}

Json answer(const Field& in, const Model& model, Reading reading) {
  const KeyedSite& site = keyed_site_from(in);
  const LoadedKeyedBlock loaded = keyed_block_in(in);
  if (!loaded.whole || !has_keyed_site(site, in["version"].integer(), model)) return {};
  return read(reading, [&]<Number R>() {
    Json out = fields_json<R>(loaded.block, site, in);
    out["consumed"] = loaded.consumed;
    return out;
  });
}

}  // namespace

extern const Op op{.name = "effekseer.keyed_load",
                   .summary = "what the runtime loads from an F-curve, a gradient or a four-point cutoff",
                   .inputs = "site kind version bytes magnification left_handed in_header",
                   .subject = keyed_subject_of,
                   .answer = answer,
                   .aim = aim,
                   .vary = vary,
                   .draw = draw,
                   .damage = keyed_damage_of,
                   .by_release = true};

}  // namespace easecheck::effekseer::keyed_load_op
