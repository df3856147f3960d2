#include "port.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <limits>

#include "platform/error.hpp"

namespace easecheck::native {
namespace {

/// Outputs start as this, so one that the port does not write cannot pass.
constexpr float unwritten = std::numeric_limits<float>::quiet_NaN();

float single(const Field& field) { return static_cast<float>(field.number()); }

std::vector<float> singles(const std::vector<double>& numbers) { return {numbers.begin(), numbers.end()}; }

Json numbers_json(const std::vector<float>& values) {
  Json array = Json::array();
  for (const float value : values) array.push_back(number_json(value));
  return array;
}

}  // namespace

LoadedPort::LoadedPort(const std::string& library) : library_(library) {
  void* handle = dlopen(library.c_str(), RTLD_NOW);
  if (handle == nullptr) throw Error(fmt::format("cannot load {}", dlerror()));
  const auto entry = reinterpret_cast<decltype(&easecheck_entry)>(dlsym(handle, "easecheck_entry"));
  if (entry == nullptr) {
    throw Error(library +
                " does not export easecheck_entry: define it as easecheck.h or easecheck.hpp shows");
  }
  port_ = entry();
  if (port_ == nullptr || port_->version != EASECHECK_PORT_VERSION) {
    throw Error(fmt::format("{}: easecheck_entry must return a port whose version is {}", library,
                            EASECHECK_PORT_VERSION));
  }
}

Reply LoadedPort::answer(const Request& request) const {
  const Field in(request.in, "in");
  if (request.op == "hello") return reply(EASECHECK_ANSWERED, hello());
  if (request.op == "dotween.parse" && port_->dotween_parse != nullptr) {
    const Parsed text = parse(in);
    return reply(text.status, {{"ease", text.ease}, {"parsed", text.parsed != 0}});
  }
  if (request.op == "effekseer.speed" && port_->effekseer_speed != nullptr) {
    std::vector<float> coefficients(3, unwritten);
    const int status = port_->effekseer_speed(single(in["start"]), single(in["end"]), coefficients.data());
    return reply(status, {{"coefficients", numbers_json(coefficients)}});
  }
  const Kernel curve = kernel(request.op, in);
  if (!curve) return {};
  const std::vector<float> t = singles(in["t"].numbers());
  std::vector<float> value(t.size(), unwritten);
  const int status = curve(t.data(), value.data(), t.size());
  return reply(status, {{"value", numbers_json(value)}});
}

Kernel LoadedPort::kernel(const std::string& op, const Field& in) const {
  if (op == "dotween.curve" && port_->dotween_curve != nullptr) {
    return std::bind_front(port_->dotween_curve, in["ease"].integer());
  }
  if (op == "dotween.named_curve" && port_->dotween_curve != nullptr && port_->dotween_parse != nullptr) {
    const Parsed text = parse(in);
    if (text.status != EASECHECK_ANSWERED)
      return [=](const float*, float*, std::size_t) { return text.status; };
    return std::bind_front(port_->dotween_curve, text.ease);
  }
  if (op == "dotween.evaluate" && port_->dotween_evaluate != nullptr) {
    return std::bind_front(port_->dotween_evaluate, in["ease"].integer(), single(in["duration"]),
                           single(in["amplitude"]), single(in["period"]));
  }
  if (op == "dotween.tween" && port_->dotween_tween != nullptr) {
    const auto loop_type = static_cast<int32_t>(in["loop_type"].choice({"restart", "yoyo", "incremental"}));
    return std::bind_front(port_->dotween_tween, in["ease"].integer(), single(in["duration"]),
                           in["loops"].integer(), loop_type);
  }
  if (op == "effekseer.curve" && port_->effekseer_curve != nullptr) {
    const auto given = in.find("coefficients");
    return [curve = port_->effekseer_curve, type = in["type"].integer(),
            coefficients = given ? singles(given->numbers(3)) : std::vector<float>(3)](
               const float* t, float* value, std::size_t count) {
      return curve(type, coefficients.data(), t, value, count);
    };
  }
  return {};
}

Json LoadedPort::hello() const {
  const std::pair<const char*, bool> offers[] = {
      {"dotween.curve", port_->dotween_curve != nullptr},
      {"dotween.evaluate", port_->dotween_evaluate != nullptr},
      {"dotween.tween", port_->dotween_tween != nullptr},
      {"dotween.parse", port_->dotween_parse != nullptr},
      {"dotween.named_curve", port_->dotween_parse != nullptr && port_->dotween_curve != nullptr},
      {"effekseer.curve", port_->effekseer_curve != nullptr},
      {"effekseer.speed", port_->effekseer_speed != nullptr}};
  Json ops = Json::array();
  for (const auto& [op, offered] : offers) {
    if (offered) ops.push_back(op);
  }
  return {{"name", port_->name != nullptr ? port_->name : library_}, {"ops", ops}};
}

LoadedPort::Parsed LoadedPort::parse(const Field& in) const {
  const std::string& text = in["text"].text();
  Parsed result;
  result.status = port_->dotween_parse(text.c_str(), text.size(), &result.ease, &result.parsed);
  if (result.parsed == 0) result.ease = Parsed().ease;
  return result;
}

Reply LoadedPort::reply(int status, Json out) const {
  if (status == EASECHECK_ANSWERED) return {Reply::Kind::answered, std::move(out), {}};
  if (status == EASECHECK_UNSUPPORTED) return {};
  const char* reason = port_->last_error != nullptr ? port_->last_error() : nullptr;
  return {Reply::Kind::refused, {}, reason != nullptr ? reason : fmt::format("the port returned {}", status)};
}

}  // namespace easecheck::native
