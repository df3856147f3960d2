#pragma once

#include <map>

#include "adapters/adapter.hpp"
#include "adapters/server.hpp"
#include "call_sites.hpp"
#include "gpu/evaluator.hpp"
#include "selection.hpp"
#include "vectors/field.hpp"

namespace easecheck::shader_host {

/// The selected functions of a shader, each run alone.
class FunctionRunner {
 public:
  FunctionRunner(const gpu::Device& device, const gpu::Shader& shader, Selection selection);

  const Selection& selection() const { return selection_; }

  /// Adds its ops, and notes on what it found.
  void announce(Hello& hello) const;

  Reply answer(std::string_view op, const Field& in);

  /// False if the shader lacks that curve.
  bool evaluate(const BulkServer::Order& order);

  std::vector<Finding> undefined_powers();
  std::vector<Finding> reduced_precision() const;

 private:
  /// A table, with an ordinal or a type in it.
  using Key = std::pair<Table, std::int32_t>;

  Table nearer_table();
  Key key_of(const CurveName& curve) const;
  gpu::Call plain_call(std::size_t function) const;

  /// The function and constants that a case asks for; none if the shader lacks that curve or setting.
  std::optional<gpu::Call> call_for(std::string_view op, const Field& in) const;
  std::optional<gpu::Call> call_with_settings(const Field& in) const;

  std::vector<float> evaluate(const gpu::Call& call, std::span<const float> times);
  void vary_ends(std::size_t function, std::span<const float> times, std::span<float> values);
  gpu::PowerProbe& probe();

  const gpu::Device& device_;
  Selection selection_;
  gpu::Slice slice_;
  gpu::Evaluator evaluator_;
  std::optional<gpu::PowerProbe> probe_;
  std::optional<gpu::Evaluator> with_extended_powers_;
  Table table_;
  bool uses_pow_ = false;
  std::map<Key, std::size_t> curves_;                  ///< The function of each.
  std::map<std::int32_t, std::size_t> with_settings_;  ///< By DOTween's ordinal, those of four numbers.
};

}  // namespace easecheck::shader_host
