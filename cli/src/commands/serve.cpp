#include "adapters/reference_adapter.hpp"
#include "adapters/server.hpp"
#include "checking.hpp"
#include "commands.hpp"
#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

int serve(const Model& model) {
  serve_requests([&](const Request& request) {
    if (request.op == "hello") return Reply{Reply::Kind::answered, to_json(open_reference(model)->hello())};
    return model_reply(request, model);
  });
  return 0;
}

}  // namespace

void add_serve_command(Parser& program) {
  const auto arguments = std::make_shared<ModelArguments>();
  Parser command =
      program.command("serve", "Be the binary32 reference, as an adapter on standard input and output");
  arguments->declare(command);
  command.action([arguments] { return serve(arguments->model()); });
}

}  // namespace easecheck
