#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suites/place.hpp"
#include "tokens.hpp"

namespace easecheck::gate {

/// A text file of the checkout. It stays where it is made, since its tokens point into it.
class SourceFile {
 public:
  /// `bytes` are UTF-8 or another superset of ASCII, or UTF-16 after a byte order mark.
  SourceFile(std::string path, std::string bytes);
  SourceFile(const SourceFile&) = delete;
  SourceFile& operator=(const SourceFile&) = delete;

  /// From the top of the checkout, with forward slashes.
  const std::string& path() const { return path_; }
  std::string_view name() const { return std::string_view(path_).substr(path_.rfind('/') + 1); }
  Place at(std::size_t line) const { return {path_, line}; }
  bool is_csharp() const { return path_.ends_with(".cs"); }

  /// Without a byte order mark.
  std::string_view text() const { return text_; }

  /// Made on first use: most files are never read as code.
  Tokens tokens() const;

  /// The tokens, or none if a search of the bytes shows that `word` cannot be among them.
  Tokens tokens_if_it_has(std::string_view word) const;

 private:
  std::string path_;
  std::string text_;
  mutable std::optional<std::vector<Token>> tokens_;
};

using SourceFiles = std::vector<const SourceFile*>;

/// Some tokens of a file.
struct Excerpt {
  const SourceFile* file = nullptr;
  Tokens tokens;
};

std::string lower_case(std::string_view text);

}  // namespace easecheck::gate
