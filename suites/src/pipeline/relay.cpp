#include "pipeline/relay.hpp"

#include <fmt/core.h>

#include "platform/parallel.hpp"

namespace easecheck::pipeline {

const Hello& Relay::hello(Role role) const {
  static const Hello nothing;
  return chain_.contains(role) ? chain_.at(role).adapter->hello() : nothing;
}

void Relay::ask(Role role, std::vector<Leg>& legs) const {
  std::vector<Leg*> sent;
  std::vector<Request> requests;
  for (Leg& leg : legs) {
    if (!hello(role).ops.contains(leg.asked.request.op)) continue;
    sent.push_back(&leg);
    requests.push_back(leg.asked.request);
  }
  if (sent.empty()) return;
  std::vector<Reply> replies = chain_.at(role).adapter->ask(requests);
  for (std::size_t i = 0; i < sent.size(); ++i) sent[i]->asked.reply = std::move(replies[i]);
}

void Relay::judge_all(std::string_view layer, Role role, const std::vector<Leg>& legs) {
  Model held_to = model();
  held_to.arithmetic = hello(role).arithmetic;
  std::vector<std::optional<Judgement>> judgements(legs.size());
  parallel_for(legs.size(), [&](std::size_t i) {
    const Case& asked = legs[i].asked;
    if (hello(role).ops.contains(asked.request.op))
      judgements[i] = judge(asked, held_to, ledger_.options().exact);
  });
  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (auto& judgement = judgements[i]) book(layer, role, legs[i], std::move(*judgement));
  }
}

void Relay::book(std::string_view layer, Role role, const Leg& leg, Judgement judgement) {
  if (judgement.failure) {
    leg.journey->stopped = true;
    judgement.failure->message = fmt::format("in {}: {}", layer, judgement.failure->message);
    // Layers are booked in order, so a check's first failure is its earliest.
    std::string& cause = ledger_.check(leg.journey->check).diagnosis;
    if (cause.empty())
      cause = fmt::format("it first went wrong in {} (answered by {})", layer, chain_.at(role).target);
  }
  ledger_.record(leg.journey->check, leg.asked, std::move(judgement));
}

}  // namespace easecheck::pipeline
