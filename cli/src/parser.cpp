#include "parser.hpp"

#include <CLI/CLI.hpp>

namespace easecheck {

Parser Parser::command(const std::string& name, const std::string& help) {
  app_.require_subcommand(0, 1);
  return {*app_.add_subcommand(name, help), chosen_};
}

void Parser::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

void Parser::option(const std::string& name, const std::string& type, std::string& value,
                    const std::string& help) {
  app_.add_option(name, value, help)->type_name(type);
}

void Parser::option(const std::string& name, const std::string& type, std::vector<std::string>& values,
                    const std::string& help) {
  // An option takes one value each time it is given, so that it never swallows the arguments after it.
  app_.add_option(name, values, help)->type_name(type)->allow_extra_args(!name.starts_with('-'));
}

void Parser::option(const std::string& name, const std::string& type, std::uint64_t& value,
                    const std::string& help) {
  app_.add_option(name, value, help)
      ->type_name(type)
      ->check(CLI::Validator(CLI::NonNegativeNumber).description(""));
}

void Parser::option(const std::string& name, const std::string& type, double& value,
                    const std::string& help) {
  app_.add_option(name, value, help)->type_name(type);
}

void Parser::require(const std::string& name) { app_.get_option(name)->required(); }

void Parser::action(std::function<int()> run) {
  app_.callback([&chosen = chosen_, run = std::move(run)] {
    if (!chosen) chosen = run;  // A nested command reports before the one around it.
  });
}

int run_command_line(int count, char** arguments, const std::function<void(Parser&)>& declare) {
  constexpr int bad_usage = 2;
  CLI::App app("A conformance suite for easing: Effekseer, DOTween and their ports.", "easecheck");
  app.set_version_flag("--version", "easecheck " EASECHECK_VERSION);
  app.footer("Exit status: 0 conforms, 1 does not conform, 2 could not be checked.");
  std::function<int()> chosen;
  Parser parser(app, chosen);
  declare(parser);
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_usage;
  }
  if (chosen) return chosen();
  std::cerr << app.help();
  return bad_usage;
}

}  // namespace easecheck
