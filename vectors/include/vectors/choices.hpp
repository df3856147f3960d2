// The source from which ops draw random inputs. All real numbers that it gives are binary32 values.
#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <vector>

namespace easecheck {

class Choices {
 public:
  virtual ~Choices() = default;

  /// From 0 to `count` - 1. A source that shrinks moves towards 0, so 0 should be the simplest choice.
  virtual std::uint32_t below(std::uint32_t count) = 0;

  std::int32_t integer(std::int32_t lowest, std::int32_t highest);
  bool chance(std::uint32_t one_in) { return below(one_in) == one_in - 1; }

  /// Shrinks towards round numbers near zero.
  double real(double lowest, double highest);

  /// `count` times in [0, 1].
  std::vector<double> times(int count);

  /// One time in each 512th of [0, 1], so that every stretch as wide as 1/256 holds one.
  std::vector<double> dense_times();

  template <class Range>
  auto one_of(const Range& options) {
    return *std::next(std::begin(options), below(static_cast<std::uint32_t>(std::size(options))));
  }
  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[below(static_cast<std::uint32_t>(options.size()))];
  }
};

/// The same sequence on every platform, for a seed and a purpose.
class SeededChoices final : public Choices {
 public:
  SeededChoices(std::uint64_t seed, std::string_view purpose);
  std::uint32_t below(std::uint32_t count) override;

 private:
  std::uint64_t state_;
};

/// FNV-1a: a hash that stays the same across platforms and releases.
std::uint64_t stable_hash(std::string_view text);

/// The nearest binary32 value.
inline double to_binary32(double x) { return static_cast<float>(x); }

}  // namespace easecheck
