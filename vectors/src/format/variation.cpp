#include "vectors/variation.hpp"

#include <algorithm>
#include <numeric>

namespace easecheck {
namespace {

/// The index of a value for each factor.
using Picks = std::vector<std::size_t>;

std::vector<Picks> every_combination(const std::vector<std::size_t>& sizes) {
  std::vector<Picks> rows(1);
  for (const std::size_t size : sizes) {
    std::vector<Picks> longer;
    for (const Picks& row : rows) {
      for (std::size_t value = 0; value < size; ++value) longer.emplace_back(row).push_back(value);
    }
    rows = std::move(longer);
  }
  return rows;
}

/// A covering array of strength 2, made greedily: each row starts from a pair that none holds yet, and gives
/// every other factor the value that adds the most new pairs.
class PairCover {
 public:
  explicit PairCover(const std::vector<std::size_t>& sizes) : sizes_(sizes) {
    // The largest factors need the most rows, in which the others can be covered on the way.
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t factor) { return sizes[factor]; });
    for (auto one = order.begin(); one != order.end(); ++one) {
      for (auto other = one + 1; other != order.end(); ++other) cover(*one, *other);
    }
  }

  std::vector<Picks> rows;

 private:
  static constexpr std::size_t open = SIZE_MAX;

  char& met(std::size_t one, std::size_t value, std::size_t other, std::size_t other_value) {
    return met_[(one * widest_ + value) * values_ + other * widest_ + other_value];
  }

  void cover(std::size_t one, std::size_t other) {
    for (const Picks& pair : every_combination({sizes_[one], sizes_[other]})) {
      if (met(one, pair[0], other, pair[1]) != 0) continue;
      Picks row(sizes_.size(), open);
      row[one] = pair[0];
      row[other] = pair[1];
      for (std::size_t factor = 0; factor < row.size(); ++factor) {
        if (row[factor] == open) row[factor] = best_value(row, factor);
      }
      for (std::size_t i = 0; i < row.size(); ++i) {
        for (std::size_t j = 0; j < row.size(); ++j) met(i, row[i], j, row[j]) = 1;
      }
      rows.push_back(std::move(row));
    }
  }

  /// Ties go round by the number of the row, so that the values keep mixing.
  std::size_t best_value(const Picks& row, std::size_t factor) {
    std::size_t best = 0;
    int most = -1;
    for (std::size_t i = 0; i < sizes_[factor]; ++i) {
      const std::size_t value = (i + rows.size() + rows.size() / (factor + 2)) % sizes_[factor];
      int gain = 0;
      for (std::size_t other = 0; other < row.size(); ++other) {
        if (row[other] != open && met(factor, value, other, row[other]) == 0) ++gain;
      }
      if (gain > most) best = value;
      most = std::max(most, gain);
    }
    return best;
  }

  std::vector<std::size_t> sizes_;
  std::size_t widest_ = std::ranges::max(sizes_);
  std::size_t values_ = sizes_.size() * widest_;  ///< As if every factor were the widest.
  std::vector<char> met_ = std::vector<char>(values_ * values_);
};

void add_variations(const Op& op, const AddCase& add, const Model& model, bool golden) {
  if (op.vary == nullptr) return;
  for (const Variation& variation : op.vary(model)) {
    if (variation.golden != golden) continue;
    for (Json& row : rows_of(variation)) {
      std::string name = variation.name;
      for (const Json& value : row)
        name += ',' + (value.is_string() ? value.get<std::string>() : to_text(value));
      add(std::move(name), variation.input(std::move(row)));
    }
  }
}

}  // namespace

std::vector<Json> rows_of(const Variation& variation) {
  std::vector<std::size_t> sizes;
  sizes.reserve(variation.factors.size());
  for (const Factor& factor : variation.factors) sizes.push_back(factor.values.size());
  const bool by_pairs = variation.cover == Variation::Cover::every_pair && sizes.size() > 2;
  std::vector<Json> rows;
  for (const Picks& picks : by_pairs ? PairCover(sizes).rows : every_combination(sizes)) {
    Json& row = rows.emplace_back(Json::object());
    for (std::size_t i = 0; i < picks.size(); ++i) {
      const auto& [name, values] = variation.factors[i];
      if (!values[picks[i]].is_null()) row[name] = values[picks[i]];
    }
  }
  return rows;
}

void add_golden_cases(const Op& op, const AddCase& add, const Model& model) {
  op.aim(add, model);
  add_variations(op, add, model, true);
}

void add_live_cases(const Op& op, const AddCase& add, Choices& choices, const Model& model) {
  add_golden_cases(op, add, model);
  add_variations(op, add, model, false);
  if (op.probe != nullptr) op.probe(add, choices, model);
}

}  // namespace easecheck
