#include <algorithm>
#include <cctype>
#include <iterator>

#include "declarations.hpp"
#include "platform/files.hpp"

namespace easecheck::gate {
namespace {

class Slicer {
 public:
  Slicer(const SourceFiles& files, const std::set<std::string>& names)
      : files_(files), words_(names.begin(), names.end()) {}

  CsharpSlice slice() {
    for (;;) {
      const std::size_t known = words_.size();
      CsharpSlice slice;
      std::string namespaces;
      for (const SourceFile* file : files_) {
        if (!may_be_needed(*file)) continue;
        file_ = file;
        kept_.clear();
        usings_.clear();
        imports_.clear();
        if (!take(file->tokens(), false, 0)) continue;
        for (const Tokens directive : usings_) take_using(directive);
        slice.sources.push_back(source());
        for (const Tokens run : kept_) slice.digest += spelt(run) + " ";
        // Where an `#if` stands matters as much as the tokens do.
        if (std::ranges::any_of(file->all_tokens(),
                                [](const Token& token) { return token.directive != 0 && token.is("if"); }))
          slice.digest += slice.sources.back();
        // What is imported may be a library that we lack, and that the slice does not use.
        for (const Tokens import : imports_)
          namespaces += "namespace " + spelt({find_token(import, "using") + 1, &import.back()}) + " {}\n";
      }
      if (words_.size() > known) continue;
      slice.sources.push_back(namespaces);
      slice.digest = sha256(slice.digest);
      return slice;
    }
  }

 private:
  /// Types and extension methods have capitals, and to read every file for each `float` would be slow.
  bool may_be_needed(const SourceFile& file) const {
    const auto has = [&](std::string_view word) { return file.text().find(word) != std::string_view::npos; };
    return file.is_csharp() &&
           (has("global using") || std::ranges::any_of(words_, [&](std::string_view word) {
              return std::isupper(static_cast<unsigned char>(word[0])) != 0 && has(word);
            }));
  }

  /// Keeps what is needed of the declarations in a file, a namespace or a type. Says whether there is any.
  bool take(Tokens rest, bool is_in_type, int depth) {
    constexpr int deepest_nesting = 100;
    bool has_any = false;
    while (!(rest = rest.subspan(attributes_length(rest))).empty() && depth < deepest_nesting) {
      const Tokens declaration = rest.first(declaration_length(rest));
      rest = rest.subspan(declaration.size());
      const std::size_t before = kept_.size();
      const Token* name = type_name(declaration);
      const Token* open = find_token(declaration, "{");
      if (!is_in_type &&
          find_token(declaration.first(std::min<std::size_t>(2, declaration.size())), "using")) {
        usings_.push_back(declaration);
        has_any = has_any || declaration[0].is("global");
      } else if (open == nullptr && declaration[0].is("namespace")) {
        kept_.push_back(declaration);
      } else if (open != nullptr && (name != nullptr || declaration[0].is("namespace"))) {
        const bool is_needed = take_block(declaration, name, open - declaration.data(), depth);
        if (!is_needed) kept_.resize(before);
        has_any = has_any || is_needed;
      } else if (declares_a_word(declaration) || (is_in_type && has_no_name(declaration))) {
        keep(declaration);
        has_any = true;
      }
    }
    return has_any;
  }

  bool take_block(Tokens declaration, const Token* name, std::size_t open, int depth) {
    const std::size_t close = closing_bracket(declaration, open);
    if (close == declaration.size()) return false;
    const Tokens head = declaration.first(open + 1);
    const Tokens body = declaration.subspan(open + 1, close - open - 1);
    if (name != nullptr && !words_.contains(name->spelling) && !has_needed_extension(body)) return false;
    bool is_needed = name != nullptr;
    is_needed ? keep(head) : kept_.push_back(head);
    if (find_token(head, "enum") != nullptr) {
      refuse_conditionals(declaration);
      for (const Tokens entry : split(body, ",")) take_enumerator(entry.subspan(attributes_length(entry)));
    } else {
      is_needed = take(body, name != nullptr, depth + 1) || is_needed;
    }
    kept_.push_back(declaration.subspan(close, 1));
    return is_needed;
  }

  /// Its own name is no use of a type.
  void take_enumerator(Tokens entry) {
    if (entry.empty()) return;
    kept_.push_back(entry.first(1));
    keep({entry.data() + 1, entry.size() - (entry.data()[entry.size()].is(",") ? 0 : 1)});
  }

  void take_using(Tokens directive) {
    const Token* sign = find_token(directive, "=");
    if (directive.size() < 3 || !directive.back().is(";")) return;
    if (sign != nullptr) {
      if (words_.contains(sign[-1].spelling)) keep(directive);
    } else if (find_token(directive, "static") != nullptr) {
      if (find_token(directive, "System") != nullptr || offers_a_word(directive.end()[-2].spelling))
        keep(directive);
    } else {
      imports_.push_back(directive);
      if (find_token(directive, "System") == nullptr) kept_.push_back(directive);
    }
  }

  /// Editors leave behind `using static` directives that nothing needs.
  bool offers_a_word(std::string_view type_name) const {
    for (const Definition& type : find_types(files_, type_name)) {
      for (Tokens rest = type.body.tokens; !(rest = rest.subspan(attributes_length(rest))).empty();) {
        if (declares_a_word(rest.first(declaration_length(rest)))) return true;
        rest = rest.subspan(declaration_length(rest));
      }
    }
    return false;
  }

  void keep(Tokens tokens) {
    if (tokens.empty()) return;
    refuse_conditionals(tokens);
    kept_.push_back(tokens);
    for (const Token& token : tokens) {
      if (token.kind == Token::Kind::word) words_.insert(token.spelling);
    }
  }

  void refuse_conditionals(Tokens tokens) const {
    for (const Conditional& conditional : file_->conditionals()) {
      if (conditional.first_line <= tokens.back().line && tokens.front().line <= conditional.last_line) {
        throw Unreadable(file_->at(conditional.first_line),
                         "what `" + conditional.directive + "` selects depends on the build");
      }
    }
  }

  /// A declaration ends with its block, unless a value follows or the block is part of one.
  static std::size_t declaration_length(Tokens tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (tokens[i].is("=") || tokens[i].is("=>") || tokens[i].is(";")) break;
      if (tokens[i].is("(") || tokens[i].is("[")) i = closing_bracket(tokens, i);
      if (i == tokens.size() || !tokens[i].is("{")) continue;
      i = closing_bracket(tokens, i);
      if (i + 1 < tokens.size() && !tokens[i + 1].is("=")) return i + 1;
      if (i + 1 >= tokens.size()) return tokens.size();
    }
    return std::min(statement_end(tokens) + 1, tokens.size());
  }

  static const Token* type_name(Tokens declaration) {
    const Token* name = nullptr;
    for (std::size_t i = 0; i + 1 < declaration.size() && declaration[i].kind == Token::Kind::word; ++i) {
      for (const char* keyword : {"class", "struct", "enum", "interface", "record"}) {
        if (declaration[i].is(keyword)) name = &declaration[i + 1];
      }
    }
    return name;
  }

  bool declares_a_word(Tokens member) const {
    bool is_in_value = false;
    for (std::size_t i = 0; i + 1 < member.size(); ++i) {
      const std::string_view next = member[i + 1].spelling;
      const bool is_name =
          next == "=" || (!is_in_value && (next == "=>" || std::string_view("(<{,;").find(next) < 5));
      const bool is_tuple_type = member[i].is("static") || member[i].is("public");
      if (is_name && !is_tuple_type && words_.contains(member[i].spelling)) return true;
      is_in_value = is_in_value || member[i].is("=") || member[i].is("=>");
      if (member[i].is("(") || member[i].is("{")) i = closing_bracket(member, i);
    }
    return false;
  }

  /// An operator or an indexer is used without being named.
  static bool has_no_name(Tokens member) {
    const auto end =
        std::ranges::find_if(member, [](const Token& token) { return token.is("(") || token.is("{"); });
    const Tokens head(member.begin(), end);
    return find_token(head, "operator") != nullptr || find_token(head, "this") != nullptr;
  }

  bool has_needed_extension(Tokens body) const {
    for (std::size_t i = 0; i < body.size(); ++i) {
      const Tokens after = body.subspan(i + 1);
      if (starts_with(after, {"(", "this"}) && after.size() > 2 && after[2].kind == Token::Kind::word &&
          words_.contains(body[i].spelling)) {
        return true;
      }
    }
    return false;
  }

  /// What is kept, on the lines where it stands, with the file's directives. So the compiler's places are the
  /// file's own.
  std::string source() const {
    std::vector<Tokens> runs = kept_;
    runs.insert(runs.end(), imports_.begin(), imports_.end());
    std::vector<Token> tokens;
    for (const Tokens run : runs) tokens.insert(tokens.end(), run.begin(), run.end());
    std::ranges::copy_if(file_->all_tokens(), std::back_inserter(tokens), &Token::directive);
    std::ranges::sort(tokens, {}, [](const Token& token) { return token.written.data(); });

    std::string text = "#line 1 \"" + file_->path() + "\"\n";
    std::size_t line = 1;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (i > 0 && tokens[i].written.data() == tokens[i - 1].written.data()) continue;
      text.append(tokens[i].line - line, '\n').append(tokens[i].spaced ? " " : "").append(tokens[i].written);
      line = tokens[i].line + std::ranges::count(tokens[i].written, '\n');
    }
    return text;
  }

  const SourceFiles& files_;
  std::set<std::string_view> words_;
  const SourceFile* file_ = nullptr;
  std::vector<Tokens> kept_;
  std::vector<Tokens> usings_;
  std::vector<Tokens> imports_;  ///< The plain `using` directives.
};

}  // namespace

CsharpSlice slice_csharp(const SourceFiles& files, const std::set<std::string>& names) {
  return Slicer(files, names).slice();
}

}  // namespace easecheck::gate
