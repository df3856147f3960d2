// It is this formula with one or two slips of the pen: a sign, an operator, a function, a variable or a
// number. The slips are made on the tape of each piece of the formula, in each way of writing it.
#include <fmt/core.h>

#include <algorithm>

#include "curves/searches.hpp"
#include "curves/shape.hpp"
#include "curves/slip_search.hpp"
#include "curves/textbook.hpp"

namespace easecheck::diagnosis {
namespace {

/// Empty if there are too many to be the pieces of one formula, as with the strokes of a Flash.
std::vector<Piece> pieces_of(const Values& values, Writing writing = Writing::model) {
  constexpr std::size_t most_pieces = 16;

  std::vector<Piece> pieces;

  for (const Value& value : values) {
    Tape tape = trace(*value.shape, value.t, writing);
    auto piece = std::ranges::find(pieces, tape, &Piece::tape);
    if (piece == pieces.end()) piece = pieces.insert(piece, {std::move(tape)});
    piece->values.push_back(value);
    if (pieces.size() > most_pieces) return {};
  }
  return pieces;
}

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

std::optional<Guess> slips_in(Writing writing, const Values& values, bool in_pairs) {
  const std::size_t fewest = in_pairs ? 24 : 4;
  if (!has_writing(*values.front().shape, writing)) return std::nullopt;
  const std::vector<Piece> pieces = pieces_of(values, writing);
  if (pieces.empty() || independent(values) < fewest) return std::nullopt;
  if (pieces.size() == 1 && writing == Writing::model && !in_pairs) {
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
    std::optional<Guess> guess = one_slip(piece, said);
    if (!guess && !said.empty()) guess = one_slip(piece, {});
    if (!guess && in_pairs) guess = two_slips(piece);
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
                 const Tape tape = trace(*value.shape, t, writing);
                 for (const auto& [own, predict] : predictions) {
                   if (own == tape) return predict(value);
                 }
                 return value.expected;
               }};
}

std::optional<Guess> slips_in_any_writing(const Values& values, bool in_pairs) {
  for (const Writing writing : {Writing::model, Writing::direct, Writing::from_in, Writing::from_out}) {
    if (auto guess = slips_in(writing, values, in_pairs)) return guess;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Guess> slip_in_formula(const Values& values) { return slips_in_any_writing(values, false); }

std::optional<Guess> two_slips_in_formula(const Values& values) {
  // Where a case has settings or coefficients, two that are exchanged are the plainer cause.
  const Shape& shape = *values.front().shape;
  return shape.has_settings || shape.is(Form::other) ? std::nullopt : slips_in_any_writing(values, true);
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
