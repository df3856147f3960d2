#include "reference/dotween/script/seconds.hpp"

#include <algorithm>

namespace easecheck::dotween {

Bounded hull_of(const Bounded& x, const Bounded& y) {
  return {std::min(x.low, y.low), std::max(x.high, y.high)};
}

const Ties::Decision* Ties::find(const Bounded& x, const Bounded& y) const {
  for (const Decision& each : decided_) {
    if (is_same_number(each.x, x) && is_same_number(each.y, y)) return &each;
  }
  return nullptr;
}

int Ties::order(const Bounded& x, const Bounded& y) {
  if (is_same_number(x, y)) return 0;
  if (!overlap(x, y)) return x.high < y.low ? -1 : 1;
  if (const Decision* known = find(x, y)) return known->order;
  if (const Decision* known = find(y, x)) return -known->order;
  const int found = x.low < y.high && Bounded::fork() ? -1 : x.high > y.low && Bounded::fork() ? 1 : 0;
  decided_.push_back({x, y, found});
  return found;
}

void Ties::assume_before(const Bounded& x, const Bounded& y) {
  const bool is_new = find(x, y) == nullptr && find(y, x) == nullptr;
  if (is_new && !is_same_number(x, y) && overlap(x, y)) decided_.push_back({x, y, -1});
}

Bounded Ties::difference(const Bounded& x, const Bounded& y) {
  constexpr double least = 0x1p-100;
  const int sign = order(x, y);
  if (sign == 0) return 0.0;
  const Bounded size = sign > 0 ? x - y : y - x;
  const Bounded positive(std::max(size.low, least), std::max(size.high, least));
  return sign > 0 ? positive : -positive;
}

void Ties::keep_shared(const Ties& other) {
  std::erase_if(decided_, [&](const Decision& each) {
    const Decision* same = other.find(each.x, each.y);
    return same == nullptr || same->order != each.order;
  });
}

}  // namespace easecheck::dotween
