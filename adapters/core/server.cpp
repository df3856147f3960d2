#include "adapters/server.hpp"

#include <iostream>

#include "platform/error.hpp"
#include "vectors/case_file.hpp"

namespace easecheck {
namespace {

Reply reply_to(std::string_view text, const std::function<Reply(const Request&)>& answer) {
  try {
    const Json json = parse_json(text);
    const Field line(json, "");
    const std::string& op = line["op"].text();
    return answer({op, op == "hello" ? Json::object() : line["in"].json()});
  } catch (const Error& error) {
    return {Reply::Kind::refused, {}, error.what()};
  }
}

}  // namespace

void serve_requests(const std::function<Reply(const Request&)>& answer,
                    const std::function<void(std::string_view line)>& send) {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    if (!is_blank(line)) send(to_text(to_json(reply_to(line, answer))) + '\n');
  }
}

BulkServer::Order BulkServer::read(const Field& in) {
  const std::string& path = in["file"].text();
  if (!memory_ || memory_->path() != path) memory_.emplace(path);
  const std::span room = memory_->as<float>();
  const std::int32_t count = in["count"].integer(0, static_cast<std::int32_t>(room.size()));
  return {in["op"].text(), in["in"], static_cast<std::uint32_t>(in["first"].integer(0)), room.first(count)};
}

Reply BulkServer::done() { return {Reply::Kind::answered, {{"format", "binary32"}}}; }

}  // namespace easecheck
