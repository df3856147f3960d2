#include <algorithm>
#include <cmath>

#include "suites/diff.hpp"

namespace easecheck::diff {
namespace {

/// A plot shows this many updates to either side of the largest difference.
constexpr double updates_around = 100;

/// An empty series for each label of the quantity: the old side's, then the new side's. Null stands for the
/// number of instances.
std::vector<Plot::Series> series_of(const Quantity* quantity) {
  std::vector<std::string> labels{quantity == nullptr ? "count" : "value"};
  if (quantity != nullptr && !quantity->labels.empty()) {
    labels.clear();
    for (const char letter : quantity->labels) labels.emplace_back(1, letter);
  }
  std::vector<Plot::Series> series;
  for (const bool old : {true, false}) {
    for (const std::string& label : labels) series.push_back({.label = label, .old = old});
  }
  return series;
}

double value_of(const Player& player, const Difference& difference, std::size_t component) {
  const bool counts = difference.quantity == instance_count;
  const auto found = player.nodes.find(difference.path);
  if (found == player.nodes.end()) return counts ? 0 : NAN;
  const DrawnNode& node = found->second;
  const std::size_t rows = node.values.size() / node.row_size();
  if (counts) return static_cast<double>(rows);
  const Quantity* quantity = node.find(difference.quantity);
  if (quantity == nullptr || difference.instance >= rows || component >= quantity->count) return NAN;
  return node.values[difference.instance * node.row_size() + quantity->offset + component];
}

void add_point(Plot& plot, const Difference& difference, const Sides<const Player&>& players, double frame) {
  if (plot.series.empty()) {
    const auto node = players.before.nodes.find(difference.path);
    const bool counts = difference.quantity == instance_count;
    if (!counts && node == players.before.nodes.end()) return;
    plot.series = series_of(counts ? nullptr : node->second.find(difference.quantity));
  }
  const std::size_t width = plot.series.size() / 2;
  std::vector<double> point;
  point.reserve(plot.series.size());
  for (std::size_t i = 0; i < plot.series.size(); ++i)
    point.push_back(value_of(i < width ? players.before : players.after, difference,
                             difference.component / width * width + i % width));
  const bool is_drawn = std::ranges::any_of(point, [](double x) { return !std::isnan(x); });
  // One gap is enough for a stretch in which the instance is not there.
  if (!is_drawn && (plot.x.empty() || std::isnan(plot.series[0].y.back()))) return;
  plot.x.push_back(frame);
  for (std::size_t i = 0; i < point.size(); ++i) plot.series[i].y.push_back(point[i]);
}

}  // namespace

std::vector<Plot> plots_of(const Performance& performance, const Options& options,
                           std::span<const Difference> differences) {
  const double reach = updates_around * performance.step;
  double last = -1;
  std::vector<Plot> plots;
  plots.reserve(differences.size());
  for (const Difference& difference : differences) {
    plots.push_back({.x_unit = "frames", .y_unit = difference.unit});
    last = std::max(last, difference.frame + reach);
  }
  if (plots.empty()) return plots;
  Player before(options.players.before, performance);
  Player after(options.players.after, performance);
  for (std::uint64_t update = 0; before.is_playing() || after.is_playing(); ++update) {
    const double frame = static_cast<double>(update) * performance.step;
    if (frame > last) break;
    before.advance();
    after.advance();
    for (std::size_t i = 0; i < plots.size(); ++i) {
      if (std::abs(frame - differences[i].frame) <= reach)
        add_point(plots[i], differences[i], {before, after}, frame);
    }
  }
  return plots;
}

}  // namespace easecheck::diff
