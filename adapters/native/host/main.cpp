// Speaks the protocol for the shared library that its argument names, in a process that may crash.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <cstring>
#include <optional>

#include "adapters/server.hpp"
#include "port.hpp"

using namespace easecheck;

/// The port writes its values straight into the sweep's memory.
static Reply answer_in_bulk(const native::LoadedPort& port, const BulkServer::Order& order) {
  const native::Kernel curve = port.kernel(order.op, order.in);
  if (!curve) return {};
  alignas(64) std::array<float, 2048> t;  // With its values, it stays in the nearest cache.
  for (std::uint32_t done = 0; done < order.values.size(); done += t.size()) {
    const std::span value = order.values.subspan(done, std::min(t.size(), order.values.size() - done));
    std::uint32_t bits = order.first + done;
#pragma GCC unroll 8
    for (float& time : t) time = std::bit_cast<float>(bits++);
    std::memset(value.data(), 0xFF, value.size_bytes());  // NaN: a value that is not written cannot pass.
    const int status = curve(t.data(), value.data(), value.size());
    if (status != EASECHECK_ANSWERED) return port.reply(status, {});
  }
  return BulkServer::done();
}

int main(int count, char** arguments) {
  if (count != 2) {
    std::fputs("this program is started by `easecheck run native:LIBRARY`\n", stderr);
    return 2;
  }
  // What the library prints is not a reply.
  std::FILE* replies = fdopen(dup(STDOUT_FILENO), "wb");
  dup2(STDERR_FILENO, STDOUT_FILENO);

  std::optional<native::LoadedPort> port;
  BulkServer bulk;
  const auto answer = [&](const Request& request) {
    if (!port) port.emplace(arguments[1]);  // Here, so that a failure is the reply to hello.
    if (request.op == "bulk") return answer_in_bulk(*port, bulk.read(Field(request.in, "request.in")));
    Reply reply = port->answer(request);
    if (request.op == "hello") reply.out["bulk"] = true;
    return reply;
  };
  serve_requests(answer, [&](std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), replies);
    std::fflush(replies);
  });
}
