#include "adapters/reference_adapter.hpp"

#include <fmt/core.h>

#include "platform/parallel.hpp"
#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

class ReferenceAdapter final : public Adapter {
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

 private:
  Model model_;
  Hello hello_;
};

}  // namespace

std::unique_ptr<Adapter> open_reference(const Model& model) {
  return std::make_unique<ReferenceAdapter>(model);
}

}  // namespace easecheck
