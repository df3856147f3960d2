#include "relay.hpp"

#include <fmt/core.h>

#include <cmath>

#include "platform/parallel.hpp"

namespace easecheck::pipeline {

const Hello& Relay::hello(Role role) const {
  static const Hello nothing;
  return chain_.contains(role) ? chain_.at(role).adapter->hello() : nothing;
}

bool Relay::plays_whole_files(const Op& play_op) const {
  const auto& extras = hello(Role::runtime).extras;
  const auto play = extras.find(std::string(play_op.name));
  return play != extras.end() && play->second.contains("effect");
}

std::string Relay::target(Role role) const {
  return chain_.contains(role) ? chain_.at(role).target : "(the reference stands in)";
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

void Relay::judge_all(Role role, std::vector<Leg>& legs) const {
  Model held_to = model();
  held_to.arithmetic = hello(role).arithmetic;
  parallel_for(legs.size(), [&](std::size_t i) {
    Leg& leg = legs[i];
    if (hello(role).ops.contains(leg.asked.request.op))
      leg.judgement = judge(leg.asked, held_to, ledger_.options().exact);
  });
}

void Relay::book(const Blame& blame, Leg leg) {
  if (!leg.judgement) return;
  if (auto& failure = leg.judgement->failure) {
    leg.journey->stopped = true;
    failure->message = fmt::format("in {}: {}", blame.layer, failure->message);
    // Layers are booked in order, so a check's first failure is its earliest.
    std::string& cause = ledger_.check(leg.journey->check).diagnosis;
    if (cause.empty()) cause = fmt::format("it first went wrong in {} of {}", blame.layer, blame.targets);
  }
  ledger_.record(leg.journey->check, std::move(leg.asked), std::move(*leg.judgement));
}

void Relay::fail_exporter(Leg leg, const std::string& expected, const std::string& trouble) {
  const Failure failure{trouble, std::nullopt,
                        Witness{leg.asked.request, expected, to_json(leg.asked.reply)}};
  leg.judgement = Judgement{.kind = Judgement::Kind::failed, .failure = failure, .deviation = INFINITY};
  book({"the exporter", target(Role::exporter)}, std::move(leg));
}

void Relay::leave_unjudged(const std::string& check, const std::string& reason) {
  ledger_.record(check, {}, {.kind = Judgement::Kind::not_judged, .reason = reason});
}

}  // namespace easecheck::pipeline
