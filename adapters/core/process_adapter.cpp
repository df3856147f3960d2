#include "adapters/hosts.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>

#include "core/abridged.hpp"
#include "platform/error.hpp"
#include "vectors/family.hpp"
#include "vectors/field.hpp"

namespace easecheck {
namespace {

constexpr std::size_t reply_limit = std::size_t{16} << 20;
constexpr std::size_t banner_limit = std::size_t{1} << 20;
constexpr Seconds exit_grace{1};

// Each restart costs a start-up and each hang a whole timeout, so a hopeless adapter is given up.
constexpr int crash_limit = 25;
constexpr int hang_limit = 2;

/// A request's line. The curve's name stands beside `in`, so that it is no part of the case.
Json line_of(const Request& request, const Model& model) {
  Json line = to_json(request);
  const bool is_bulk = request.op == "bulk";
  const Op* op = find_op(is_bulk ? request.in.value("op", "") : request.op);
  if (op == nullptr) return line;
  const Family& family = family_of(*op);
  const Json& in = is_bulk ? request.in.at("in") : request.in;
  const auto id = in.find(family.selector);
  if (id != in.end() && id->is_number_integer())
    line["name"] = family.curve_name(id->get<std::int32_t>(), model);
  return line;
}

/// Whether a line is meant as the reply to hello, even if it is malformed.
bool answers_hello(const std::string& line) {
  if (line.find("\"ops\"") != std::string::npos || line.find("'ops'") != std::string::npos) return true;
  const Json json = Json::parse(line, nullptr, false);
  return json.contains("out") || json.contains("error") || json.contains("host_error") ||
         json.contains("unsupported");
}

class ProcessAdapter final : public Adapter {
 public:
  ProcessAdapter(Command command, const AdapterSettings& settings)
      : command_(std::move(command)), model_(settings.model), timeout_(settings.timeout) {
    start();
  }

  ~ProcessAdapter() override {
    if (process_) process_->stop(exit_grace);
  }

  const Hello& hello() const override { return hello_; }

  std::vector<Reply> ask(std::span<const Request> requests) override {
    std::vector<Reply> replies;
    while (replies.size() < requests.size() && ensure_running()) {
      for (const Request& request : requests.subspan(replies.size())) send(request);
      while (process_ && replies.size() < requests.size()) replies.push_back(receive(timeout_));
    }
    replies.resize(requests.size(), {Reply::Kind::not_run, {}, given_up_});
    return replies;
  }

  /// One that lingers has given all its answers, and shown no error.
  std::string finish() override {
    if (!process_) return {};
    process_->end_input();
    std::string rest;
    const bool lingers = process_->read_all(rest, timeout_, reply_limit) != Process::Wait::ended;
    const int status = process_->stop(lingers ? Seconds(0) : timeout_);
    return lingers || status == 0 ? "" : broken(describe_exit(status) + " after its last reply").text;
  }

 private:
  void start() {
    process_.emplace(command_);
    send(hello_request());
    std::string banner;
    Reply reply = receive(2 * timeout_, &banner);
    if (reply.kind == Reply::Kind::broken && !banner.empty())
      reply.text += "\nits standard output, which is not a reply:\n" + abridged(banner);
    if (reply.kind == Reply::Kind::refused || reply.kind == Reply::Kind::not_run) throw Error(reply.text);
    if (reply.kind == Reply::Kind::broken) throw Error("no answer to hello: " + reply.text);
    if (reply.kind != Reply::Kind::answered) throw Error("the adapter must support hello");
    hello_ = hello_from(Field(reply.out, "the answer to hello: out"));
  }

  bool ensure_running() {
    if (process_) return true;
    if (crashes_ >= crash_limit) given_up_ = fmt::format("the adapter had broken {} times", crashes_);
    if (hangs_ >= hang_limit) given_up_ = fmt::format("the adapter had hung {} times", hangs_);
    if (!given_up_.empty()) return false;
    try {
      start();
    } catch (const Error& error) {
      process_.reset();
      given_up_ = fmt::format("the adapter did not start again: {}", error.what());
    }
    return process_.has_value();
  }

  void send(const Request& request) { process_->send(to_text(line_of(request, model_)) + '\n'); }

  /// With a `banner`, the lines that an engine prints before its script runs go there.
  Reply receive(Seconds timeout, std::string* banner = nullptr) {
    const auto deadline = std::chrono::steady_clock::now() + timeout;
    std::string line;
    Process::Wait wait = Process::Wait::ready;
    while (wait == Process::Wait::ready && line.find_first_not_of(" \t\r") == std::string::npos) {
      wait = process_->read_line(line, deadline - std::chrono::steady_clock::now(), reply_limit);
      if (wait != Process::Wait::ready || banner == nullptr || answers_hello(line)) continue;
      *banner += std::exchange(line, "") + '\n';
      if (banner->size() > banner_limit)
        return broken(fmt::format("printed over {} MiB of other text", banner_limit >> 20));
    }
    switch (wait) {
      case Process::Wait::ready: break;
      case Process::Wait::ended: return broken(describe_exit(process_->stop(exit_grace)));
      case Process::Wait::flooded:
        return broken(fmt::format("printed a line of over {} MiB", reply_limit >> 20));
      case Process::Wait::timed_out:
        ++hangs_;
        return broken(fmt::format("gave no answer within {} s{}", timeout.count(),
                                  hello_.ops.empty() ? " (does it flush each reply?)" : ""));
    }
    try {
      return reply_from_json(parse_json(line));
    } catch (const Error& error) {
      return broken(fmt::format("printed a line that is not a reply: {:.120}\n{}\n{}", line, error.what(),
                                R"(other text belongs on standard error, and NaN is spelt "nan")"));
    }
  }

  /// Ends the process: after rubbish or silence, later lines cannot be matched to requests.
  Reply broken(const std::string& what) {
    process_->stop(Seconds(0));
    const std::string& errors = process_->errors();
    std::string text = "the adapter " + what;
    if (!errors.empty()) text += "\nits standard error:\n" + abridged(errors);
    process_.reset();
    ++crashes_;
    return {Reply::Kind::broken, {}, text};
  }

  Command command_;
  Model model_;
  Seconds timeout_;
  Hello hello_;
  std::optional<Process> process_;
  int crashes_ = 0;
  int hangs_ = 0;
  std::string given_up_;
};

}  // namespace

std::unique_ptr<Adapter> open_process(const Command& command, const AdapterSettings& settings) {
  return std::make_unique<ProcessAdapter>(command, settings);
}

}  // namespace easecheck
