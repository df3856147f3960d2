// It is this formula with one slip of the pen: a sign, an operator, a function, a variable or a number. The
// slips are made on the tape of each piece of the formula.
#include <fmt/core.h>

#include <algorithm>

#include "curves/searches.hpp"
#include "curves/shape.hpp"
#include "reference/number/float.hpp"
#include "values/fitting.hpp"

namespace easecheck::diagnosis {
namespace {

struct Piece {
  Tape tape;
  Values values;

  std::size_t wrong() const { return std::ranges::count_if(values, &Value::wrong); }
};

/// Empty if there are too many to be the pieces of one formula, as with the strokes of a Flash.
std::vector<Piece> pieces_of(const Values& values) {
  constexpr std::size_t most_pieces = 16;

  std::vector<Piece> pieces;

  for (const Value& value : values) {
    Tape tape = trace(*value.shape, value.t);
    auto piece = std::ranges::find(pieces, tape, &Piece::tape);
    if (piece == pieces.end()) piece = pieces.insert(piece, {std::move(tape)});
    piece->values.push_back(value);
    if (pieces.size() > most_pieces) return {};
  }
  return pieces;
}

double play(const Tape& tape, const Value& value) {
  return easecheck::value_of<QuickDouble>(tape, tape.result, inputs_of(*value.shape, value.t).data()).value;
}

/// The search for one piece. Each candidate rewrites one step of a copy of its tape.
class Slips {
 public:
  explicit Slips(Piece piece)
      : piece_(std::move(piece)), tape_(piece_.tape), used_(tape_.used_by({tape_.result})) {}

  /// If any words are `wanted`, only a slip that has them.
  std::optional<Guess> find(std::vector<std::string> wanted = {}) {
    wanted_ = std::move(wanted);
    for (const auto kind : {&Slips::operation, &Slips::number, &Slips::operand}) {
      for (const int index : used_) {
        if ((this->*kind)(index)) return found_;
      }
    }
    return std::nullopt;
  }

 private:
  using Kind = Tape::Kind;
  using Step = Tape::Step;

  /// A short formula is shown whole; of a long one, the step that differs.
  std::string words(int index) const {
    constexpr std::size_t widest = 72;
    const auto& names = input_names(*piece_.values.front().shape);
    const int root = text_of(piece_.tape, tape_.result, names).size() <= widest ? tape_.result : index;
    return fmt::format("{} {}, expected {}", root == tape_.result ? "it computes" : "its formula has",
                       text_of(tape_, root, names), text_of(piece_.tape, root, names));
  }

  bool attempt(int index, const Step& step) {
    tape_.steps[index] = step;
    const bool fits = reproduces([&](const Value& value) { return play(tape_, value); }, piece_.values) &&
                      (wanted_.empty() || std::ranges::count(wanted_, words(index)) > 0);
    if (fits) found_ = Guess{words(index), [tape = tape_](const Value& value) { return play(tape, value); }};
    tape_.steps[index] = piece_.tape.steps[index];
    return fits;
  }

  /// Another operator or function, a sign too many, or a factor or a term too few or too many.
  bool operation(int index) {
    const Step step = piece_.tape.steps[index];
    std::vector<Step> others;
    if (step.right >= 0) {
      for (const Kind kind : {Kind::add, Kind::subtract, Kind::multiply, Kind::divide})
        others.push_back({kind, step.left, step.right});
      others.push_back({step.kind, step.right, step.left});
    }
    for (const int kept : {step.left, step.right}) {
      if (kept >= 0) others.push_back(piece_.tape.steps[kept]);
    }
    const int copy = tape_.append(step);
    others.push_back({Kind::negate, copy});
    if (step.kind == Kind::multiply) others.push_back({Kind::multiply, copy, step.right});
    if (step.kind == Kind::function) {
      for (const Elementary function : {Elementary::sin, Elementary::cos, Elementary::tan, Elementary::exp})
        others.push_back({Kind::function, step.left, -1, 0, function});
    }
    return std::ranges::any_of(others, [&](const Step& other) { return attempt(index, other); });
  }

  /// One use of a constant has another value.
  bool number(int index) {
    for (const auto side : {&Step::left, &Step::right}) {
      Step step = piece_.tape.steps[index];
      if (!tape_.is_constant(step.*side)) continue;
      const double was = tape_.steps[step.*side].number;
      const int own = step.*side = tape_.append({.number = was});
      tape_.steps[index] = step;
      const OpenGuess open_guess = [&](const Constants& k, const Value& value) {
        tape_.steps[own].number = k[0];
        return play(tape_, value);
      };
      const auto k = fit(open_guess, {{was}, {was / 2}, {was * 2}}, piece_.values);
      tape_.steps[index] = piece_.tape.steps[index];
      if (!k) continue;
      tape_.steps[own].number = k->at(0);
      if (attempt(index, step)) return true;
    }
    return false;
  }

  /// Another variable is read: in one operand, in both, or wherever this one stood.
  bool operand(int index) {
    const Step step = piece_.tape.steps[index];
    for (int other = 0; other < index; ++other) {
      if (step.left >= 0 && attempt(index, {step.kind, other, step.right, 0, step.function})) return true;
      if (step.right >= 0 && attempt(index, {step.kind, step.left, other})) return true;
      if (step.right >= 0 && step.left == step.right && attempt(index, {step.kind, other, other}))
        return true;
      if (attempt(index, piece_.tape.steps[other])) return true;
    }
    return false;
  }

  Piece piece_;
  Tape tape_;
  std::vector<int> used_;
  std::vector<std::string> wanted_;
  std::optional<Guess> found_;
};

/// A threshold that has moved leaves a stretch to the formula of another piece.
std::optional<Guess> wrong_branch(const Values& values) {
  constexpr int probes = 64;
  const Shape& shape = *values.front().shape;
  for (int i = 0; i < probes; ++i) {
    const double u = (i + 0.5) / probes;
    const Predict other = [tape = trace(shape, u * shape.duration)](const Value& value) {
      return play(tape, value);
    };
    if (!reproduces(other, values)) continue;
    return Guess{fmt::format("it takes the branch of its formula that belongs to {} times",
                             u < wrong_span(values).first ? "earlier" : "later"),
                 other};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Guess> slip_in_formula(const Values& values) {
  constexpr std::size_t fewest = 4;
  const std::vector<Piece> pieces = pieces_of(values);
  if (pieces.empty() || independent(values) < fewest) return std::nullopt;
  if (pieces.size() == 1) {
    if (auto guess = wrong_branch(values)) return guess;
  }
  // A piece that is right at some times is left to the search of the wrong stretch, which says where that
  // lies.
  const bool has_settings = values.front().shape->has_settings;
  if (!has_settings && std::ranges::count(pieces, 0U, &Piece::wrong) > 0) return std::nullopt;
  std::vector<std::string> said;
  std::vector<std::string> placed;
  std::vector<std::pair<Tape, Predict>> predictions;
  for (const Piece& piece : pieces) {
    if (piece.wrong() == 0) continue;
    if (independent(piece.values) < fewest) return std::nullopt;
    // One slip that shows in several pieces is likelier than several.
    Slips slips(piece);
    std::optional<Guess> guess = slips.find(said);
    if (!guess && !said.empty()) guess = slips.find();
    if (!guess) return std::nullopt;
    const auto [first, last] = wrong_span(piece.values);
    add_once(said, guess->words);
    placed.push_back(stretch(first, last) + ' ' + guess->words);
    predictions.emplace_back(piece.tape, guess->predict);
  }
  constexpr std::size_t most_slips = 3;
  if (said.size() > most_slips) return std::nullopt;
  const bool by_time = said.size() > 1 && !has_settings;
  return Guess{clauses(by_time ? placed : said), [=](const Value& value) {
                 if (!value.wrong && (value.t == 0 || value.t == value.duration)) return value.expected;
                 // An end or a time outside continues the piece beside it.
                 const double t = std::clamp(value.progress(), 0x1p-20, 1 - 0x1p-20) * value.duration;
                 const Tape tape = trace(*value.shape, t);
                 for (const auto& [own, predict] : predictions) {
                   if (own == tape) return predict(value);
                 }
                 return value.expected;
               }};
}

bool fill_one_piece(const Values& values) {
  const std::vector<Piece> pieces = pieces_of(values);
  const auto is_wrong = [](const Piece& piece) { return piece.wrong() > 0; };
  if (pieces.size() < 2 || std::ranges::count_if(pieces, is_wrong) != 1) return false;
  const Piece& piece = *std::ranges::find_if(pieces, is_wrong);
  return !piece.values.front().shape->has_settings && piece.wrong() >= 3 &&
         3 * piece.wrong() >= 2 * piece.values.size();
}

}  // namespace easecheck::diagnosis
