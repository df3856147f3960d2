#include <iostream>

#include "adapters/reference_adapter.hpp"
#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/terminal.hpp"
#include "vectors/case_file.hpp"
#include "vectors/expectation.hpp"

namespace easecheck {
namespace {

Reply reply_to(std::string_view text, const Model& model) {
  try {
    const Json json = parse_json(text);
    const Field line(json, "");
    if (line["op"].text() == "hello") return {Reply::Kind::answered, to_json(open_reference(model)->hello())};
    return model_reply({line["op"].text(), line["in"].json()}, model);
  } catch (const Error& error) {
    return {Reply::Kind::refused, {}, error.what()};
  }
}

int serve(const Model& model) {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    if (!is_blank(line)) print(to_text(to_json(reply_to(line, model))) + '\n');
  }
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
