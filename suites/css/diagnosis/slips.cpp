// The ways in which steps() and linear() go wrong. Each is a choice among a few readings of one rule of the
// standard, and a library may have made several.
#include <algorithm>
#include <cmath>

#include "guesses.hpp"

namespace easecheck::css {
namespace {

/// For each rule, the words for each wrong reading of it.
using Rules = std::vector<std::vector<std::string>>;

/// For each rule, 0 if it is kept, and else the number of the wrong reading, from 1.
using Readings = std::vector<std::size_t>;

/// The explanation with the fewest slips, of at most `most`.
diagnosis::Cause fewest_slips(const Rules& rules, std::size_t most, const Samples& samples,
                              double (*answer)(const Readings& readings, const Sample& sample,
                                               double jitter)) {
  std::vector<Readings> candidates{Readings(rules.size())};
  for (std::size_t slips = 1; slips <= most; ++slips) {
    std::vector<Readings> longer;
    std::vector<Fault> list;
    for (Readings readings : candidates) {
      // A further slip is in an earlier rule than all the others, so that each set comes up once.
      for (std::size_t rule = 0; rule < rules.size() && readings[rule] == 0; ++rule) {
        for (readings[rule] = 1; readings[rule] <= rules[rule].size(); ++readings[rule])
          longer.push_back(readings);
        readings[rule] = 0;
      }
    }
    for (const Readings& readings : longer) {
      std::vector<std::string> words;
      for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        if (readings[rule] > 0) words.push_back(rules[rule][readings[rule] - 1]);
      }
      list.push_back({diagnosis::clauses(words), [&readings, answer](const Sample& sample, double jitter) {
                        return answer(readings, sample, jitter);
                      }});
    }
    if (diagnosis::Cause cause = first_fitting(list, samples)) return cause;
    candidates = std::move(longer);
  }
  return std::nullopt;
}

namespace of_steps {

enum Rule { position, flag, rounding, time, count, divisor, limit };

constexpr const char* early = "it adds a little to the time before it rounds down, so its steps come early";

const Rules rules{
    {"behaves as jump-start", "behaves as jump-end", "behaves as jump-none", "behaves as jump-both"},
    {"it ignores the before flag",
     "at the very time of a jump it gives the bottom of the step, and not the top"},
    {"it rounds to the nearest step, where CSS rounds down", "it rounds up, where CSS rounds down",
     "it rounds towards 0, where CSS rounds down", early, early, early, early},
    {"it clamps the time to [0, 1]", "the jump at the end never comes", "it keeps the time above 0"},
    {"it makes one step too many", "it makes one step too few"},
    {"it divides by the count, and not by the number of jumps"},
    {"it does not limit the last step to 1", "it clamps its result to [0, 1]", "it gives 0 at t = 0"}};

double answer(const Readings& read, const Sample& sample, double jitter) {
  Steps steps = std::get<Steps>(*sample.easing);
  if (read[position] > 0) steps.position = static_cast<Position>(read[position] - 1);
  steps.count += read[count] == 1 ? 1 : read[count] == 2 ? -1 : 0;
  const double times[] = {sample.t, std::clamp(sample.t, 0.0, 1.0), std::min(sample.t, 1 - 1e-9),
                          std::max(sample.t, 1e-9)};
  const double t = times[read[time]];
  double x = t * steps.count;
  const bool at_jump = x == std::floor(x);
  if (!at_jump && t == sample.t) x *= 1 + jitter;
  const double wholes[] = {std::floor(x),        std::floor(x + 0.5),  std::ceil(x),
                           std::trunc(x),        std::floor(x + 1e-6), std::floor(x + 1e-5),
                           std::floor(x + 1e-4), std::floor(x + 1e-3)};
  const bool before = read[flag] == 0 ? sample.before : read[flag] == 2;
  double step = wholes[read[rounding]] + (steps.jumps_at_start() ? 1 : 0) - (before && at_jump ? 1 : 0);
  const double jumps = read[divisor] == 1 ? steps.count : steps.jumps();
  if (t >= 0 || read[limit] == 2) step = std::max(step, 0.0);
  if ((t <= 1 && read[limit] != 1) || read[limit] == 2) step = std::min(step, jumps);
  return read[limit] == 3 && t == 0 ? 0 : step / jumps;
}

}  // namespace of_steps

namespace of_linear {

enum Rule { percents, ends, spacing, order, tie, no_width, beyond };

const Rules rules{{"it ignores the second percentage of a stop", "it ignores the percentages"},
                  {"it ignores the percentages of the first and the last stop"},
                  {"it places a stop with no percentage by its index, and not evenly between its neighbours"},
                  {"it does not raise a percentage that lies below an earlier one"},
                  {"of several stops at one time it takes the first, and not the last"},
                  {"it divides by zero between two stops at one time"},
                  {"it holds its value past the first and the last stop, where CSS goes on along the line"}};

/// The time and the output of each point.
std::vector<std::pair<double, double>> points_of(const Readings& read, std::vector<Stop> stops) {
  for (std::size_t i = 0; i < stops.size(); ++i) {
    std::vector<double>& given = stops[i].percents;
    const bool at_end = i == 0 || i + 1 == stops.size();
    if (read[percents] == 1 && given.size() == 2) given.pop_back();
    if (read[percents] == 2 || (read[ends] == 1 && at_end)) given.clear();
    if (given.empty() && (read[spacing] == 1 || at_end))
      given = {100.0 * static_cast<double>(i) / static_cast<double>(stops.size() - 1)};
  }
  const Linear linear(stops);
  std::vector<std::pair<double, double>> points;
  for (const Stop& stop : stops) {
    for (std::size_t i = 0; i < std::max<std::size_t>(stop.percents.size(), 1); ++i) {
      const bool as_given = read[order] == 1 && !stop.percents.empty();
      const double t = as_given ? stop.percents[i] / 100 : linear.points[points.size()].input<double>();
      points.emplace_back(t, stop.output);
    }
  }
  return points;
}

double answer(const Readings& read, const Sample& sample, double /*jitter*/) {
  const auto points = points_of(read, std::get<Linear>(*sample.easing).stops);
  const double t = sample.t;
  if (read[beyond] == 1 && t < points.front().first) return points.front().second;
  std::size_t next = 1;
  while (next + 1 < points.size() && (read[tie] == 1 ? points[next].first < t : points[next].first <= t))
    ++next;
  const auto [from, first] = points[next - 1];
  const auto [to, last] = points[next];
  if (read[beyond] == 1 && t > to) return last;
  if (from == to) return read[no_width] == 1 ? NAN : read[tie] == 1 && t <= to ? first : last;
  return std::lerp(first, last, (t - from) / (to - from));
}

}  // namespace of_linear
}  // namespace

diagnosis::Cause explain_steps(const Samples& samples) {
  return fewest_slips(of_steps::rules, 3, samples, of_steps::answer);
}

diagnosis::Cause explain_linear(const Samples& samples) {
  return fewest_slips(of_linear::rules, of_linear::rules.size(), samples, of_linear::answer);
}

}  // namespace easecheck::css
