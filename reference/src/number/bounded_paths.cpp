// Comparisons of intervals, and the walk over every way that the open ones can go.
#include <cmath>
#include <utility>
#include <vector>

#include "reference/cannot_judge.hpp"
#include "reference/number/bounded.hpp"

namespace easecheck {
namespace {

constexpr int path_limit = 4096;

/// The outcomes of the open comparisons on one run through a formula. While it lives, it is the current one.
struct Path {
  static inline thread_local Path* current = nullptr;

  Path* outer = std::exchange(current, this);
  std::vector<bool> decisions;
  std::size_t taken = 0;

  Path() = default;
  Path(const Path&) = delete;
  ~Path() { current = outer; }

  /// Moves to the next path, depth first. False after the last.
  bool advance() {
    while (!decisions.empty() && decisions.back()) decisions.pop_back();
    if (decisions.empty()) return false;
    decisions.back() = true;
    taken = 0;
    return true;
  }
};

bool decide(bool possible, bool certain) { return certain || (possible && Bounded::fork()); }

}  // namespace

void Bounded::explore(const std::function<void()>& formula) {
  Path path;
  for (int count = 0; count < path_limit; ++count) {
    formula();
    if (!path.advance()) return;
  }
  throw CannotJudge("rounding leaves more than 4096 ways through the formula open");
}

bool Bounded::fork() {
  if (Path::current == nullptr) throw Indeterminate("rounding decides a comparison");
  Path& path = *Path::current;
  if (path.taken == path.decisions.size()) path.decisions.push_back(false);
  return path.decisions[path.taken++];
}

bool operator==(const Bounded& x, const Bounded& y) {
  const bool overlap = x.low <= y.high && y.low <= x.high;
  return decide(overlap, overlap && x.is_point() && y.is_point());
}

bool operator<(const Bounded& x, const Bounded& y) { return decide(x.low < y.high, x.high < y.low); }

bool operator<=(const Bounded& x, const Bounded& y) { return decide(x.low <= y.high, x.high <= y.low); }

std::int32_t to_integer(const Bounded& whole) {
  if (!(whole.low >= INT32_MIN && whole.high <= INT32_MAX))
    throw Indeterminate("a number may lie outside int32 when it becomes an integer");
  if (!whole.is_point()) throw CannotJudge("rounding leaves a whole number open by 8 or more");
  return static_cast<std::int32_t>(whole.low);
}

// Even the quotient by a divisor that may be 0 is bounded once it is clamped.
Bounded clamp(const Bounded& x, double low, double high) {
  if (x > high) return high;
  if (x < low) return low;
  return {std::isinf(x.low) ? low : x.low, std::isinf(x.high) ? high : x.high};
}

Bounded floor(const Bounded& x) {
  constexpr double most_paths = 8;
  double whole = std::floor(x.low);
  const double last = std::floor(x.high);
  if (!(last - whole < most_paths)) return {whole, last};
  while (whole < last && Bounded::fork()) ++whole;
  return {whole, whole};
}

}  // namespace easecheck
