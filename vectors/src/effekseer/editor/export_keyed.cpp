// effekseer.export_keyed: the bytes that the editor writes for an F-curve, a gradient or a four-point cutoff.
#include <fmt/core.h>

#include "effekseer/editor/export_keyed_cases.hpp"
#include "effekseer/editor/exported_bytes.hpp"
#include "reference/cannot_judge.hpp"
#include "reference/effekseer/sampling.hpp"
#include "vectors/keyed_json.hpp"
#include "vectors/keyframes_json.hpp"
#include "vectors/reading.hpp"
#include "vectors/variation.hpp"

namespace easecheck::effekseer::export_keyed_op {
namespace {

std::string subject(const Field& in, const Model& /*model*/) { return keyed_subject(editor_keyed_site(in)); }

Json answer(const Field& in, const Model& model, Reading reading) {
  const KeyedParameter parameter = keyed_parameter_from(in);
  if (sample_count(parameter) > most_judged_samples)
    throw CannotJudge(fmt::format("the F-curves have more than {} samples", most_judged_samples));
  const int version = in.has("version") ? in["version"].integer(parameter.site->first_version)
                                        : binary_version(model.release);
  return read(reading, [&]<Number R>() {
    auto fields = sampled_fields<R, Json>(parameter, version, model, [](const auto& formula) {
      return outcomes<R>([&] { return leaf(formula()); });
    });
    for (BlockField<Json>& field : fields) {
      if (field.storage == Storage::i32) field.real = field.integer;
    }
    return judged_fields(std::move(fields));
  });
}

Json from_wire(const Field& out, const Json& expected) { return decoded(out["bytes"].bytes(), expected); }

}  // namespace

extern const Op op{
    .name = "effekseer.export_keyed",
    .summary = "the block that the editor exports for an F-curve, a gradient or a four-point cutoff",
    .inputs =
        "site kind version reopened magnification timeline size_timeline texture life curves(sampling "
        "start_edge end_edge offset(min max) keys(frame value left right interpolation)) gradient(colors "
        "alphas) four_points(thresholds(min max) frames_in(min max) frames_out(min max))",
    .subject = subject,
    .answer = answer,
    .aim = aim,
    .vary = vary,
    .draw = draw,
    .to_wire = fields_to_wire,
    .from_wire = from_wire,
    .defects = {std::begin(sampling_defects), std::end(sampling_defects)},
    .extras = {"version", "reopened"},
    .by_release = true};

}  // namespace easecheck::effekseer::export_keyed_op
