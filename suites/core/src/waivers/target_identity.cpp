// A target is its kind and its files, not the way in which they were typed.
#include <cctype>

#include "platform/files.hpp"
#include "suites/waivers.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

struct Identity {
  std::string kind;  ///< Empty for a bare path.
  std::vector<std::string> words;
};

/// The words of a command, without their quotes.
std::vector<std::string> command_words(std::string_view command) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (const char letter : command) {
    if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote == 0 ? letter : '\0';
    } else if (quote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0) {
      words.emplace_back();
    } else {
      words.back() += letter;
    }
  }
  std::erase(words, "");
  return words;
}

/// The real path of a word that names a file in one of the folders, or else the word.
std::string resolved(const std::string& word, const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    std::error_code missing;
    const fs::path file = is_rooted(word) ? fs::path(word) : folder / word;
    if (exists(file, missing)) return real_path(file).string();
  }
  return word;
}

Identity identity_of(std::string text, const std::vector<fs::path>& folders) {
  Identity identity;
  const std::size_t colon = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (colon != std::string::npos && text[colon] == ':' && !is_rooted(text)) {
    identity.kind = text.substr(0, colon);
    text.erase(0, colon + 1);
  }
  identity.words = identity.kind == "exec" ? command_words(text) : std::vector{text};
  const std::size_t mark = text.rfind('#');
  if (identity.kind != "exec" && mark != std::string::npos && resolved(text, folders) == text) {
    identity.words = {text.substr(0, mark), text.substr(mark + 1)};
    // A folder of headers only helps to reach a library, but an export or a function is part of the target.
    std::error_code missing;
    if (fs::is_directory(resolved(identity.words[1], folders), missing) && identity.kind != "node")
      identity.words.pop_back();
  }
  for (std::string& word : identity.words) word = resolved(word, folders);
  return identity;
}

/// A path in the file was typed in its own folder, in one above it such as the top of a repository, or here.
Identity identity_in(const WaiverFile& file, const std::string& written) {
  std::vector<fs::path> folders{absolute_path(file.path).parent_path()};
  while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
  folders.emplace_back(".");
  return identity_of(written, folders);
}

std::vector<std::string> files_of(Identity identity) {
  std::error_code missing;
  std::erase_if(identity.words, [&](const std::string& word) { return !fs::exists(word, missing); });
  return identity.words;
}

}  // namespace

bool WaiverFile::means(const std::string& written, const TargetResult& target) const {
  if (written.empty() || written == target.target) return true;
  const Identity meant = identity_in(*this, written);
  const Identity given = identity_of(target.target, {"."});
  return meant.words == given.words && (meant.kind == given.kind || meant.kind.empty() || given.kind.empty());
}

bool WaiverFile::means_another(const std::string& written, const TargetResult& target) const {
  if (means(written, target)) return false;
  const std::vector<std::string> files = files_of(identity_in(*this, written));
  return !files.empty() && files != files_of(identity_of(target.target, {"."}));
}

}  // namespace easecheck
