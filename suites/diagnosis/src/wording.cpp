#include "wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace easecheck::diagnosis {

std::string figure(double x, int digits) {
  if (std::isnan(x)) return "NaN";
  if (std::isinf(x)) return x < 0 ? "-infinity" : "infinity";
  constexpr double longest_whole = 1e10;
  if (x == std::trunc(x) && std::abs(x) < longest_whole) return fmt::format("{:.0f}", x + 0.0);
  return fmt::format("{:.{}g}", x, digits);
}

std::string listed(const std::vector<std::string>& items, std::size_t most) {
  const std::size_t shown = items.size() > most ? most - 1 : items.size();
  std::string words;
  for (std::size_t i = 0; i < shown; ++i)
    words += (i == 0 ? "" : i + 1 == items.size() ? " and " : ", ") + items[i];
  return shown < items.size() ? fmt::format("{} and {} more", words, items.size() - shown) : words;
}

std::string clauses(const std::vector<std::string>& items) { return fmt::to_string(fmt::join(items, "; ")); }

void add_once(std::vector<std::string>& items, const std::string& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

std::string instead_of(const std::string& name, double found, double expected) {
  const int digits = figure(found, 6) == figure(expected, 6) ? 9 : 6;
  return fmt::format("{} {}, expected {}", name, figure(found, digits), figure(expected, digits));
}

std::string stretch(double first, double last) {
  if (first == last) return "at t = " + figure(first);
  int digits = 3;
  const auto place = [&](double t) { return fmt::format("{:.{}g}", std::abs(t) < 1e-6 ? 0.0 : t, digits); };
  while (digits < 9 && place(first) == place(last)) ++digits;
  if (place(first) == place(last)) return fmt::format("for t from {:.3g} to {:.3g}", first, last);
  return fmt::format("for t from {} to {}", place(first), place(last));
}

}  // namespace easecheck::diagnosis
