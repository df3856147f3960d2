// The bytes of a block have another layout. A guess undoes the fault on the bytes, and the judge then
// decides.
#include <fmt/core.h>

#include <algorithm>

#include "reference/effekseer/writing.hpp"
#include "searches.hpp"
#include "vectors/expectation.hpp"

namespace easecheck::effekseer {
namespace {

struct Slot {
  std::string name;
  std::string bytes;  ///< As expected.

  bool is_size() const { return name.ends_with("size"); }
  bool is_in(const std::vector<std::string>& groups) const {
    return std::ranges::any_of(
        groups, [&](const std::string& group) { return name == group || name.starts_with(group + '.'); });
  }
};

std::vector<Slot> slots_of(const Evidence& evidence, const Observation& observation) {
  const std::string bytes = Field(wire_form(evidence.op, observation.expected), "")["bytes"].bytes();
  std::vector<Slot> slots;
  std::size_t offset = 0;
  for (const auto& field : observation.expected["fields"].items()) {
    const std::size_t size = field.key().ends_with(":u8") ? 1 : 4;
    slots.push_back({plain_field("fields." + field.key()), bytes.substr(offset, size)});
    offset += size;
  }
  return slots;
}

/// How a layout differs. `extra` bytes stand before the group `before`, or at the end.
struct Relayout {
  std::vector<std::string> missing;
  std::vector<std::string> exchanged;  ///< Two groups that follow each other, in the right order.
  std::size_t extra = 0;
  std::string before;
  bool big_endian = false;
};

/// The slots in the order in which the faulty layout holds them.
std::vector<std::size_t> written_order(const std::vector<Slot>& slots, const Relayout& fault) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (!slots[i].is_in(fault.missing)) order.push_back(i);
  }
  if (fault.exchanged.empty()) return order;
  const auto first =
      std::ranges::find_if(order, [&](std::size_t i) { return slots[i].is_in({fault.exchanged[0]}); });
  const auto middle =
      std::find_if(first, order.end(), [&](std::size_t i) { return slots[i].is_in({fault.exchanged[1]}); });
  std::rotate(first, middle, std::find_if(middle, order.end(), [&](std::size_t i) {
                return !slots[i].is_in(fault.exchanged);
              }));
  return order;
}

bool fits_layout(const Evidence& evidence, const Observation& observation, const Relayout& fault) {
  const std::string bytes = Field(observation.seen->reply.out, "out")["bytes"].bytes();
  std::vector<Slot> slots = slots_of(evidence, observation);
  const auto length = observation.expected["length"].get<double>();
  std::size_t offset = 0;
  bool skipped = false;
  for (const std::size_t i : written_order(slots, fault)) {
    Slot& slot = slots[i];
    if (slot.is_in({fault.before}) && !std::exchange(skipped, true)) offset += fault.extra;
    if (offset + slot.bytes.size() > bytes.size()) return false;
    std::string given = bytes.substr(offset, slot.bytes.size());
    offset += given.size();
    if (fault.big_endian) std::ranges::reverse(given);
    // A size may count what was really written.
    const auto number = [](const std::string& word) { return decode(Storage::i32, word); };
    if (!slot.is_size() || number(given) - number(slot.bytes) != static_cast<double>(bytes.size()) - length)
      slot.bytes = given;
  }
  if (offset + (fault.before.empty() ? fault.extra : 0) != bytes.size()) return false;
  std::string mended;
  for (const Slot& slot : slots) mended += slot.bytes;
  Case changed = *observation.seen;
  changed.reply.out["bytes"] = to_hex(mended);
  return passes(changed, evidence.model);
}

/// The fields of the simplest failing case down to a depth: "start" at 1, "start.max" at 2.
std::vector<std::string> groups_at(const std::vector<Slot>& slots, int depth) {
  std::vector<std::string> groups;
  for (const Slot& slot : slots) {
    std::size_t end = 0;
    for (int i = 0; i < depth && end != std::string::npos; ++i) end = slot.name.find('.', end + 1);
    add_once(groups, slot.name.substr(0, end));
  }
  return groups;
}

std::string missing_words(const std::vector<std::string>& groups) {
  if (groups.size() == 1 && groups[0].ends_with("size"))
    return fmt::format("the size prefix is missing (the field {})", groups[0]);
  return fmt::format("the field{} {} {} missing", groups.size() > 1 ? "s" : "", listed(groups),
                     groups.size() > 1 ? "are" : "is");
}

bool has_fields(const Observation& observation) { return observation.expected.contains("fields"); }

Cause written_layout(const Evidence& evidence) {
  const Observation& simplest = evidence.simplest();
  const std::vector<Slot> slots = slots_of(evidence, simplest);
  const auto fits = [&](const Relayout& fault) {
    return evidence.all([&](const Observation& observation) {
      // A case may pass as the other side of a known defect, which has other fields.
      return fits_layout(evidence, observation, fault) ||
             (!observation.failed && observation.actual["length"] != observation.expected["length"]);
    });
  };
  const auto surplus = simplest.actual["length"].get<long>() - simplest.expected["length"].get<long>();
  if (surplus == 0 && fits({.big_endian = true})) return "the bytes are big-endian, expected little-endian";
  if (surplus > 0 && fits({.extra = static_cast<std::size_t>(surplus)}))
    return fmt::format("there are {} bytes too many after the last field", surplus);
  for (const int depth : {1, 2, 3}) {
    const std::vector<std::string> groups = groups_at(slots, depth);
    for (auto first = groups.begin(); first != groups.end(); ++first) {
      if (surplus == 0 && first + 1 != groups.end() && fits({.exchanged = {*first, first[1]}}))
        return fmt::format("the fields {} and {} are exchanged", *first, first[1]);
      if (surplus > 0 && fits({.extra = static_cast<std::size_t>(surplus), .before = *first}))
        return fmt::format("there are {} bytes too many before the field {}", surplus, *first);
      for (auto last = first + 1; surplus < 0 && last - first <= 3; ++last) {
        if (fits({.missing = {first, last}})) return missing_words({first, last});
        if (last == groups.end()) break;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Cause other_layout(const Evidence& evidence) {
  const bool exports = &evidence.op == &export_op::op || &evidence.op == &export_keyed_op::op;
  return exports && evidence.all(has_fields) ? written_layout(evidence) : std::nullopt;
}

std::string plain_field(std::string name) {
  constexpr std::string_view prefix = "fields.";
  if (!name.starts_with(prefix)) return name;
  return name.substr(prefix.size(), name.rfind(':') - prefix.size());
}

}  // namespace easecheck::effekseer
