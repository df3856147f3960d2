#include "binary/pattern.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "binary/exporter.hpp"

namespace easecheck::inspect {
namespace {

using effekseer::Block;
using effekseer::Layout;
using effekseer::Parameter;
using effekseer::Site;
using effekseer::Storage;

/// Editors before 1.80 saved seven significant digits, and exported the value that they held.
Parameter before_rounding(Parameter parameter, int side) {
  for (auto* range : {&parameter.start, &parameter.end, &parameter.middle, &parameter.axis,
                      &parameter.start_single, &parameter.end_single}) {
    for (double& bound : range->min) bound = seven_digit_edge(bound, side);
    for (double& bound : range->max) bound = seven_digit_edge(bound, side);
  }
  parameter.frames = seven_digit_edge(parameter.frames, side);
  return parameter;
}

double number_of(const effekseer::BlockField<double>& field) {
  return field.storage == Storage::f32 ? field.real : field.integer;
}

Form block_form(const Block<double>& block, const Site& site, int version) {
  return exact_form(block_fields(block, site.runtime, version));
}

/// Lets each slot also take the values up to that of `edge`.
void widen(Form& form, const Block<double>& edge, const Site& site, int version) {
  const auto fields = block_fields(edge, site.runtime, version);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Slot& slot = form.slots[i];
    slot.low = std::min(slot.low, number_of(fields[i]));
    slot.high = std::max(slot.high, number_of(fields[i]));
  }
}

Form form_of(const Parameter& parameter, int version, bool rounded, const Model& model) {
  const Site& site = *parameter.site;
  Form form = block_form(exported_block(parameter, model), site, version);
  if (!rounded || components(site.runtime.layout) == 4) return form;  // Colours are whole numbers.
  // Export is monotonic, so it takes the edges of what was saved to the edges of what may be stored.
  for (const int side : {-1, +1})
    widen(form, exported_block(before_rounding(parameter, side), model), site, version);
  return form;
}

Form without_ranges(const Form& whole) {
  constexpr int range_bytes = 16;
  Form form{.speeds_alone = true};
  for (Slot slot : whole.slots) {
    if (slot.name.starts_with("start") || slot.name.starts_with("end")) continue;
    if (slot.name.ends_with("size")) slot.low = slot.high = slot.value -= range_bytes;
    slot.offset = form.size;
    form.size += storage_size(slot.storage);
    form.slots.push_back(std::move(slot));
  }
  return form;
}

Pattern pattern_at(const Site& site, Form form) {
  const bool gpu = site.runtime.layout == Layout::gpu_scale || site.runtime.layout == Layout::gpu_color;
  Pattern pattern{.site = &site, .selector = encode(gpu ? Storage::u8 : Storage::i32, easing_selector(site))};
  pattern.forms.push_back(std::move(form));
  return pattern;
}

}  // namespace

double seven_digit_edge(double number, int side) {
  if (number == 0 || !std::isfinite(number)) return number;
  // The nudge keeps 0.01, whose binary32 value is just below it, in its own decade.
  const double unit = std::pow(10.0, std::floor(std::log10(std::abs(number) * (1 + 1e-7))) - 6);
  const double edge = (std::round(number / unit) + side * 0.5) * unit;
  return std::clamp(edge, -effekseer::Site::no_limit, effekseer::Site::no_limit);
}

Form exact_form(std::vector<effekseer::BlockField<double>> fields) {
  Form form;
  form.slots.reserve(fields.size());
  for (auto& field : fields) {
    const double value = number_of(field);
    form.slots.push_back({std::move(field.name), field.storage, form.size, value, value, value});
    form.size += storage_size(field.storage);
  }
  return form;
}

bool Slot::agrees(std::string_view block) const {
  if (!fits(block)) return false;
  const double found = read(block);
  return (low <= found && found <= high) || (std::isnan(found) && std::isnan(value));
}

bool Form::agrees(std::string_view block) const {
  return std::ranges::all_of(slots, [&](const Slot& slot) { return slot.agrees(block); });
}

std::vector<Pattern> patterns_of(const Project& project, int version, const Model& model) {
  const std::uint32_t tool = tool_version_rank(project.tool_version);
  const bool rounded = tool < tool_version_rank("1.80α1");
  const bool broken_fallback =
      version == 1500 && tool >= tool_version_rank("1.60α1") && tool < tool_version_rank("1.61");
  std::vector<Pattern> patterns;
  for (std::size_t i = 0; i < project.parameters.size(); ++i) {
    const std::optional<Parameter>& saved = project.parameters[i].saved;
    const Site& site = *project.parameters[i].value.site;
    if (!saved || version < site.runtime.since) continue;
    Parameter ordered = *saved;
    const bool was_reversed = order_bounds(ordered);
    Pattern& pattern = patterns.emplace_back(pattern_at(site, form_of(ordered, version, rounded, model)));
    pattern.parameter = i;
    // Old editors exported a minimum above its maximum just as they saved it.
    if (was_reversed) pattern.forms.push_back(form_of(*saved, version, rounded, model));
    if (broken_fallback && is_common(site.runtime.layout) && components(site.runtime.layout) == 1) {
      pattern.forms.push_back(without_ranges(pattern.forms.front()));
    }
  }
  return patterns;
}

Pattern pattern_of_loaded(const Block<double>& block, const Site& site, int version, double magnification) {
  const auto divided = [&](double divisor) {
    Block<double> stored = block;
    for (auto* point : {&stored.start.min, &stored.start.max, &stored.end.min, &stored.end.max}) {
      for (double& bound : *point) bound /= divisor;
    }
    return stored;
  };
  Form form = block_form(divided(magnification), site, version);
  if (magnification == 1) return pattern_at(site, std::move(form));
  // The runtime's product was rounded once.
  for (const int side : {-1, +1}) widen(form, divided(magnification * (1 + side * 0x1p-23)), site, version);
  return pattern_at(site, std::move(form));
}

}  // namespace easecheck::inspect
