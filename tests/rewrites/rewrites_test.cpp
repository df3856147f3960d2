// A right implementation must pass however it is written, and at any seed.
#include <gtest/gtest.h>

#include <cstdlib>

#include "adapters/reference_adapter.hpp"
#include "rewrites/rewrite.hpp"
#include "suites/run.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {
namespace {

class Port final : public Adapter {
 public:
  Port(Hello hello, std::function<Reply(const Request&)> reply)
      : hello_(std::move(hello)), reply_(std::move(reply)) {}

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    for (const Request& request : requests) replies.push_back(reply_(request));
    return replies;
  }

 private:
  Hello hello_;
  std::function<Reply(const Request&)> reply_;
};

void expect_a_pass(Port port, const Model& model = {}) {
  const char* wanted = std::getenv("EASECHECK_SEEDS");
  for (std::uint64_t seed = 1; seed <= (wanted != nullptr ? std::stoul(wanted) : 1); ++seed) {
    const TargetResult result = check_live(port, {.model = model, .seed = seed});
    EXPECT_GT(result.counts().values, 100);
    for (const CheckResult& check : result.checks) {
      if (check.failures.empty()) continue;
      const Failure& failure = check.failures.front();
      ADD_FAILURE() << check.name << ", seed " << seed << ": " << failure.message << ", allowed "
                    << failure.witness->allowed << '\n'
                    << to_text(failure.witness->request.in);
    }
  }
}

std::vector<Rewrite> all_rewrites() {
  std::vector<Rewrite> all = dotween_rewrites();
  std::ranges::move(effekseer_rewrites(), std::back_inserter(all));
  std::ranges::move(keyed_rewrites(), std::back_inserter(all));
  return all;
}

class Rewrites : public testing::TestWithParam<Rewrite> {};

TEST_P(Rewrites, Pass) {
  const Rewrite& rewrite = GetParam();
  Hello hello{rewrite.name, {rewrite.op}};
  hello.extras[rewrite.op] = rewrite.extras;
  expect_a_pass({hello, [&](const Request& request) {
                   Json out = rewrite.answer(request.in);
                   return out.is_null() ? Reply() : Reply{Reply::Kind::answered, std::move(out)};
                 }});
}

INSTANTIATE_TEST_SUITE_P(, Rewrites, testing::ValuesIn(all_rewrites()),
                         [](const auto& test) { return test.param.name; });

TEST(RewritesOfTheModel, InBinary64) {
  expect_a_pass({open_reference({})->hello(),
                 [](const Request& request) { return model_reply(request, {}, Reading::binary64); }});
}

TEST(RewritesOfTheModel, WithEveryDefectFixed) {
  expect_a_pass({open_reference({})->hello(), [](const Request& request) {
                   return model_reply(request, {.fixed = op_named(request.op).defects});
                 }});
}

}  // namespace

}  // namespace easecheck::test
