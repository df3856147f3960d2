#include <gtest/gtest.h>

#include <easecheck/rapidcheck.hpp>
#include <set>

#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

constexpr int tries = 300;

template <class T>
rc::Shrinkable<T> pick(const rc::Gen<T>& generator, int seed) {
  return generator(rc::Random(seed), rc::kNominalSize);
}

TEST(Generators, GiveInputsThatTheModelTakesEvenWhenShrunk) {
  for (const Op* op : ops()) {
    if (op->draw == nullptr) continue;
    const rc::Shrinkable<Request> drawn = pick(gen::request(op->name), 1);
    EXPECT_NO_THROW(model_reply(drawn.value(), {})) << drawn.value();
    rc::seq::forEach(rc::seq::take(5, drawn.shrinks()), [](const rc::Shrinkable<Request>& smaller) {
      EXPECT_NO_THROW(model_reply(smaller.value(), {})) << smaller.value();
    });
  }
  EXPECT_THROW(gen::request("effekseer.enums"), std::invalid_argument);
}

TEST(Generators, ReachEveryTypeAndBothEnds) {
  std::set<std::int32_t> types;
  std::set<std::int32_t> eases;
  std::set<float> times;
  for (int seed = 0; seed < tries; ++seed) {
    types.insert(pick(gen::effekseer_type(), seed).value());
    eases.insert(pick(gen::dotween_ease(), seed).value());
    times.insert(pick(gen::time(), seed).value());
  }
  EXPECT_EQ(types.size(), 20);
  EXPECT_GE(eases.size(), 36);
  EXPECT_EQ(*times.begin(), 0);
  EXPECT_EQ(*times.rbegin(), 1);
}

TEST(Generators, ShrinkTowardsTheSimplestValue) {
  const auto always = [](const auto& /*value*/) { return true; };
  const auto late = pick(gen::time(), 2);
  ASSERT_GT(late.value(), 0);
  EXPECT_EQ(rc::shrinkable::findLocalMin(late, always).first, 0);
  const auto [a, b, c] = rc::shrinkable::findLocalMin(pick(gen::coefficients(), 1), always).first;
  EXPECT_NEAR(a + b + c, 1, 1e-6);
}

}  // namespace
}  // namespace easecheck
