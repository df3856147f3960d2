#pragma once

#include <string_view>
#include <vector>

#include "pipeline/journey.hpp"
#include "suites/ledger.hpp"
#include "suites/pipeline.hpp"

namespace easecheck::pipeline {

/// A question about one journey, and then its answer.
struct Leg {
  Journey* journey;
  Case asked;
};

/// Puts questions to the layers of a chain, and books the answers. A journey stops at its first wrong one.
class Relay {
 public:
  Relay(const Chain& chain, Ledger& ledger) : chain_(chain), ledger_(ledger) {}

  const Model& model() const { return ledger_.options().model; }

  /// What the target in a role says of itself. The reference, standing in, announces nothing.
  const Hello& hello(Role role) const;

  /// Fills in the replies. Those to ops that the role does not announce stay "unsupported".
  void ask(Role role, std::vector<Leg>& legs) const;

  /// Holds the replies to the model, and blames `layer` for a wrong one.
  void judge_all(std::string_view layer, Role role, const std::vector<Leg>& legs);

  void book(std::string_view layer, Role role, const Leg& leg, Judgement judgement);

 private:
  const Chain& chain_;
  Ledger& ledger_;
};

/// The last layer on the CPU: blocks that were right alone travel again inside the exporter's own file.
void check_whole_files(Relay& relay, std::vector<Journey>& journeys);

}  // namespace easecheck::pipeline
