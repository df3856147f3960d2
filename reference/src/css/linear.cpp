#include "reference/css/linear.hpp"

#include <cmath>
#include <utility>

namespace easecheck::css {

Linear::Linear(std::vector<Stop> written) : stops(std::move(written)) {
  double largest = -HUGE_VAL;
  std::vector<double> waiting;  // The outputs of the stops that have no input yet.
  for (const Stop& stop : stops) {
    std::vector<double> percents = stop.percents;
    if (percents.empty() && &stop == &stops.front()) percents = {0.0};
    if (percents.empty() && &stop == &stops.back()) percents = {100.0};
    if (percents.empty()) waiting.push_back(stop.output);
    for (const double given : percents) {
      // An input never lies before an earlier one, and those that are not given are spread evenly.
      const double percent = std::max(given, largest);
      const int parts = static_cast<int>(waiting.size()) + 1;
      for (int part = 1; part < parts; ++part)
        points.push_back({waiting[part - 1], largest, percent, part, parts});
      waiting.clear();
      points.push_back({stop.output, percent});
      largest = percent;
    }
  }
}

}  // namespace easecheck::css
