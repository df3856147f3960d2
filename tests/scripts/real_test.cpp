// dotween.script on the user's DOTween, at more length than a run.
#include <gtest/gtest.h>

#include <cstdlib>

#include "adapters/features.hpp"
#include "adapters/hosts.hpp"
#include "suites/comparison.hpp"
#include "vectors/choices.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::test {
namespace {

/// The comparison is that of --exact.
TEST(RealScripts, AgreeWithTheModelInEveryBit) {
  const char* path = std::getenv("EASECHECK_DOTWEEN");
  if (path == nullptr) GTEST_SKIP() << "set EASECHECK_DOTWEEN to the DLL";
  const char* wanted = std::getenv("EASECHECK_SCRIPTS");
  const long count = wanted != nullptr ? std::strtol(wanted, nullptr, 10) : 2000;
  const auto dotween = open_dotween(path, {});
  const Op& op = op_named("dotween.script");
  const Features& features = features_of(dotween->hello(), "dotween.script");
  ASSERT_EQ(features.size(), op.extras.size());

  SeededChoices choices(1, op.name);
  int wrong = 0;
  for (long done = 0; done < count && wrong == 0;) {
    std::vector<Request> requests;
    for (; done < count && requests.size() < 1000; ++done)
      requests.push_back(op.request(op.scripting->draw(choices, features)));
    const std::vector<Reply> replies = dotween->ask(requests);
    for (std::size_t i = 0; i < requests.size() && wrong < 3; ++i) {
      const auto mismatch = compare(op, expected(op, requests[i].in, {}), nullptr, replies[i].out).mismatch;
      if (!mismatch) continue;
      ++wrong;
      ADD_FAILURE() << to_text(requests[i].in) << '\n'
                    << mismatch->field << " is " << mismatch->actual << ", expected " << mismatch->expected
                    << replies[i].text;
    }
  }
}

}  // namespace
}  // namespace easecheck::test
