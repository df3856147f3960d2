#include <map>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

const std::map<std::string, std::string> metal_names{
    {"f32", "float"}, {"f16", "half"}, {"i32", "int"}, {"u32", "uint"}};

class WgslReader : TokenCursor {
 public:
  explicit WgslReader(Tokens all) : TokenCursor{all} {}

  Declarations read() {
    Declarations declarations;
    int conditionals = 0;
    while (!done()) {
      // WGSL has no preprocessor, but engines add one, whose conditions only they know.
      if (tokens[next].directive != 0) {
        const bool is_command = next > 0 && tokens[next - 1].is("#");
        const std::string word = take();
        if (is_command)
          conditionals += static_cast<int>(word.starts_with("if")) - static_cast<int>(word == "endif");
        continue;
      }
      read_attributes();
      declarations.push_back(accept("struct") ? read_structure() : read_other());
      if (conditionals <= 0) continue;
      for (Token& token : declarations.back().code) token.directive = token.line;
    }
    return declarations;
  }

 private:
  bool at(std::string_view text) const { return peek() == text; }

  bool accept(std::string_view text) {
    const bool found = at(text);
    if (found) take();
    return found;
  }

  /// Each attribute with its first argument as a number.
  std::map<std::string, std::size_t> read_attributes() {
    std::map<std::string, std::size_t> attributes;
    while (accept("@")) {
      const std::string name = take();
      if (!at("(") || next + 1 == tokens.size()) continue;
      attributes[name] = integer_value(tokens[next + 1].written);
      next = skip_brackets(tokens, next);
    }
    return attributes;
  }

  static bool is_shaped(std::string_view name) {
    return name.size() > 3 && (name.starts_with("vec") || name.starts_with("mat")) && name[3] >= '2' &&
           name[3] <= '4' && name.size() <= (name[0] == 'v' ? 5 : 7) &&
           (name.back() <= '4' || std::string_view("fhiu").find(name.back()) != std::string_view::npos);
  }

  /// As a field without a name.
  StructureField read_type(int depth = 0) {
    constexpr int depth_limit = 16;
    std::string name = take();
    std::vector<StructureField> arguments;
    if (depth < depth_limit && !metal_names.contains(name) && accept("<")) {
      while (!done() && !accept_angle()) {
        if (!accept(",")) arguments.push_back(read_type(depth + 1));
      }
    }
    if (name == "array" && !arguments.empty()) {
      const std::size_t count = arguments.size() > 1 ? integer_value(arguments[1].type) : 0;
      return {.type = arguments[0].type, .count = count * arguments[0].count.value_or(1)};
    }
    if (!is_shaped(name)) return {.type = metal_names.contains(name) ? metal_names.at(name) : name};
    std::string scalar = arguments.empty() ? "float" : arguments[0].type;
    if (name.back() > '4') {
      scalar = metal_names.at(name.back() == 'h' ? "f16" : name.back() + std::string("32"));
      name.pop_back();
    }
    return {.type = scalar + name.substr(3)};
  }

  Declaration read_structure() {
    Declaration structure{Declaration::Kind::structure, take()};
    accept("{");
    while (!done() && !accept("}")) {
      auto attributes = read_attributes();
      const std::string name = take();
      accept(":");
      const StructureField field = read_type();
      structure.fields.push_back({name, field.type, field.count, attributes["align"], attributes["size"]});
      if (!accept(",")) accept(";");
    }
    return structure;
  }

  Declaration read_other() {
    using enum Declaration::Kind;
    std::size_t first = next;
    const bool declares = at("const") || at("override") || at("let") || at("var") || at("alias") || at("fn");
    Declaration declaration{at("fn") ? function : at("alias") ? alias : value};
    if (declares) {
      read_type();  // The keyword, with the address space of a variable.
      declaration.name = take();
    }
    if (declaration.kind == alias && accept("=")) {
      first = next;
      const StructureField field = read_type();
      declaration.fields.push_back({"", field.count ? "" : field.type});
    }
    signs_taken = 0;
    while (!done() && !at(declaration.kind == function ? "{" : ";")) next = skip_brackets(tokens, next);
    if (declaration.kind != alias) next = skip_brackets(tokens, next);
    const auto code = tokens.subspan(first, next - first);
    declaration.code.assign(code.begin(), code.end());
    return declaration;
  }
};

}  // namespace

Declarations read_wgsl(Tokens tokens) { return WgslReader(tokens).read(); }

}  // namespace easecheck::gpu
