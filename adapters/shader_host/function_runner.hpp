#pragma once

#include <map>

#include "adapters/adapter.hpp"
#include "adapters/bulk_server.hpp"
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

  /// The function and constants that a case asks for; none if the shader lacks that curve.
  std::optional<gpu::Call> call_for(std::string_view op, const Field& in) const;

  std::optional<Json> evaluate(std::string_view op, const Field& in);

  /// False if the shader lacks that curve.
  bool evaluate(const BulkServer::Order& order);

  std::vector<Finding> undefined_powers();
  std::vector<Finding> reduced_precision() const;

 private:
  Table nearer_table();
  gpu::PowerProbe& probe();

  const gpu::Device& device_;
  Selection selection_;
  gpu::Slice slice_;
  gpu::Evaluator evaluator_;
  std::optional<gpu::PowerProbe> probe_;
  Table table_;
  /// From a table and its ordinal or type to the function.
  std::map<std::pair<Table, std::int32_t>, std::size_t> curves_;
};

}  // namespace easecheck::shader_host
