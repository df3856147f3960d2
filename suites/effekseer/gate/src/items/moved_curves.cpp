// A curve that is redefined on purpose changes every effect that uses it, so the reviewer is shown how. So
// is a curve that misses an end, since a parameter then never takes the value that its author set.
#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "items.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "vectors/effekseer/family.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::gate {
namespace {

constexpr std::size_t intervals = 4000;

/// The binary64 readings of two ways to write one curve differ by no more than the binary32 rounding of their
/// constants, which this allows for.
constexpr double visible_move = 0x1p-21;

/// At an end, the rounding of constants grows with the curve's slope, as in sin(9 pi t).
constexpr double visible_miss = 1e-5;

struct Move {
  std::string name;
  double largest = 0;
  double t = 0;
  std::string table;
};

/// A named type's curve in the model's binary64 reading.
std::vector<double> model_curve(std::int32_t type, const std::vector<double>& times, const Model& model) {
  const Json out =
      expected(effekseer::curve_op::op, {{"type", type}, {"t", times}}, model, Reading::binary64);
  return Field(out, "out")["value"].numbers();
}

double distance(double before, double after) {
  if (before == after || (std::isnan(before) && std::isnan(after))) return 0;
  const double difference = std::abs(after - before);
  return std::isnan(difference) ? std::numeric_limits<double>::infinity() : difference;
}

Move measure(const effekseer::EnumMember& type, const Model& old_model, const Model& new_model) {
  std::vector<double> times;
  for (std::size_t i = 0; i <= intervals; ++i) times.push_back(static_cast<double>(i) / intervals);
  const std::vector<double> before = model_curve(type.value, times, old_model);
  const std::vector<double> after = model_curve(type.value, times, new_model);
  Move move{type.name, 0, 0, fmt::format("{:>4} {:>10} {:>10} {:>10}\n", "t", "before", "after", "change")};
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (distance(before[i], after[i]) > move.largest) {
      move.largest = distance(before[i], after[i]);
      move.t = times[i];
    }
    if (i % (intervals / 10) != 0) continue;
    move.table += fmt::format("{:4.1f} {:10.6f} {:10.6f} {:+10.6f}\n", times[i], before[i], after[i],
                              after[i] - before[i]);
  }
  return move;
}

std::vector<Move> moves(const Subject& subject) {
  const Model old_model = subject.base == nullptr ? Model{} : subject.base->model;
  const Model& new_model = subject.now.model;
  std::vector<Move> found;
  for (const effekseer::EnumMember& type : effekseer::easing_types(new_model)) {
    const bool is_extended = effekseer::extension_curve(type.value, new_model) != nullptr ||
                             effekseer::extension_curve(type.value, old_model) != nullptr;
    if (!is_extended || !effekseer::is_known_type(type.value, old_model)) continue;
    if (Move move = measure(type, old_model, new_model); move.largest > visible_move)
      found.push_back(std::move(move));
  }
  return found;
}

Place entry_of(const std::string& name, const Subject& subject) {
  const auto entry = subject.now.extension_places.find(name);
  return entry == subject.now.extension_places.end() ? Place{subject.extension_name} : entry->second;
}

/// A curve that the base has as it is now was decided on then.
void show_missed_ends(const Subject& subject, ChecklistItem& item) {
  const Model& model = subject.now.model;
  for (const effekseer::EnumMember& type : effekseer::easing_types(model)) {
    if (effekseer::extension_curve(type.value, model) == nullptr) continue;
    for (const double end : {0.0, 1.0}) {
      const double value = model_curve(type.value, {end}, model).front();
      if (distance(end, value) <= visible_miss) continue;
      if (subject.base != nullptr && effekseer::is_known_type(type.value, subject.base->model) &&
          measure(type, subject.base->model, model).largest <= visible_move) {
        break;
      }
      item.add(Level::decision, entry_of(type.name, subject),
               fmt::format("{0} is {1:.6g} at t = {2}, not {2}, so a parameter misses its {3} value. Unless "
                           "that is meant, "
                           "correct the formula, or put the piece `{2} if t {4} {2}` first",
                           type.name, value, static_cast<int>(end), end == 0 ? "start" : "end",
                           end == 0 ? "<=" : ">="));
    }
  }
}

}  // namespace

std::vector<std::string> redefined_types(const Subject& subject) {
  std::vector<std::string> names;
  for (const Move& move : moves(subject)) names.push_back(move.name);
  return names;
}

void show_moved_curves(const Subject& subject, ChecklistItem& item) {
  for (const Move& move : moves(subject)) {
    item.add(
        Level::decision, entry_of(move.name, subject),
        fmt::format(
            "{} moves from {} by up to {:.3g}, at t = {:.4g}; effects that use it will play differently",
            move.name, subject.base == nullptr ? "the built-in curve" : "the base", move.largest, move.t),
        move.table);
  }
  show_missed_ends(subject, item);
}

}  // namespace easecheck::gate
