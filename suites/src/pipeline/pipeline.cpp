#include "suites/pipeline.hpp"

#include <fmt/format.h>

#include "pipeline/relay.hpp"
#include "pipeline/stages.hpp"
#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

using namespace pipeline;

struct RoleFacts {
  Role role;
  std::string_view name;
  const char* op;  ///< A target that announces it can take the role.
};

constexpr RoleFacts roles[] = {
    {Role::exporter, "exporter", "effekseer.export"},
    {Role::runtime, "runtime", "effekseer.load"},
};

/// An answer without the members that the model's lacks: the judge ignored them, so they must not travel on.
Json judged_part(const Json& answer, const Json& own) {
  if (!own.is_object()) return answer;
  Json part = Json::object();
  for (const auto& [key, value] : own.items()) part[key] = judged_part(answer.at(key), value);
  return part;
}

void run_stage(const Stage& stage, Relay& relay, std::vector<Journey>& journeys) {
  std::vector<Leg> legs;
  for (Journey& journey : journeys) {
    if (journey.stopped) continue;
    for (Request& request : stage.requests(journey, relay.model()))
      legs.push_back({&journey, {std::move(request)}});
  }
  relay.ask(stage.role, legs);
  relay.judge_all(stage.layer, stage.role, legs);
  if (stage.hand_over == nullptr) return;
  for (const auto& [journey, asked] : legs) {
    if (journey->stopped) continue;
    const Json own = model_reply(asked.request, relay.model()).out;
    stage.hand_over(*journey,
                    asked.reply.kind == Reply::Kind::answered ? judged_part(asked.reply.out, own) : own);
  }
}

std::string describe(const Chain& chain) {
  std::vector<std::string> parts;
  for (const auto& [role, name, op] : roles) {
    parts.push_back(fmt::format("{} {}", name,
                                chain.contains(role) ? chain.at(role).target : "(the reference stands in)"));
  }
  return fmt::format("{}", fmt::join(parts, ", then "));
}

}  // namespace

std::vector<Chain> chains_of(const std::vector<LiveTarget>& targets) {
  std::vector<Chain> chains(1);
  for (const auto& [role, name, op] : roles) {
    std::vector<Chain> longer;
    for (const LiveTarget& target : targets) {
      if (!target.adapter->hello().ops.contains(op)) continue;
      for (const Chain& chain : chains) longer.emplace_back(chain).emplace(role, target);
    }
    if (!longer.empty()) chains = std::move(longer);
  }
  if (chains.front().empty()) return {};
  return chains;
}

TargetResult check_pipeline(const Chain& chain, const RunOptions& options) {
  Ledger ledger(options, {.name = describe(chain)});
  ledger.target().target = "pipeline";
  Relay relay(chain, ledger);
  std::vector<Journey> journeys = plan_journeys(options);
  for (const Journey& journey : journeys) ledger.check(journey.check);
  for (const Stage& stage : stages()) run_stage(stage, relay, journeys);
  check_whole_files(relay, journeys);
  return ledger.finish();
}

}  // namespace easecheck
