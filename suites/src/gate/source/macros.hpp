#pragma once

#include <deque>
#include <string>
#include <vector>

#include "source_file.hpp"

namespace easecheck::gate {

/// Some code without its `#define` lines, and with the macros replaced that take arguments and that its file
/// defines once. What a macro gives stands on the line of its use. Other macros are left to be looked up as
/// constants.
class Expansion {
 public:
  explicit Expansion(const Excerpt& code);
  Expansion(const Expansion&) = delete;
  Expansion& operator=(const Expansion&) = delete;

  Excerpt code() const { return {file_, tokens_}; }

 private:
  void append(Tokens code, int depth);
  std::vector<Token> replacement(Tokens macro, Tokens arguments, std::size_t line);

  const SourceFile* file_;
  std::vector<Tokens> macros_;
  std::deque<std::string> pasted_;
  std::vector<Token> tokens_;
  std::size_t steps_ = 0;
};

}  // namespace easecheck::gate
