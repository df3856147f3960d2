#include <fmt/core.h>

#include <cstdlib>
#include <utility>

#include "translate/declaration.hpp"

namespace easecheck::gpu {
namespace {

/// HLSL has no hexadecimal fractions and no suffix i, and wants a point before the suffixes f and h.
std::string number_spelling(std::string text) {
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (hexadecimal && text.find_first_of(".pP") != std::string::npos) {
    return fmt::format("{:.17e}", std::strtod(text.c_str(), nullptr));
  }
  if (text.ends_with('i')) text.pop_back();
  const bool fraction = !hexadecimal && (text.ends_with('f') || text.ends_with('h'));
  if (fraction && text.find_first_of(".eE") == std::string::npos) text.insert(text.size() - 1, ".0");
  return text;
}

class WgslReader {
 public:
  explicit WgslReader(const Tokens& tokens) : tokens_(tokens) {}

  Declarations read() {
    Declarations declarations;
    while (!done()) {
      // WGSL has no preprocessor, but engines add one for their imports.
      if (tokens_[next_].directive) {
        ++next_;
        continue;
      }
      read_attributes();
      out_ = {};
      if (accept("fn")) {
        read_function();
      } else if (accept("struct")) {
        read_structure();
      } else {
        if (at_variable()) write("static");
        while (!done() && !at(";")) copy_step();
        copy_step();
      }
      declarations.push_back(std::move(out_));
    }
    return declarations;
  }

 private:
  struct Type {
    std::string name;
    std::optional<std::size_t> count;
    bool pointer = false;
  };

  bool done() const { return next_ >= tokens_.size(); }
  bool at(std::string_view text) const { return !done() && tokens_[next_] == text; }
  bool at_variable() const { return at("let") || at("var") || at("const") || at("override"); }
  std::string take() { return done() ? "" : tokens_[next_++].text; }

  bool accept(std::string_view text) {
    const bool found = at(text);
    if (found) ++next_;
    return found;
  }

  void write(const std::string& text) {
    for (Token& token : tokenize(text)) {
      token.line = tokens_[std::min(next_, tokens_.size() - 1)].line;
      out_.code.push_back(std::move(token));
    }
  }

  static std::string declarator(const Type& type, const std::string& name) {
    return fmt::format("{} {}{}", type.name, name, type.count ? fmt::format("[{}]", *type.count) : "");
  }

  /// Each attribute with its first argument as a number.
  std::map<std::string, std::size_t> read_attributes() {
    std::map<std::string, std::size_t> attributes;
    while (accept("@")) {
      const std::string name = take();
      if (!at("(") || next_ + 1 == tokens_.size()) continue;
      attributes[name] = integer_value(tokens_[next_ + 1].text);
      next_ = skip_brackets(tokens_, next_);
    }
    return attributes;
  }

  static bool is_shaped(std::string_view name) {
    return name.size() > 3 && (name.starts_with("vec") || name.starts_with("mat")) && name[3] >= '2' &&
           name[3] <= '4' && name.size() <= (name[0] == 'v' ? 5 : 7) &&
           (name.back() <= '4' || std::string_view("fhiu").find(name.back()) != std::string_view::npos);
  }

  static const std::map<std::string, std::string>& scalars() {
    static const std::map<std::string, std::string> names{
        {"f32", "float"}, {"f16", "half"}, {"i32", "int"}, {"u32", "uint"}};
    return names;
  }

  Type read_type(int depth = 0) {
    constexpr int depth_limit = 16;
    std::string name = take();
    std::vector<Type> arguments;
    if (depth < depth_limit && !scalars().contains(name) && accept("<")) {
      while (!done() && !accept(">")) {
        if (!accept(",")) arguments.push_back(read_type(depth + 1));
      }
    }
    if (name == "ptr" && arguments.size() > 1) return {arguments[1].name, arguments[1].count, true};
    if (name == "array" && !arguments.empty()) {
      const std::size_t count = arguments.size() > 1 ? integer_value(arguments[1].name) : 0;
      return {arguments[0].name, count * arguments[0].count.value_or(1)};
    }
    if (!is_shaped(name)) return {scalars().contains(name) ? scalars().at(name) : name};
    std::string scalar = arguments.empty() ? "float" : arguments[0].name;
    if (name.back() > '4') {
      scalar = scalars().at(name.back() == 'h' ? "f16" : name.back() + std::string("32"));
      name.pop_back();
    }
    return {scalar + name.substr(3)};
  }

  void read_structure() {
    out_ = {Declaration::Kind::structure, take()};
    accept("{");
    while (!done() && !accept("}")) {
      auto attributes = read_attributes();
      const std::string name = take();
      accept(":");
      const Type type = read_type();
      out_.fields.push_back({name, type.name, type.count, attributes["align"], attributes["size"]});
      if (!accept(",")) accept(";");
    }
  }

  void read_function() {
    const std::size_t line = tokens_[next_ - 1].line;
    out_ = {Declaration::Kind::function, take()};
    std::string parameters;
    accept("(");
    while (!done() && !accept(")")) {
      read_attributes();
      const std::string name = take();
      accept(":");
      const Type type = read_type();
      accept(",");
      parameters += (parameters.empty() ? "" : ", ") + std::string(type.pointer ? "inout " : "") +
                    declarator(type, name);
    }
    std::string result = "void";
    if (accept("-") && accept(">")) {
      read_attributes();
      result = read_type().name;
    }
    write(fmt::format("{} {}({})", result, out_.name, parameters));
    for (Token& token : out_.code) token.line = line;
    for (const std::size_t end = skip_brackets(tokens_, next_); next_ < end;) copy_step();
  }

  void read_variable() {
    const bool is_variable = at("var");
    if (at("const") || at("override")) write("const");
    const bool external = read_type().name == "var" && tokens_[next_ - 1] == ">" &&
                          tokens_[next_ - 2] != "private" && tokens_[next_ - 2] != "function";
    const std::string name = take();
    if (out_.name.empty() && !external) out_.name = name;
    const Type type = accept(":") ? read_type() : Type{"auto"};
    write(declarator(type, name));
    if (is_variable && at(";") && !type.count) write(fmt::format("= ({})0", type.name));
  }

  /// Whether the next * or & takes one operand. Pointers become `inout` parameters, so those are dropped.
  bool at_pointer_operator() const {
    if (next_ == 0 || (!at("*") && !at("&"))) return false;
    const Token& before = tokens_[next_ - 1];
    if (before == "return" || before == "if" || before == "while") return true;
    // After "=", & would make a second name for a variable, and stays to fail the compilation.
    if (at("&") && (before == "&" || before == "=")) return false;
    return before.kind == Token::Kind::symbol && before != ")" && before != "]";
  }

  void copy_step() {
    if (done()) return;
    const Token& token = tokens_[next_];
    const bool trailing_comma = at(",") && next_ + 1 < tokens_.size() && tokens_[next_ + 1] == ")";
    if (at_variable()) {
      read_variable();
    } else if (scalars().contains(token.text) || is_shaped(token.text)) {
      write(read_type().name);
    } else if (at("if") || at("while")) {
      write(take() + " (");
      in_condition_ = true;
    } else if (accept("loop")) {
      write("while (true)");
    } else if (at_pointer_operator() || trailing_comma) {
      ++next_;
      dropped_ = true;
    } else {
      if (at("{") && std::exchange(in_condition_, false)) write(")");
      Token& copy = out_.code.emplace_back(tokens_[next_++]);
      copy.spaced |= std::exchange(dropped_, false);
      if (copy.kind == Token::Kind::number) copy.text = number_spelling(copy.text);
      // HLSL's cases fall through, so a switch must fail to compile.
      if (copy == "switch") copy.text = "switch_is_not_translated";
    }
  }

  const Tokens& tokens_;
  std::size_t next_ = 0;
  Declaration out_;
  bool in_condition_ = false;
  bool dropped_ = false;
};

}  // namespace

Declarations read_wgsl(const Tokens& tokens) { return WgslReader(tokens).read(); }

}  // namespace easecheck::gpu
