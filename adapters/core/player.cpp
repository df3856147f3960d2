#include "adapters/player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace easecheck {
namespace {

constexpr std::size_t longest_player_line = 4096;
constexpr std::size_t longest_row = 1024;
constexpr std::size_t most_values_of_a_node = std::size_t{1} << 26;

}  // namespace

const Quantity* DrawnNode::find(const std::string& name) const {
  const auto found = std::ranges::find(quantities, name, &Quantity::name);
  return found == quantities.end() ? nullptr : &*found;
}

Player::Player(const Command& command, const Performance& performance)
    : performance_(performance), process_(command) {
  process_.send(fmt::format("{} {}\n", performance.step, performance.seed));
  send(performance.effect);
}

void Player::send(std::string_view bytes) {
  process_.send(fmt::format("{}\n", bytes.size()));
  process_.send(bytes);
}

bool Player::arrived(Process::Wait wait) {
  if (wait == Process::Wait::ready) return true;
  trouble = wait == Process::Wait::timed_out
                ? fmt::format("hangs for more than {:g} s", performance_.timeout.count())
            : wait == Process::Wait::flooded ? "writes a line without an end"
                                             : describe_exit(process_.stop(Seconds(1)));
  const std::string& errors = process_.errors();
  if (const std::size_t end = errors.find_last_not_of("\r\n") + 1; end > 0) {
    const std::size_t start = std::min(end, errors.find_first_not_of(' ', errors.rfind('\n', end - 1) + 1));
    trouble += fmt::format(": {:.200}", errors.substr(start, end - start));
  }
  return false;
}

bool Player::take(const std::string& line) {
  std::istringstream words(line);
  std::string word;
  words >> word;
  const auto rest = [&] {
    return line.substr(std::min<std::size_t>(std::size_t(words.tellg()) + 1, line.size()));
  };
  std::string path;
  if (word == "drawn") {
    std::size_t rows = 0;
    if (!(words >> path >> rows) || !nodes.contains(path)) return false;
    DrawnNode& node = nodes[path];
    const std::size_t start = node.values.size();
    if (rows > (most_values_of_a_node - start) / node.row_size()) return false;
    node.values.resize(start + rows * node.row_size());
    arrived(process_.read_bytes(std::as_writable_bytes(std::span(node.values).subspan(start)),
                                performance_.timeout));
  } else if (word == "quantity") {
    Quantity quantity;
    if (!(words >> path >> quantity.unit >> quantity.labels >> quantity.count)) return false;
    quantity.name = rest();
    std::erase(quantity.unit, '-');
    std::erase(quantity.labels, '-');
    quantity.offset = nodes.contains(path) ? nodes[path].row_size() : 0;
    if (quantity.count == 0 || quantity.count > longest_row - quantity.offset) return false;
    if (!nodes[path].values.empty()) return false;
    nodes[path].quantities.push_back(std::move(quantity));
  } else if (word == "need") {
    const std::optional<std::string> bytes = performance_.resource(rest());
    if (!bytes) missing.insert(rest());
    send(bytes.value_or(""));
  } else if (word == "note") {
    notes.insert(rest());
  } else if (word == "refused") {
    trouble = "refuses the file";
  } else if (word == "end") {
    is_over_ = true;
  } else {
    return word == "length" && words >> length;
  }
  return true;
}

void Player::advance() {
  const auto forget = [&] {
    for (auto& [path, node] : nodes) node.values.clear();
  };
  forget();
  std::string line;
  while (is_playing() && arrived(process_.read_line(line, performance_.timeout, longest_player_line))) {
    if (line == "frame") return;
    if (!take(line)) trouble = fmt::format("writes what no player does: {:.80}", line);
  }
  forget();
}

}  // namespace easecheck
