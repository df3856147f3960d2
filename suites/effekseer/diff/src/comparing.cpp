#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "suites/diff.hpp"

namespace easecheck::diff {
namespace {

/// An effect that does not end is played this long past the last thing that is new in it, and long enough
/// for all its triggers.
constexpr double frames_of_repetition = 300;
constexpr double fewest_frames = 600;

/// Ten minutes. Artists give a life of 99999 for "forever".
constexpr double most_frames = 36000;

/// The largest difference that cannot be seen.
double unseen(std::string_view unit) { return unit == "levels" ? 2 : unit == "setting" ? 0 : 0.01; }

class Tally {
 public:
  explicit Tally(bool exact) : exact_(exact) {}

  void add_update(const Sides<const Player&>& players, double frame) {
    frame_ = frame;
    static const DrawnNode undrawn;
    for (const auto& [path, before] : players.before.nodes) {
      const auto after = players.after.nodes.find(path);
      add_node(path, before, after == players.after.nodes.end() ? undrawn : after->second);
    }
    for (const auto& [path, after] : players.after.nodes) {
      if (!players.before.nodes.contains(path)) add_node(path, undrawn, after);
    }
  }

  std::vector<Difference> differences() const {
    std::vector<Difference> all;
    all.reserve(found_.size());
    for (const auto& entry : found_) all.push_back(entry.second);
    std::ranges::stable_sort(all, std::greater(), &Difference::weight);
    return all;
  }

  std::uint64_t values = 0;

 private:
  void add_node(const std::string& path, const DrawnNode& before, const DrawnNode& after) {
    const auto rows_of = [](const DrawnNode& node) {
      return node.values.empty() ? 0 : node.values.size() / node.row_size();
    };
    const std::size_t rows = rows_of(before);
    // With another number of instances, nothing tells which of them belong together.
    if (rows != rows_of(after)) {
      const Sides<float> counts{static_cast<float>(rows), static_cast<float>(rows_of(after))};
      return keep(path, {std::string(instance_count)},
                  {.size = std::abs(counts.after - counts.before), .values = counts});
    }
    if (rows == 0) return;
    for (const Quantity& quantity : before.quantities) {
      const Quantity* partner = after.find(quantity.name);
      if (partner == nullptr) continue;  // Only one release hands it to renderers.
      const std::size_t count = std::min(quantity.count, partner->count);
      const double limit = exact_ ? -1 : unseen(quantity.unit);
      values += rows * count;
      Difference worst{.size = limit};
      for (std::size_t row = 0; row < rows; ++row) {
        const float* x = &before.values[row * before.row_size() + quantity.offset];
        const float* y = &after.values[row * after.row_size() + partner->offset];
        for (std::size_t i = 0; i < count; ++i) {
          if (std::bit_cast<std::uint32_t>(x[i]) == std::bit_cast<std::uint32_t>(y[i])) continue;
          if (std::isnan(x[i]) && std::isnan(y[i])) continue;
          const double size = std::isnan(x[i] - y[i]) ? INFINITY : std::abs(double{x[i]} - y[i]);
          if (size > worst.size)
            worst = {.size = size, .instance = row, .component = i, .values = {x[i], y[i]}};
        }
      }
      if (worst.size > limit) keep(path, quantity, std::move(worst));
    }
  }

  void keep(const std::string& path, const Quantity& quantity, Difference seen) {
    Difference& kept =
        found_.try_emplace({path, quantity.name}, Difference{.first_frame = frame_}).first->second;
    if (seen.size <= kept.size) return;
    seen.path = seen.node.path = path;
    seen.quantity = quantity.name;
    seen.unit = quantity.unit;
    seen.first_frame = kept.first_frame;
    seen.frame = frame_;
    kept = std::move(seen);
  }

  bool exact_;
  double frame_ = 0;
  std::map<std::pair<std::string, std::string>, Difference> found_;
};

std::string trouble_of(const Sides<const Player&>& players, double frame) {
  const auto& [before, after] = players;
  if (before.trouble.empty() && after.trouble.empty()) return {};
  const std::string when = frame > 0 ? fmt::format(" at frame {:g}", frame) : "";
  return before.trouble.empty() ? fmt::format("the new side {}{}", after.trouble, when)
                                : fmt::format("the old side {}{}", before.trouble, when);
}

}  // namespace

double Difference::weight() const {
  // One instance more or less, or another setting, counts as much as a move of one unit.
  return size / (unit == "setting" ? unseen("") : unseen(unit));
}

double EffectDiff::weight() const {
  return differences.empty() || !trouble.empty() ? INFINITY : differences.front().weight();
}

EffectDiff compare(const Performance& performance, const Options& options) {
  Player before(options.players.before, performance);
  Player after(options.players.after, performance);
  Tally tally(options.exact);
  EffectDiff diff;
  double wanted = 0;
  for (std::uint64_t update = 0; before.is_playing() || after.is_playing(); ++update) {
    diff.frames = static_cast<double>(update) * performance.step;
    if (update > 0 && diff.frames >= options.frames.value_or(std::min(wanted, most_frames))) break;
    before.advance();
    if (!before.trouble.empty()) break;
    after.advance();
    if (!after.trouble.empty()) break;
    tally.add_update({before, after}, diff.frames);
    wanted = std::max(fewest_frames, std::max(before.length, after.length) + frames_of_repetition);
  }
  diff.trouble = trouble_of({before, after}, diff.frames);
  diff.differences = tally.differences();
  diff.values = tally.values;
  const bool lost = before.trouble.empty() && !after.trouble.empty();
  diff.outcome = lost || !diff.differences.empty() ? EffectDiff::Outcome::differs
                 : diff.trouble.empty()            ? EffectDiff::Outcome::same
                                                   : EffectDiff::Outcome::not_played;
  if (diff.outcome == EffectDiff::Outcome::not_played) return diff;
  before.missing.merge(after.missing);
  before.notes.merge(after.notes);
  diff.missing.assign(before.missing.begin(), before.missing.end());
  diff.notes.assign(before.notes.begin(), before.notes.end());
  if (diff.trouble.empty() && (before.is_playing() || after.is_playing()))
    diff.notes.emplace_back(wanted > diff.frames
                                ? "it goes on past the frames that were compared; --frames sets them"
                                : "it does not end, so only its start was compared");
  return diff;
}

}  // namespace easecheck::diff
