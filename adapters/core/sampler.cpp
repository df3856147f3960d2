#include "adapters/sampler.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "platform/shared_memory.hpp"

namespace easecheck {
namespace {

class PlainSampler : public Sampler {
 public:
  explicit PlainSampler(std::shared_ptr<Adapter> adapter) : adapter_(std::move(adapter)) {}

  std::uint32_t copies() const override { return 1; }
  std::uint32_t capacity() const override { return requests_at_once * times_in_request; }
  void select(const Request& curve) override { curve_ = curve; }

  Samples sample(std::uint32_t first, std::uint32_t count) override {
    values_.clear();
    for (std::uint32_t done = 0; done < count;) {
      // Several requests go at once, so that the adapter works on one while the reply to another is read.
      std::vector<Request> requests;
      for (; done < count && requests.size() < requests_at_once;
           done += std::min(times_in_request, count - done))
        requests.push_back(with_times(curve_, first + done, std::min(times_in_request, count - done)));
      std::vector<Reply> replies = adapter_->ask(requests);
      for (std::size_t i = 0; i < replies.size(); ++i) {
        if (!take_values(replies[i], requests[i].in["t"].size())) return std::move(replies[i]);
      }
    }
    return std::span<const double>(values_);
  }

 protected:
  std::shared_ptr<Adapter> adapter_;
  Request curve_;

 private:
  static constexpr std::uint32_t times_in_request = 2048;
  static constexpr std::uint32_t requests_at_once = 16;

  bool take_values(const Reply& reply, std::size_t count) {
    const auto list = reply.out.find("value");
    if (list == reply.out.end() || !list->is_array() || list->size() != count) return false;
    for (const Json& item : *list) {
      const std::optional<double> value = json_number(item);
      if (!value) return false;
      values_.push_back(*value);
    }
    return true;
  }

  std::vector<double> values_;
};

/// docs/sweep.md describes the transport.
class BulkSampler final : public PlainSampler {
 public:
  using PlainSampler::PlainSampler;

  std::uint32_t copies() const override { return adapter_->hello().bulk; }
  std::uint32_t capacity() const override { return declined_ ? PlainSampler::capacity() : batch_size; }

  void select(const Request& curve) override {
    PlainSampler::select(curve);
    declined_ = false;
  }

  Samples sample(std::uint32_t first, std::uint32_t count) override {
    if (declined_) return PlainSampler::sample(first, count);
    spoil(count);
    const Request request{
        "bulk",
        {{"op", curve_.op}, {"in", curve_.in}, {"first", first}, {"count", count}, {"file", memory_.path()}}};
    Reply reply = std::move(adapter_->ask({&request, 1}).front());
    // A refusal from the start may be about the file, as from inside a container, and not about the curve.
    declined_ =
        reply.kind == Reply::Kind::unsupported || (reply.kind == Reply::Kind::refused && !has_worked_);
    if (declined_) return PlainSampler::sample(first, count);
    if (reply.kind != Reply::Kind::answered) return reply;
    has_worked_ = true;
    const Json format = reply.out.is_object() ? reply.out.value("format", Json()) : Json();
    if (format == "binary32") return memory_.as<const float>().first(count);
    if (format == "binary64") return memory_.as<const double>().first(count);
    return Reply{
        Reply::Kind::broken, {}, R"(the answer to bulk needs the "format" "binary32" or "binary64")"};
  }

 private:
  /// Large enough to hide the exchange of two lines, and small enough to stay in the processor's cache.
  static constexpr std::uint32_t batch_size = 1 << 20;

  /// Where a curve is flat, the values of the batch before would pass for those that an adapter left
  /// unwritten. So the ends and a place in every page become NaN, in both formats.
  void spoil(std::size_t count) {
    constexpr std::size_t stride = 512;
    const std::span words = memory_.as<std::uint64_t>();
    for (std::size_t i = 0; i < count; i += stride) words[i] = UINT64_MAX;
    words[(count - 1) / 2] = words[count - 1] = UINT64_MAX;
  }

  SharedMemory memory_{batch_size * sizeof(double)};
  bool declined_ = false;
  bool has_worked_ = false;
};

}  // namespace

std::shared_ptr<Sampler> sampler_of(const std::shared_ptr<Adapter>& adapter) {
  if (auto own = std::dynamic_pointer_cast<Sampler>(adapter)) return own;
  if (adapter->hello().bulk > 0 && SharedMemory::is_available())
    return std::make_shared<BulkSampler>(adapter);
  return std::make_shared<PlainSampler>(adapter);
}

Request with_times(Request curve, std::uint32_t first, std::uint32_t count) {
  Json::array_t times;
  times.reserve(count);
  for (std::uint32_t i = 0; i < count; ++i) times.emplace_back(double{std::bit_cast<float>(first + i)});
  curve.in["t"] = std::move(times);
  return curve;
}

}  // namespace easecheck
