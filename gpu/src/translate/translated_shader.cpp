#include <fmt/core.h>

#include <algorithm>

#include "compile/compiler.hpp"
#include "platform/error.hpp"
#include "spirv/passes.hpp"
#include "translate/translator.hpp"

namespace easecheck::gpu {
namespace {

/// A stray bracket would hide every function after it.
void require_balance(Tokens tokens, const Source& source) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  std::vector<const Token*> open;
  const auto refuse = [&](const Token& token) {
    throw Error(fmt::format("{}: this {} has no partner", source.locate(token.line).text(), token.written));
  };
  for (const Token& token : tokens) {
    if (token.directive != 0 && token.written.starts_with("el")) return;
    if (token.directive != 0 || token.kind != Token::Kind::symbol) continue;
    if (openers.find(token.written) != std::string_view::npos) open.push_back(&token);
    const std::size_t kind = closers.find(token.written);
    if (kind == std::string_view::npos) continue;
    if (open.empty() || open.back()->written[0] != openers[kind]) refuse(open.empty() ? token : *open.back());
    open.pop_back();
  }
  if (!open.empty()) refuse(*open.back());
}

/// It has no parameters if its signature is not translated, or is not from numbers to one number.
Function describe(Unit& unit, const Declaration& declaration) try {
  const Signature signature = Translator(unit, declaration).read_signature();
  Function function{declaration.name};
  if (!signature.result.is_floating() || signature.result.width != 1) return function;
  for (const Signature::Parameter& parameter : signature.parameters) {
    if (!parameter.type.is_floating()) return {declaration.name};
    function.parameters.push_back(parameter.type.width);
    function.parameter_names.push_back(parameter.name);
  }
  return function;
} catch (const Untranslated&) {
  return {declaration.name};
}

class TranslatedShader final : public Shader {
 public:
  explicit TranslatedShader(Source source) : source_(std::move(source)) {
    const bool wgsl = source_.language == Language::wgsl;
    std::vector<Token> tokens = tokenize(source_.content, syntax_of(source_.language));
    if (!wgsl) tokens = preprocess_metal(tokens, source_);
    require_balance(tokens, source_);
    declarations_ = wgsl ? read_wgsl(tokens) : read_metal(tokens);
    blocks_ = lay_out(tokens, declarations_, source_.language);
  }

  /// The id of each is the position of its declaration.
  std::vector<Function> functions() const override {
    Unit unit(source_, declarations_);
    std::vector<Function> functions;
    for (Id i = 0; i < declarations_.size(); ++i) {
      if (declarations_[i].kind != Declaration::Kind::function) continue;
      Function& function = functions.emplace_back(describe(unit, declarations_[i]));
      function.location = source_.locate(declarations_[i].code[0].line);
      function.id = i;
    }
    return functions;
  }

  std::vector<Block> uniform_blocks() const override { return blocks_; }

  Slice isolate(std::span<const Function> functions) const override {
    Unit unit(source_, declarations_);
    std::vector<std::string> names;
    for (const Function& function : functions) names.push_back(unit.define(declarations_[function.id]).text);
    const Module module = compile({source_.path, Language::glsl, unit.glsl(), source_.array_line}, {}).module;
    const std::vector<Function> compiled = list_functions(module);
    std::vector<Id> ids;
    ids.reserve(names.size());
    for (const std::string& name : names)
      ids.push_back(std::ranges::find(compiled, name, &Function::name)->id);
    return slice_functions(module, ids);
  }

  std::optional<Module> whole(const Filter&) const override { return {}; }

  std::vector<Flow> trace(const std::set<std::string>& names) const override {
    std::vector<Flow> flows;
    for (const Declaration& declaration : declarations_) {
      std::ranges::move(trace_names(declaration.code, names, source_), std::back_inserter(flows));
    }
    return flows;
  }

 private:
  Source source_;
  Declarations declarations_;
  std::vector<Block> blocks_;
};

}  // namespace

std::unique_ptr<Shader> translate(const Source& source) { return std::make_unique<TranslatedShader>(source); }

}  // namespace easecheck::gpu
