// A page may hold a hundred thousand plots, so it carries only their samples, and page.js draws those that
// come into view.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "reports/markup.hpp"

namespace easecheck::html {
namespace {

/// A logarithmic axis ends here, below any rounding at the scale of a curve.
constexpr double smallest_logarithm = -10;

/// Holds a value as one of 4,096 levels between its ends, which is finer than a pixel.
struct Scale {
  bool logarithmic = false;
  double low = INFINITY;
  double high = -HUGE_VAL;

  double scaled(double value) const {
    return logarithmic ? std::max(std::log10(value), smallest_logarithm) : value;
  }

  void cover(const std::vector<double>& values) {
    for (const double value : values) {
      if (!std::isfinite(value)) continue;
      low = std::min(low, scaled(value));
      high = std::max(high, scaled(value));
    }
  }

  std::string ends() const { return low <= high ? fmt::format("{:.7g},{:.7g}", low, high) : "0,0"; }

  /// Two digits of base 64 for each value, or ".." if it is not finite. A constant is written once.
  std::string samples(const std::vector<double>& values) const {
    std::string text;
    for (const double value : values) {
      const double share = high > low ? (scaled(value) - low) / (high - low) : 0;
      const long level = std::isfinite(share) ? std::lround(share * 4095) : 0;
      text += std::isfinite(value) ? std::string{base64_digits[level / 64], base64_digits[level % 64]} : "..";
    }
    const bool constant = std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
    return constant ? text.substr(0, 2) : text;
  }
};

bool is_evenly_spaced(const std::vector<double>& x) {
  for (std::size_t i = 1; i < x.size(); ++i) {
    if (!(std::abs((x[i] - x[i - 1]) / (x[1] - x[0]) - 1) < 1e-6)) return false;
  }
  return true;
}

}  // namespace

void add_chart(Node parent, const Plot& plot) {
  Scale x;
  Scale y{plot.logarithmic};
  x.cover(plot.x);
  std::string rows;
  for (const Plot::Series& series : plot.series) {
    for (const auto* values : {&series.y, &series.low, &series.high}) y.cover(*values);
  }
  for (const auto& [label, line, low, high, old] : plot.series) {
    rows += fmt::format(";{},{},{}", label, old ? "old" : "", y.samples(line));
    if (low != high) rows += fmt::format(",{},{}", y.samples(low), y.samples(high));
  }
  const std::string axes =
      fmt::format("{},{},{},{},{},{},{}", plot.x.size(), x.ends(), y.ends(), plot.x_unit, plot.y_unit,
                  plot.logarithmic ? "log" : "", is_evenly_spaced(plot.x) ? "" : x.samples(plot.x));
  add(add(parent, "figure", {{"data-plot", axes + rows}}), "figcaption", {}, plot.title);
}

}  // namespace easecheck::html
