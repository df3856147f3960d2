#include "function_runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reference/dotween/table.hpp"
#include "reference/effekseer/curve.hpp"
#include "vectors/effekseer_json.hpp"

namespace easecheck::shader_host {
namespace {

std::string curve_op(Table table) { return table == Table::dotween ? "dotween.curve" : "effekseer.curve"; }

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

}  // namespace

FunctionRunner::FunctionRunner(const gpu::Device& device, const gpu::Shader& shader, Selection selection)
    : device_(device),
      selection_(std::move(selection)),
      slice_(shader.isolate(selection_.functions)),
      evaluator_(device, slice_),
      table_(selection_.table ? *selection_.table : nearer_table()) {
  for (std::size_t i = 0; i < selection_.curves.size(); ++i) {
    const std::optional<CurveName>& curve = selection_.curves[i];
    if (!curve) continue;
    curves_.emplace(curve->own_type ? std::pair(Table::effekseer, *curve->own_type)
                                    : std::pair(table_, number_in(table_, *curve)),
                    i);
  }
}

/// For names that fit both tables. All curves vote together, so a file that mixes the two fails either way.
Table FunctionRunner::nearer_table() {
  const std::vector<float> times = even_times(16);
  std::vector<float> values(times.size());
  double lead_of_effekseer = 0;
  for (std::size_t i = 0; i < selection_.curves.size(); ++i) {
    const std::optional<CurveName>& curve = selection_.curves[i];
    if (!curve || curve->own_type) continue;
    evaluator_.evaluate({i}, times, values);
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
  const Table table = op == curve_op(Table::dotween) ? Table::dotween : Table::effekseer;
  const auto found = curves_.find({table, in[table == Table::dotween ? "ease" : "type"].integer()});
  return found == curves_.end() ? std::optional<gpu::Call>() : gpu::Call{found->second};
}

std::optional<Json> FunctionRunner::evaluate(std::string_view op, const Field& in) {
  const std::optional<gpu::Call> call = call_for(op, in);
  if (!call) return {};
  const std::vector<double> numbers = in["t"].numbers();
  const std::vector<float> times(numbers.begin(), numbers.end());
  // Outside [0, 1] a right curve may have no value: pow(t, 3) has none below 0.
  std::vector<float> outside;
  std::ranges::copy_if(times, std::back_inserter(outside), [](float t) { return t < 0 || t > 1; });
  if (!outside.empty() && !probe().find(*call, outside).empty()) return {};

  std::vector<float> values(times.size());
  evaluator_.evaluate(*call, times, values);
  Json list = Json::array();
  for (const float value : values) list.push_back(number_json(value));
  return object_of("value", std::move(list));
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
    for (const gpu::Call& call : selection_.curves[i] ? std::vector{gpu::Call{i}} : cubics) {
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
