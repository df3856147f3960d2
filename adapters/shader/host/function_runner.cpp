#include "function_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "penner.hpp"
#include "reference/dotween/table.hpp"
#include "reference/effekseer/curve.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::shader_host {
namespace {

std::string curve_op(Table table) { return table == Table::dotween ? "dotween.curve" : "effekseer.curve"; }

std::pair<Table, std::int32_t> asked_curve(std::string_view op, const Field& in) {
  if (op == curve_op(Table::dotween)) return {Table::dotween, in["ease"].integer()};
  return {Table::effekseer, in["type"].integer()};
}

std::int32_t number_in(Table table, const CurveName& curve) {
  if (table == Table::dotween) return dotween::parse_ease(curve.dotween).value_or(dotween::unset);
  const std::vector<effekseer::EnumMember> types = effekseer::easing_types();
  return std::ranges::find(types, curve.effekseer, &effekseer::EnumMember::name)->value;
}

std::vector<float> even_times(int divisions) {
  std::vector<float> times(divisions + 1);
  for (int i = 0; i <= divisions; ++i) times[i] = static_cast<float>(i) / static_cast<float>(divisions);
  return times;
}

bool takes_settings(const gpu::Function& function) { return function.parameters.size() > 1; }

/// Whether its interval grows if it is written with pow. That of a higher power allows for pow in any case.
bool is_of_low_degree(const std::optional<CurveName>& curve) {
  return !curve || curve->dotween.ends_with("Quad") || curve->dotween.ends_with("Back");
}

}  // namespace

FunctionRunner::FunctionRunner(const gpu::Device& device, const gpu::Shader& shader, Selection selection)
    : device_(device),
      selection_(std::move(selection)),
      slice_(shader.isolate(selection_.functions)),
      evaluator_(device, slice_),
      table_(selection_.table ? *selection_.table : nearer_table()) {
  std::vector<gpu::Function> of_low_degree;
  for (std::size_t i = 0; i < selection_.curves.size(); ++i) {
    const std::optional<CurveName>& curve = selection_.curves[i];
    if (is_of_low_degree(curve)) of_low_degree.push_back(selection_.functions[i]);
    if (!curve) continue;
    const Key key = key_of(*curve);
    curves_.emplace(key, i);
    if (key.first == Table::dotween && takes_settings(selection_.functions[i]))
      with_settings_.emplace(key.second, i);
  }
  uses_pow_ = gpu::uses_pow(slice_.module) && gpu::uses_pow(shader.isolate(of_low_degree).module);
}

FunctionRunner::Key FunctionRunner::key_of(const CurveName& curve) const {
  if (curve.own_type) return {Table::effekseer, *curve.own_type};
  // A function that cannot be called had no vote on the table, which may lack its curve.
  const Table table = curve.in(table_).empty() ? Table::dotween : table_;
  return {table, number_in(table, curve)};
}

/// From 0 to 1 over 1, as a new tween has it.
gpu::Call FunctionRunner::plain_call(std::size_t function) const {
  const bool flashes = selection_.curves[function].value_or(CurveName()).dotween.ends_with("Flash");
  return {function, Convention(selection_.functions[function])
                        .arguments({.amplitude = flashes ? 1 : dotween::default_amplitude})};
}

/// For names that fit both tables. All curves vote together, so a file that mixes the two fails either way.
Table FunctionRunner::nearer_table() {
  const std::vector<float> times = even_times(16);
  std::vector<float> values(times.size());
  double lead_of_effekseer = 0;
  for (std::size_t i = 0; i < selection_.curves.size(); ++i) {
    const std::optional<CurveName>& curve = selection_.curves[i];
    if (!curve || curve->own_type) continue;
    evaluator_.evaluate(plain_call(i), times, values);
    for (std::size_t j = 0; j < times.size(); ++j) {
      const Binary64 t = times[j];
      lead_of_effekseer +=
          abs(dotween::curve(number_in(Table::dotween, *curve), t) - values[j]).value -
          abs(effekseer::named_curve(number_in(Table::effekseer, *curve), t) - values[j]).value;
    }
  }
  constexpr double rounding_noise = 1e-4;
  return lead_of_effekseer > rounding_noise ? Table::effekseer : Table::dotween;
}

void FunctionRunner::announce(Hello& hello) const {
  hello.ops.insert("shader.lint");
  hello.bulk = 1;  // The device is parallel by itself.
  hello.unmatched = selection_.unmatched;
  hello.single_curve = selection_.is_single;
  if (uses_pow_) hello.arithmetic = Arithmetic::vulkan_with_pow;
  if (!with_settings_.empty()) {
    hello.ops.insert("dotween.evaluate");
    hello.extras["dotween.evaluate"] = {"start", "end"};
    hello.extras["dotween.curve"] = {"amplitude"};
  }
  for (const auto& [function, curve] : selection_.uncallable)
    hello.ops.insert(curve ? curve_op(key_of(*curve).first) : "effekseer.gpu_speed");
  if (selection_.has_cubic()) {
    const gpu::Function& cubic = selection_.functions[0];
    hello.ops.insert("effekseer.gpu_speed");
    hello.notes.push_back(fmt::format("the speed cubic is {} at {}", cubic.name, cubic.location.text()));
  }
  if (!selection_.left_out.empty()) {
    hello.notes.push_back(fmt::format("not checked: {}; name one with #FUNCTION or #FUNCTION=CURVE",
                                      fmt::join(selection_.left_out, ", ")));
  }
  bool uses_table = false;
  for (const auto& [key, i] : curves_) {
    hello.ops.insert(curve_op(key.first));
    const std::optional<CurveName>& curve = selection_.curves[i];
    if (curve && curve->own_type) {
      hello.notes.push_back(fmt::format("{} is held to {} of the extension file",
                                        selection_.functions[i].name, curve->effekseer));
    } else {
      uses_table = true;
    }
  }
  if (!uses_table) return;
  hello.notes.push_back(fmt::format("named curves are held to {}'s table{}",
                                    table_ == Table::dotween ? "DOTween" : "Effekseer",
                                    selection_.table ? "" : ", the nearer of the two that their names fit"));
}

std::optional<gpu::Call> FunctionRunner::call_for(std::string_view op, const Field& in) const {
  if (op == "effekseer.gpu_speed") {
    const auto [a, b, c] = effekseer::coefficients_from(in["coefficients"]);
    return gpu::Call{0, {static_cast<float>(a), static_cast<float>(b), static_cast<float>(c)}};
  }
  if (op == "dotween.evaluate") return call_with_settings(in);
  const auto found = curves_.find(asked_curve(op, in));
  if (found == curves_.end()) return {};
  if (!in.has("amplitude")) return plain_call(found->second);
  const Convention convention(selection_.functions[found->second]);
  return gpu::Call{found->second, convention.arguments({.amplitude = in["amplitude"].number()})};
}

std::optional<gpu::Call> FunctionRunner::call_with_settings(const Field& in) const {
  const std::int32_t ease = in["ease"].integer();
  const auto found = with_settings_.find(ease);
  if (found == with_settings_.end()) return {};
  const Convention convention(selection_.functions[found->second]);
  const Convention::Settings settings{in.number_or("start", 0), in.number_or("end", 1),
                                      in["duration"].number(), in["amplitude"].number(),
                                      in["period"].number()};
  const double usual_amplitude = dotween::is_flash(ease) ? 1 : static_cast<float>(dotween::default_amplitude);
  const bool has_period =
      dotween::is_flash(ease) || (ease >= dotween::in_elastic && ease <= dotween::in_out_elastic);
  const bool has_amplitude = has_period || (ease >= dotween::in_back && ease <= dotween::in_out_back);
  const bool needs_shape =
      (has_amplitude && settings.amplitude != usual_amplitude) || (has_period && settings.period != 0);
  const bool needs_ends = in.has("start") || in.has("end");
  if ((needs_shape && !convention.has_shape()) || (needs_ends && !convention.has_ends())) return {};
  return gpu::Call{found->second, convention.arguments(settings)};
}

/// Outside [0, 1] a right curve may have no value on the device: pow(t, 3) has none below 0. Its formula is
/// judged there all the same.
std::vector<float> FunctionRunner::evaluate(const gpu::Call& call, std::span<const float> times) {
  std::vector<float> values(times.size());
  evaluator_.evaluate(call, times, values);
  const auto is_outside = [](float t) { return t < 0 || t > 1; };
  std::vector<float> outside;
  std::ranges::copy_if(times, std::back_inserter(outside), is_outside);
  if (outside.empty() || probe().find(call, outside).empty()) return values;
  if (!with_extended_powers_) {
    gpu::Slice extended = slice_;
    gpu::extend_powers(extended.module);
    with_extended_powers_.emplace(device_, std::move(extended));
  }
  std::vector<float> others(times.size());
  with_extended_powers_->evaluate(call, times, others);
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (is_outside(times[i])) values[i] = others[i];
  }
  return values;
}

/// Effekseer's curves have no case with a start, an end and a duration, so the host varies them itself. Where
/// the function then gives another curve, that curve's value is the one that is judged.
void FunctionRunner::vary_ends(std::size_t function, std::span<const float> times, std::span<float> values) {
  const Convention convention(selection_.functions[function]);
  // Scaling by these is exact. Only the sums with the start round, which costs far less than the margin.
  const Convention::Settings settings{
      .start = convention.has_ends() ? 3.0 : 0.0, .end = convention.has_ends() ? -5.0 : 1.0, .duration = 4};
  constexpr double margin = 0x1p-16;
  std::vector<float> scaled(times.begin(), times.end());
  for (float& t : scaled) t *= static_cast<float>(settings.duration);
  const std::vector<float> varied = evaluate({function, convention.arguments(settings)}, scaled);
  for (std::size_t i = 0; i < times.size(); ++i) {
    const double value = (varied[i] - settings.start) / (settings.end - settings.start);
    if (!(std::abs(value - values[i]) <= margin * std::max(1.0, std::abs(value))))
      values[i] = static_cast<float>(value);
  }
}

Reply FunctionRunner::answer(std::string_view op, const Field& in) {
  for (const auto& [function, curve] : selection_.uncallable) {
    const bool is_asked =
        curve ? op.ends_with(".curve") && key_of(*curve) == asked_curve(op, in) : op == "effekseer.gpu_speed";
    if (is_asked) return {Reply::Kind::not_run, {}, why_uncallable(function)};
  }
  const std::optional<gpu::Call> call = call_for(op, in);
  if (!call) return {Reply::Kind::unsupported};
  const std::vector<double> numbers = in["t"].numbers();
  const std::vector<float> times(numbers.begin(), numbers.end());
  std::vector<float> values = evaluate(*call, times);
  if (op == curve_op(Table::effekseer) && takes_settings(selection_.functions[call->function]))
    vary_ends(call->function, times, values);
  Json list = Json::array();
  for (const float value : values) list.push_back(number_json(value));
  return {Reply::Kind::answered, object_of("value", std::move(list))};
}

bool FunctionRunner::evaluate(const BulkServer::Order& order) {
  const std::optional<gpu::Call> call = call_for(order.op, order.in);
  if (call) evaluator_.evaluate_range(*call, order.first, order.values);
  return call.has_value();
}

gpu::PowerProbe& FunctionRunner::probe() { return probe_ ? *probe_ : probe_.emplace(device_, slice_); }

std::vector<Finding> FunctionRunner::undefined_powers() {
  const std::vector<float> times = even_times(1024);
  std::vector<Finding> findings;
  for (std::size_t i = 0; i < selection_.functions.size(); ++i) {
    // Between them, these give each coefficient both signs.
    const std::vector<gpu::Call> cubics{{i, {2, -3, 2}}, {i, {-1, 3, -1}}};
    for (const gpu::Call& call : selection_.curves[i] ? std::vector{plain_call(i)} : cubics) {
      const auto found = probe().find(call, times);
      if (found.empty()) continue;
      findings.push_back(
          {found[0].location, fmt::format("pow is undefined in {} at t = {}: its base is not positive",
                                          selection_.functions[i].name, found[0].time)});
      break;
    }
  }
  return findings;
}

std::vector<Finding> FunctionRunner::reduced_precision() const {
  const std::optional<gpu::Location> location = gpu::find_reduced_precision(slice_.module);
  if (!location) return {};
  return {{*location, "half or relaxed precision, which a GPU may compute in 16 bits"}};
}

}  // namespace easecheck::shader_host
