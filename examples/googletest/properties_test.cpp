#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <easecheck/rapidcheck.hpp>

#include "my_curves.hpp"

RC_GTEST_PROP(MyCurves, NeverPassTheirEnd, ()) {
  const int ease = *easecheck::gen::dotween_ease();
  const float t = *easecheck::gen::time();
  RC_ASSERT(my_ease(ease, t).value_or(0) <= 1.000001F);
}
