// The reference with its answers changed, as a faulty target.
#pragma once

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "adapters/reference_adapter.hpp"
#include "suites/run.hpp"

namespace easecheck::test {

class AlteredReference final : public Adapter {
 public:
  using Change = std::function<void(const Json& in, Reply& reply)>;

  AlteredReference(std::string op, Change change, const Model& model = {})
      : reference_(open_reference(model)), op_(std::move(op)), change_(std::move(change)) {}

  const Hello& hello() const override { return reference_->hello(); }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies = reference_->ask(requests);
    for (std::size_t i = 0; i < replies.size(); ++i) {
      if (requests[i].op == op_ && replies[i].kind == Reply::Kind::answered)
        change_(requests[i].in, replies[i]);
    }
    return replies;
  }

 private:
  std::unique_ptr<Adapter> reference_;
  std::string op_;
  Change change_;
};

/// Replaces each sample y at time t by `change(t, y)`.
inline AlteredReference::Change each_sample(const std::function<double(double t, double y)>& change) {
  return [change](const Json& in, Reply& reply) {
    for (std::size_t i = 0; i < in["t"].size(); ++i) {
      Json& y = reply.out["value"][i];
      if (y.is_number()) y = change(in["t"][i], y);
    }
  };
}

inline RunOptions only(std::string pattern, std::uint64_t seed = 1) {
  return {.selection = {{std::move(pattern)}}, .seed = seed};
}

inline CheckResult check_named(const TargetResult& result, const std::string& name) {
  const auto found = std::ranges::find(result.checks, name, &CheckResult::name);
  if (found == result.checks.end()) throw std::runtime_error("there is no check " + name);
  return *found;
}

}  // namespace easecheck::test
