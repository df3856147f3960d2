// Finds the expected blocks in a binary, and explains those that differ.
#include <fmt/core.h>

#include <cmath>
#include <iterator>
#include <map>
#include <optional>

#include "binary/pattern.hpp"
#include "limits.hpp"
#include "reference/effekseer/loading.hpp"

namespace easecheck::inspect {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

struct Placement {
  const Form* form = nullptr;  ///< The nearest; null if nothing in its place resembles the block.
  std::size_t offset = 0;      ///< Of the block, after its selector.
  bool agrees = false;
};

Placement first_agreeing(const Pattern& pattern, std::string_view binary, std::size_t from) {
  for (auto at = binary.find(pattern.selector, from); at != nowhere;
       at = binary.find(pattern.selector, at + 1)) {
    const std::size_t offset = at + pattern.selector.size();
    for (const Form& form : pattern.forms) {
      if (!form.speeds_alone && form.agrees(binary.substr(offset))) return {&form, offset, true};
    }
  }
  return {};
}

/// Taking the earliest match each time succeeds whenever any choice in order does.
std::vector<Placement> greedy(std::span<const Pattern> patterns, std::string_view binary) {
  std::vector<Placement> placements;
  std::size_t from = 0;
  for (const Pattern& pattern : patterns) {
    const Placement& placement = placements.emplace_back(first_agreeing(pattern, binary, from));
    if (!placement.agrees) break;
    from = placement.offset + placement.form->size;
  }
  return placements;
}

/// The evidence that these bytes were meant as the block. A value counts by how seldom it is there by chance.
int resemblance(const Form& form, std::string_view block) {
  constexpr int zero = 1, common = 4, rare = 8, wrong = -2, whole = 16;
  int total = 0;
  bool all = true;
  for (const Slot& slot : form.slots) {
    if (!slot.agrees(block)) {
      // Most bytes of a binary are zero, so a zero in the wrong place speaks for chance.
      total += slot.fits(block) && slot.read(block) != 0 ? wrong : wrong - 1;
      all = false;
    } else {
      total += slot.value == 0 ? zero : std::abs(slot.value) == 1 || slot.value == 255 ? common : rare;
    }
  }
  return all ? total + whole : form.speeds_alone ? 0 : total;
}

/// The heaviest chain of resemblances that rises in both pattern and offset (Hunt and Szymanski's method).
class ChainSearch {
 public:
  ChainSearch(std::span<const Pattern> patterns, std::string_view binary)
      : patterns_(patterns), binary_(binary) {}

  std::optional<std::vector<Placement>> run() {
    for (std::size_t index = 0; index < patterns_.size(); ++index) {
      // From the end, so that no placement of a pattern follows another of the same.
      const std::vector<std::size_t>& starts = occurrences(patterns_[index].selector);
      for (std::size_t i = starts.size(); i-- > 0;) {
        for (const Form& form : patterns_[index].forms) consider(index, form, starts[i]);
        if (work_ > limits::alignment_work) return std::nullopt;
      }
    }
    std::vector<Placement> placements(patterns_.size());
    for (std::size_t link = best_by_end_.rbegin()->second; link != 0; link = links_[link].previous) {
      placements[links_[link].pattern] = links_[link].placement;
    }
    return placements;
  }

 private:
  struct Link {
    std::size_t previous = 0;
    std::size_t pattern = 0;
    Placement placement;
    int weight = 0;  ///< Of the chain that ends here.
  };

  const std::vector<std::size_t>& occurrences(const std::string& selector) {
    const auto [entry, added] = occurrences_.try_emplace(selector);
    for (auto at = added ? binary_.find(selector) : nowhere; at != nowhere;
         at = binary_.find(selector, at + 1)) {
      entry->second.push_back(at);
      if ((work_ += 2 * sizeof at) > limits::alignment_work) break;
    }
    return entry->second;
  }

  std::size_t best_ending_by(std::size_t end) const {
    return std::prev(best_by_end_.upper_bound(end))->second;
  }

  void consider(std::size_t index, const Form& form, std::size_t start) {
    work_ += form.slots.size();
    const std::size_t offset = start + patterns_[index].selector.size();
    const int gain = resemblance(form, binary_.substr(offset));
    if (gain <= 0) return;
    const bool agrees = form.agrees(binary_.substr(offset));
    const std::size_t end = agrees ? offset + form.size : offset;  // A block that differs may be shorter.
    const std::size_t previous = best_ending_by(start);
    const int weight = links_[previous].weight + gain;
    if (weight <= links_[best_ending_by(end)].weight) return;

    auto beaten = best_by_end_.lower_bound(end);
    while (beaten != best_by_end_.end() && links_[beaten->second].weight <= weight) {
      beaten = best_by_end_.erase(beaten);
    }
    best_by_end_.emplace_hint(beaten, end, links_.size());
    links_.push_back({previous, index, {&form, offset, agrees}, weight});
    work_ += 2 * sizeof(Link);
  }

  std::span<const Pattern> patterns_;
  std::string_view binary_;
  std::map<std::string, std::vector<std::size_t>> occurrences_;
  std::vector<Link> links_{Link{}};                         ///< The first is the empty chain.
  std::map<std::size_t, std::size_t> best_by_end_{{0, 0}};  ///< Weights rise with the end.
  std::size_t work_ = 0;
};

/// Finds each pattern's block. A binary has no index and its nodes have no length, so a walk would have to
/// parse every section of every version. But blocks lie in the order of the project's parameters, so a search
/// in order is enough.
///
/// There is a placement for each pattern. If they do not all agree, it is the order-keeping choice that
/// explains most of the bytes; or, where finding that would pass the limit of work, they end with the first
/// one not found.
std::vector<Placement> align(std::span<const Pattern> patterns, std::string_view binary) {
  std::vector<Placement> placements = greedy(patterns, binary);
  if (placements.empty() || placements.back().agrees) return placements;
  // The greedy search may have passed over a damaged block for a twin further on, and so blame the wrong one.
  return ChainSearch(patterns, binary).run().value_or(std::move(placements));
}

std::string field_text(const Slot& slot, double value) {
  return slot.storage == effekseer::Storage::f32 ? fmt::format("{}", static_cast<float>(value))
                                                 : fmt::format("{:.0f}", value);
}

/// The first few fields that differ, up to one that changes the meaning of the bytes after it.
std::string field_differences(const Form& form, std::string_view block) {
  constexpr int most_shown = 4;
  std::string text;
  int count = 0;
  for (const Slot& slot : form.slots) {
    if (!slot.fits(block)) break;
    if (slot.agrees(block)) continue;
    const double found = slot.read(block);
    if (++count <= most_shown) {
      text +=
          fmt::format("; {} is {}, not {}", slot.name, field_text(slot, found), field_text(slot, slot.value));
    }
    if (slot.name == "size" && found >= 0 && found < slot.value) {
      block = block.substr(0, slot.offset + storage_size(slot.storage) + static_cast<std::size_t>(found));
    }
    if (slot.name.ends_with("_flag") || slot.name.ends_with("count") ||
        (slot.name == "type" && (found == 0 || slot.value == 0)))
      break;
  }
  return count > most_shown ? fmt::format("{}; and {} more", text, count - most_shown) : text;
}

std::string explain(const Placement& placement, const Pattern& pattern, const Binary& binary,
                    const Model& model) {
  if (placement.form == nullptr) {
    return "the binary has no block like it in its place among the others; save the effect again";
  }
  const std::string place = fmt::format("at byte {}", binary.file_offset + placement.offset);
  if (placement.form->speeds_alone) {
    return fmt::format(
        "{}, the block is short: the float easing has 12 bytes instead of 28, its speeds without start and "
        "end. "
        "Editor 1.60 wrote its fallback for 1.5 runtimes so; save the effect with a later editor",
        place);
  }
  const std::string_view block = binary.bytes.substr(placement.offset);
  const std::string damage = pattern.keyed_site != nullptr
                                 ? read_keyed_block(block, *pattern.keyed_site, binary.version).damage
                                 : read_block(block, pattern.site->runtime, binary.version, model).damage;
  return fmt::format("{}, {}{}", place, damage.empty() ? "the block differs" : damage,
                     field_differences(*placement.form, block));
}

}  // namespace

BinaryMatch compare(std::span<const Pattern> patterns, const Binary& binary, const Model& model) {
  const std::vector<Placement> placements = align(patterns, binary.bytes);
  BinaryMatch match{.blocks = placements.size()};
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const Placement& placement = placements[i];
    match.fields += patterns[i].forms.front().slots.size();
    if (placement.agrees && !placement.form->speeds_alone) continue;
    match.mismatches[patterns[i].parameter] = explain(placement, patterns[i], binary, model);
  }
  if (placements.size() < patterns.size()) {
    match.mismatches.rbegin()->second += fmt::format(
        " (the effect is too large to look for the {} blocks after it)", patterns.size() - placements.size());
  }
  return match;
}

}  // namespace easecheck::inspect
