#include "adapters/held_adapter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "adapters/features.hpp"
#include "vectors/family.hpp"
#include "vectors/references.hpp"

namespace easecheck {
namespace {

class HeldAdapter final : public Adapter {
 public:
  HeldAdapter(const Family& reference, std::unique_ptr<Adapter> target)
      : reference_(reference), target_(std::move(target)), hello_(target_->hello()) {
    for (const Family* family : references()) {
      if (has_table(*family) && (source_ == nullptr || family->table({}).size() > source_->table({}).size()))
        source_ = family;
    }
    if (has_table(reference)) source_ = &reference;
    if (source_ == nullptr) {
      hello_.notes.emplace_back("--reference changes nothing, since it has no named curves");
      return;
    }
    // What a host says of its own choice of table, and of the curves that it lacks of that, no longer holds.
    std::erase_if(hello_.notes, [&](const std::string& note) {
      return note.starts_with("named curves are held to") ||
             (translates() && note.starts_with("not checked, because the port lacks"));
    });
    hello_.notes.push_back(fmt::format("--reference holds its named curves to {}'s table", reference.title));
    withdraw_other_tables();
    hello_.ops.emplace(reference.table_op().name);
    for (const StandIn& stand_in : reference.stand_ins) {
      if (!stands_in(stand_in)) continue;
      const std::string name(stand_in.op->name);
      hello_.ops.insert(name);
      for (const std::string_view extra : stand_in.op->extras) hello_.extras[name].emplace(extra);
    }
  }

  const Hello& hello() const override { return hello_; }

  /// Each request is put in one way after another, until the target supports one.
  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<std::vector<Request>> ways;
    ways.reserve(requests.size());
    for (const Request& request : requests) ways.push_back(ways_to_ask(request));
    std::vector<Reply> replies(requests.size());
    for (std::size_t round = 0;; ++round) {
      std::vector<Request> sent;
      std::vector<std::size_t> origins;
      for (std::size_t i = 0; i < requests.size(); ++i) {
        if (replies[i].kind != Reply::Kind::unsupported || round >= ways[i].size()) continue;
        sent.push_back(std::move(ways[i][round]));
        origins.push_back(i);
      }
      if (sent.empty()) return replies;
      std::vector<Reply> answers = target_->ask(sent);
      for (std::size_t i = 0; i < answers.size(); ++i) replies[origins[i]] = std::move(answers[i]);
    }
  }

  std::string finish() override { return target_->finish(); }

 private:
  bool offers(const Op& op) const { return target_->hello().ops.contains(std::string(op.name)); }
  bool has_table(const Family& family) const { return offers(family.table_op()); }
  bool translates() const { return source_ != nullptr && source_ != &reference_; }
  bool stands_in(const StandIn& stand_in) const { return translates() && offers(*stand_in.through); }

  void withdraw_other_tables() {
    std::vector<std::string_view> unchecked;
    for (const Family* family : references()) {
      if (family == &reference_ || !(translates() || has_table(*family))) continue;
      for (const Op* op : family->table_ops) {
        const bool is_used =
            translates() && (op == &source_->table_op() ||
                             std::ranges::count(reference_.stand_ins, op, &StandIn::through) > 0);
        if (hello_.ops.erase(std::string(op->name)) > 0 && !is_used) unchecked.push_back(op->name);
      }
    }
    if (!unchecked.empty())
      hello_.notes.push_back(
          fmt::format("not checked, as part of another table: {}", fmt::join(unchecked, ", ")));
  }

  /// A host that must itself give a curve an amplitude announces that as an extra of its table's op.
  std::vector<Request> named_curve(const Request& request) const {
    std::optional<Request> own = in_table_of(*source_, request);
    if (!own) return {};
    const double amplitude = reference_.traits(request.in[reference_.selector].get<std::int32_t>()).amplitude;
    if (amplitude != 0 && features_of(target_->hello(), own->op).contains("amplitude"))
      own->in["amplitude"] = static_cast<double>(static_cast<float>(amplitude));
    return {std::move(*own)};
  }

  std::vector<Request> ways_to_ask(const Request& request) const {
    if (!translates()) return {request};
    if (request.op == reference_.table_op().name) return named_curve(request);
    std::vector<Request> ways;
    if (request.op == "bulk") {
      for (const Request& curve : ways_to_ask({request.in["op"].get<std::string>(), request.in["in"]}))
        ways.emplace_back(request).in.update({{"op", curve.op}, {"in", curve.in}});
      return ways;
    }
    ways.push_back(request);
    for (const StandIn& stand_in : reference_.stand_ins) {
      if (request.op != stand_in.op->name) continue;
      for (Json& in : stand_in.inputs(request.in)) ways.push_back(stand_in.through->request(std::move(in)));
      std::erase_if(ways, [&](const Request& way) { return !supports(target_->hello(), way); });
    }
    return ways;
  }

  const Family& reference_;
  std::unique_ptr<Adapter> target_;
  Hello hello_;
  const Family* source_ = nullptr;  ///< The table in which the target is asked for its curves.
};

}  // namespace

std::unique_ptr<Adapter> held_to(const Family& reference, std::unique_ptr<Adapter> target) {
  return std::make_unique<HeldAdapter>(reference, std::move(target));
}

}  // namespace easecheck
