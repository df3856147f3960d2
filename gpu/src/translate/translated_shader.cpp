#include "translate/translated_shader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "compile/compiler.hpp"
#include "platform/error.hpp"
#include "source/flow.hpp"
#include "spirv/slice.hpp"
#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

/// The built-in names of both languages that HLSL spells otherwise.
constexpr std::string_view prelude = R"(#define __METAL_VERSION__ 300
#define mix lerp
#define fract frac
#define fma mad
#define powr pow
#define fabs abs
#define fmin min
#define fmax max
#define rint round
#define inverseSqrt rsqrt
#define packed_float3 float3
#define select(no, yes, test) ((test) ? (yes) : (no))
#define quantizeToF16(x) ((float)(half)(x))
#define M_PI_F 3.14159265358979f
#define M_PI_2_F 1.57079632679490f
#define M_PI_4_F 0.785398163397448f
#define M_LN2_F 0.693147180559945f
#define sinpi(x) sin((x) * M_PI_F)
#define cospi(x) cos((x) * M_PI_F)
)";

/// Every name that the file declares gets this suffix, since HLSL reserves words such as `linear` and `out`.
constexpr std::string_view suffix = "_";

std::optional<Function> read_signature(const Declaration& declaration) {
  if (declaration.kind != Declaration::Kind::function || declaration.code.back() != "}") return {};
  const Tokens& code = declaration.code;
  Function function{declaration.name};
  for (std::size_t i = 0; i + 1 < code.size() && code[i] != ")"; ++i) {
    if (code[i] == "const" || code[i] == "inout" || code[i] == "(" || code[i] == ",") continue;
    const auto type = parse_value_type(code[i].text.substr(code[i].text.starts_with("packed_") ? 7 : 0));
    if (!type || type->scalar < ValueType::Scalar::half || code[++i].kind != Token::Kind::word) return {};
    function.parameters.push_back(type->width);
  }
  if (function.parameters.empty() || function.parameters[0] != 1) return {};
  function.parameters.erase(function.parameters.begin());  // That was the result.
  return function;
}

void add_suffixes(Tokens& code) {
  std::set<std::string> declared;
  for (std::size_t i = 1; i < code.size(); ++i) {
    const bool follows_type = parse_value_type(code[i - 1].text) && code[i].kind == Token::Kind::word;
    if (follows_type && !(i > 1 && code[i - 2] == "define")) declared.insert(code[i].text);
  }
  for (std::size_t i = 1; i < code.size(); ++i) {
    if (declared.contains(code[i].text) && code[i - 1] != ".") code[i].text += suffix;
  }
}

std::string print(const Tokens& code, const Source& source) {
  std::string text(prelude);
  std::size_t line = 0;
  int depth = 0;
  for (const Token& token : code) {
    // Within brackets, which may be a macro's, a directive is not allowed.
    if (token.line != line && depth == 0) {
      Location place = source.locate(token.line);
      std::erase_if(place.file, [](char c) { return c == '"' || c == '\n'; });
      text += fmt::format("\n#line {} \"{}\"\n", place.line, place.file);
    } else if (token.line > line) {
      text.append(token.line - line, '\n');
    } else if (token.spaced) {
      text += ' ';
    }
    line = token.line;
    depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
    text += token.text;
  }
  return text + '\n';
}

/// A stray bracket would hide every function after it. Conditional text need not be balanced.
void require_balance(const Tokens& tokens, const Source& source) {
  constexpr std::string_view openers = "([{";
  constexpr std::string_view closers = ")]}";
  std::vector<const Token*> open;
  const auto refuse = [&](const Token& token) {
    throw Error(fmt::format("{}: this {} has no partner", source.locate(token.line).text(), token.text));
  };
  for (const Token& token : tokens) {
    if (token.directive && token.text.starts_with("el")) return;
    if (token.directive || token.kind != Token::Kind::symbol) continue;
    if (openers.find(token.text) != std::string_view::npos) open.push_back(&token);
    const std::size_t kind = closers.find(token.text);
    if (kind == std::string_view::npos) continue;
    if (open.empty() || open.back()->text[0] != openers[kind]) refuse(open.empty() ? token : *open.back());
    open.pop_back();
  }
  if (!open.empty()) refuse(*open.back());
}

/// Spells out each one-word type that `alias A = T;` or `using A = T;` names.
Tokens without_aliases(Tokens tokens) {
  std::map<std::string, std::string> types;
  for (std::size_t i = 0; i + 4 < tokens.size(); ++i) {
    if ((tokens[i] == "alias" || tokens[i] == "using") && tokens[i + 2] == "=" && tokens[i + 4] == ";") {
      types[tokens[i + 1].text] = tokens[i + 3].text;
      for (Token& token : std::span(tokens).subspan(i, 5)) token.text.clear();
    }
  }
  std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
  for (Token& token : tokens) {
    if (types.contains(token.text)) token.text = types[token.text];
  }
  return tokens;
}

class TranslatedShader final : public Shader {
 public:
  explicit TranslatedShader(Source source) : source_(std::move(source)) {
    const bool wgsl = source_.language == Language::wgsl;
    const Tokens tokens = without_aliases(tokenize(source_.content, wgsl));
    require_balance(tokens, source_);
    declarations_ = wgsl ? read_wgsl(tokens) : read_metal(tokens);
    blocks_ = lay_out(tokens, declarations_, source_.language);
    for (std::size_t i = 0; i < declarations_.size(); ++i) by_name_.emplace(declarations_[i].name, i);
  }

  std::vector<Function> functions() const override {
    std::vector<Function> functions;
    for (const Declaration& declaration : declarations_) {
      if (std::optional<Function> function = read_signature(declaration)) {
        function->location = source_.locate(declaration.code[0].line);
        functions.push_back(*function);
      }
    }
    return functions;
  }

  std::vector<Block> uniform_blocks() const override { return blocks_; }

  Slice isolate(std::span<const Function> functions) const override {
    const Module module = compile_with_needs(functions);
    const std::vector<Function> compiled = list_functions(module);
    std::vector<Id> ids;
    for (const Function& function : functions) {
      const auto found = std::ranges::find_if(compiled, [&](const Function& other) {
        return other.name == function.name + std::string(suffix) && other.parameters == function.parameters;
      });
      if (found == compiled.end()) {
        throw Error(
            fmt::format("{}: the preprocessor leaves {} out", function.location.text(), function.name));
      }
      ids.push_back(found->id);
    }
    return slice_functions(module, ids);
  }

  std::optional<Module> whole() const override { return {}; }

  std::vector<Flow> trace(const std::set<std::string>& names) const override {
    std::vector<Flow> flows;
    for (const Declaration& declaration : declarations_) {
      std::ranges::move(trace_names(declaration.code, names, source_), std::back_inserter(flows));
    }
    return flows;
  }

 private:
  /// Appends the declarations of a name, after those that they use: WGSL allows any order, HLSL does not.
  void add_needs(const std::string& name, std::set<std::string>& seen,
                 std::vector<std::size_t>& order) const {
    if (!by_name_.contains(name) || !seen.insert(name).second) return;
    for (auto [entry, end] = by_name_.equal_range(name); entry != end; ++entry) {
      for (const Token& token : declarations_[entry->second].code) add_needs(token.text, seen, order);
      order.push_back(entry->second);
    }
  }

  Module compile_with_needs(std::span<const Function> functions) const {
    std::set<std::string> seen;
    std::vector<std::size_t> order;
    for (const Function& function : functions) add_needs(function.name, seen, order);
    if (source_.language == Language::metal) {
      for (std::size_t i = 0; i < declarations_.size(); ++i) {
        const Declaration& declaration = declarations_[i];
        if (declaration.kind == Declaration::Kind::directive && !seen.contains(declaration.name))
          order.push_back(i);
      }
      std::ranges::sort(order);
    }
    Tokens code;
    for (const std::size_t i : order) std::ranges::copy(declarations_[i].code, std::back_inserter(code));
    for (const Token& token : code) {
      // The product of two matrices would be compiled, but as another operation.
      const std::string& text = token.text;
      if (text.size() > 3 && text.end()[-2] == 'x' && parse_value_type(text.substr(0, text.size() - 2))) {
        throw Error(source_.locate(token.line).text() + ": matrices are not translated");
      }
    }
    infer_types(code);
    add_suffixes(code);
    try {
      return compile({source_.path, Language::hlsl, print(code, source_), source_.array_line}, {});
    } catch (const Error& error) {
      const std::string_view messages = error.what();
      throw Error(fmt::format("{} has an error, or its easing uses more of {} than plain arithmetic:{}",
                              source_.path.string(), language_name(source_.language),
                              messages.substr(std::min(messages.find('\n'), messages.size()))));
    }
  }

  Source source_;
  Declarations declarations_;
  std::vector<Block> blocks_;
  std::multimap<std::string, std::size_t> by_name_;
};

}  // namespace

std::unique_ptr<Shader> translate(const Source& source) { return std::make_unique<TranslatedShader>(source); }

}  // namespace easecheck::gpu
