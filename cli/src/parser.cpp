#include "parser.hpp"

#include <CLI/CLI.hpp>
#include <span>
#include <sstream>
#include <tuple>

#include "reports/text.hpp"

namespace easecheck {

struct Parser::Shared {
  std::function<int()> chosen;
  std::map<const CLI::Option*, Words> suggestions;
  std::vector<std::tuple<const CLI::App*, const CLI::Option*, OutputKind>> outputs;
};

namespace {

/// Where a command line stands after some words.
class Cursor {
 public:
  explicit Cursor(const CLI::App& program) : command_(&program) {}

  void pass(const std::string& word) {
    if (awaited_ != nullptr) {
      awaited_ = word == "=" ? awaited_ : nullptr;  // Bash makes a word of the sign.
    } else if (word.starts_with("--")) {
      const CLI::Option* option = command_->get_option_no_throw(word);
      if (option != nullptr && option->get_items_expected_min() > 0) awaited_ = option;
    } else if (const auto named = command_->get_subcommands(
                   [&](const CLI::App* command) { return command->get_name() == word; });
               !named.empty()) {
      command_ = named.front();
    } else {
      ++arguments_;
    }
  }

  std::vector<std::string> offers(std::string_view begun, const Parser::Shared& shared) const {
    std::vector<std::string> words;
    const CLI::Option* valued = awaited_;
    if (valued == nullptr && begun.starts_with('-')) {
      for (const CLI::Option* option : command_->get_options(&CLI::Option::nonpositional))
        words.push_back(option->get_name());
    } else if (valued == nullptr) {
      for (const CLI::App* command : command_->get_subcommands({})) words.push_back(command->get_name());
      const auto arguments = command_->get_options(&CLI::Option::get_positional);
      if (arguments_ < arguments.size()) valued = arguments[arguments_];
    }
    if (shared.suggestions.contains(valued)) words = shared.suggestions.at(valued)();
    std::erase_if(words, [&](const std::string& word) { return !word.starts_with(begun); });
    return words;
  }

 private:
  const CLI::App* command_;
  const CLI::Option* awaited_ = nullptr;  ///< The option whose value comes next.
  std::size_t arguments_ = 0;
};

int complete(const CLI::App& program, const Parser::Shared& shared, std::span<char*> words) {
  Cursor cursor(program);
  for (const char* word : words.first(words.size() - 1)) cursor.pass(word);
  for (const std::string& word : cursor.offers(words.back(), shared)) std::cout << word << '\n';
  return 0;
}

void check_outputs(const Parser::Shared& shared) {
  for (const auto& [command, output, kind] : shared.outputs) {
    if (output->empty()) continue;
    std::vector<std::string> others;
    for (const CLI::Option* other : command->get_options()) {
      if (other != output) others.insert(others.end(), other->results().begin(), other->results().end());
    }
    refuse_overwriting(output->get_name(), output->results().back(), kind, others);
  }
}

}  // namespace

Parser Parser::command(const std::string& name, const std::string& help) {
  app_.require_subcommand(0, 1);
  return {*app_.add_subcommand(name, help), shared_};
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

void Parser::output(const std::string& name, std::string& path, const OutputKind& kind,
                    const std::string& help) {
  option(name, "FILE", path, help);
  shared_.outputs.emplace_back(&app_, app_.get_option(name), kind);
}

void Parser::require(const std::string& name) { app_.get_option(name)->required(); }

void Parser::suggest(const std::string& name, Words words) {
  shared_.suggestions[app_.get_option(name)] = std::move(words);
}

void Parser::action(std::function<int()> run) {
  app_.callback([&chosen = shared_.chosen, run = std::move(run)] {
    if (!chosen) chosen = run;  // A nested command reports before the one around it.
  });
}

int run_command_line(int count, char** arguments, const std::function<void(Parser&)>& declare) {
  constexpr int bad_usage = 2;
  CLI::App app("A conformance suite for easing: Effekseer, DOTween, Penner's equations and CSS.",
               "easecheck");
  app.set_version_flag("--version", "easecheck " EASECHECK_VERSION);
  app.footer("Exit status: 0 conforms, 1 does not conform, 2 could not be checked.");
  Parser::Shared shared;
  Parser parser(app, shared);
  declare(parser);
  if (count > 2 && arguments[1] == std::string_view("--complete"))
    return complete(app, shared, std::span(arguments, count).subspan(2));
  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    std::ostringstream complaint;  // It quotes the arguments, which a glob may have filled in.
    const int status = app.exit(error, std::cout, complaint);
    std::cerr << printable(complaint.str());
    return status == 0 && std::cout.flush() ? 0 : bad_usage;
  }
  check_outputs(shared);
  if (shared.chosen) return shared.chosen();
  std::cerr << app.help();
  return bad_usage;
}

}  // namespace easecheck
