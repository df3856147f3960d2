#include "adapters/reference_adapter.hpp"

#include <fmt/core.h>

#include "adapters/sampler.hpp"
#include "platform/parallel.hpp"
#include "reference/bulk_curve.hpp"
#include "vectors/curve_readings.hpp"
#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

class ReferenceAdapter final : public Adapter, public Sampler {
 public:
  explicit ReferenceAdapter(Model model) : model_(std::move(model)) {
    hello_.name = fmt::format("the reference, release {}", release_name(model_.release));
    for (const Op* op : ops()) {
      hello_.ops.emplace(op->name);
      for (const std::string_view extra : op->extras) hello_.extras[std::string(op->name)].emplace(extra);
    }
  }

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies(requests.size());
    parallel_for(requests.size(), [&](std::size_t i) { replies[i] = model_reply(requests[i], model_); });
    return replies;
  }

  std::uint32_t copies() const override { return any_copies; }
  std::uint32_t capacity() const override { return batch_size; }

  void select(const Request& curve) override { curve_.emplace(curve_readings(curve, model_)); }

  Samples sample(std::uint32_t first, std::uint32_t count) override {
    values_.resize(batch_size);
    const std::span values = std::span(values_).first(count);
    curve_->evaluate(first, values);
    return std::span<const float>(values);
  }

 private:
  static constexpr std::uint32_t batch_size = 1 << 15;  ///< Values are judged while still in the cache.

  Model model_;
  Hello hello_;
  std::optional<BulkCurve> curve_;
  AlignedFloats values_;
};

}  // namespace

std::unique_ptr<Adapter> open_reference(const Model& model) {
  return std::make_unique<ReferenceAdapter>(model);
}

}  // namespace easecheck
