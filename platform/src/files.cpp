#include "platform/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sha2.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <sstream>
#include <utility>

#include "platform/error.hpp"
#include "system.hpp"

namespace easecheck {
namespace {

namespace fs = std::filesystem;

Error file_error(std::string_view action, const fs::path& path) {
  return Error{fmt::format("{}: cannot {}: {}", path.string(), action, std::strerror(errno))};
}

void read_blocks(const fs::path& path, const std::function<void(std::string_view)>& visit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
  if (!file) throw file_error("read", path);
  std::array<char, 1 << 16> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    visit({block.data(), size});
  }
  if (std::ferror(file.get()) != 0) throw file_error("read", path);
}

std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  std::string bytes;
  read_blocks(path, [&](std::string_view block) {
    bytes += block;
    if (bytes.size() > limit) {
      throw Error(fmt::format("{}: larger than the limit of {} bytes", path.string(), limit));
    }
  });
  return bytes;
}

void read_lines(const fs::path& path, std::size_t limit,
                const std::function<void(std::string_view, std::size_t)>& visit) {
  std::string line;
  std::size_t number = 1;
  bool after_return = false;
  read_blocks(path, [&](std::string_view block) {
    while (!block.empty()) {
      if (std::exchange(after_return, false) && block.starts_with('\n')) block.remove_prefix(1);
      const std::size_t feed = block.find('\n');  // Two searches are several times as fast as find_first_of.
      const std::size_t end = std::min(feed, block.substr(0, feed).find('\r'));
      line += block.substr(0, end);
      if (line.size() > limit) {
        throw Error(
            fmt::format("{}:{}: line longer than the limit of {} bytes", path.string(), number, limit));
      }
      if (end == std::string_view::npos) return;
      visit(line, number++);
      line.clear();
      after_return = block[end] == '\r';
      block.remove_prefix(end + 1);
    }
  });
  if (!line.empty()) visit(line, number);
}

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (fs::is_regular_file(status)) path_ = real_path(path);  // A link keeps pointing at the file.
  if (fs::is_regular_file(status) || !fs::exists(status)) {
    draft_ = fmt::format("{}.{}.tmp", path_.string(), process_id());
    remove_on_interrupt(draft_.c_str());
    // A name that is taken or too long must show now, before the work is done.
    if (fs::symlink_status(draft_, ignored).type() == fs::file_type::not_found && path_.has_filename())
      file_ = open_unnamed(absolute_path(path_).parent_path());
  }
  is_unnamed_ = file_ != nullptr;
  if (!is_unnamed_) file_ = std::fopen((draft_.empty() ? path_ : draft_).c_str(), "wbe");
  if (file_ == nullptr) {
    forget_on_interrupt(draft_.c_str());
    throw file_error("write", path);
  }
  // Unbuffered, a full disk shows in `write`, before any file of a set has been replaced.
  std::setvbuf(file_, nullptr, _IONBF, 0);
  if (fs::is_regular_file(status)) fchmod(fileno(file_), static_cast<mode_t>(status.permissions()));
}

AtomicFile::~AtomicFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!draft_.empty()) unlink(draft_.c_str());
  forget_on_interrupt(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throw file_error("write", path_);
}

void AtomicFile::commit() {
  if (draft_.empty()) return;
  if (fsync(fileno(file_)) != 0 || (is_unnamed_ && !give_name(file_, draft_)) ||
      std::rename(draft_.c_str(), path_.c_str()) != 0) {
    throw file_error("write", path_);
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

fs::path make_unique_directory(const fs::path& prefix) {
  std::string name = prefix.string() + ".XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw file_error("create", name);
  return name;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code gone;
  fs::remove_all(path_, gone);
}

std::FILE* nameless_file() {
  std::string name = (fs::temp_directory_path() / "easecheck.XXXXXX").string();
  const int descriptor = mkostemp(name.data(), O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  unlink(name.c_str());
  return fdopen(descriptor, "w+b");
}

bool is_rooted(const fs::path& path) {
  const std::string& text = path.native();
  return text.starts_with('/') || (text.size() > 1 && text[1] == ':' && is_windows());
}

fs::path absolute_path(const fs::path& path) { return is_rooted(path) ? path : current_directory() / path; }

fs::path real_path(const fs::path& path) {
  const fs::path whole = absolute_path(path);
  fs::path missing;
  for (fs::path known = whole; known.has_relative_path(); known = known.parent_path()) {
    if (const auto real = without_links(known))
      return missing.empty() ? *real : (*real / missing).lexically_normal();
    missing = missing.empty() ? known.filename() : known.filename() / missing;
  }
  return whole.lexically_normal();
}

fs::path share_directory() { return program_directory().parent_path() / "share" / "easecheck"; }

fs::path cache_directory() {
  fs::path base = environment_variable("XDG_CACHE_HOME");
  if (!is_rooted(base)) {  // The XDG specification says to ignore a relative one.
    const fs::path home = environment_variable("HOME");
    if (home.empty()) throw Error("no cache folder: set HOME or XDG_CACHE_HOME");
    base = home / ".cache";
  }
  fs::path folder = absolute_path(base) / "easecheck";
  std::error_code error;
  create_directories(folder, error);
  if (error || access(folder.c_str(), W_OK) != 0) {
    throw Error(
        fmt::format("{}: cannot write to this cache folder; set XDG_CACHE_HOME to another", folder.string()));
  }
  return folder;
}

std::optional<fs::path> program_in(const fs::path& folder, std::string_view name) {
  const fs::path file = folder / fmt::format("{}{}", name, is_windows() ? ".exe" : "");
  std::error_code unreadable;
  const bool runs = access(file.c_str(), X_OK) == 0 && is_regular_file(file, unreadable);
  return runs ? std::optional(absolute_path(file)) : std::nullopt;
}

std::optional<fs::path> find_program(std::string_view name) {
  std::istringstream folders(environment_variable("PATH"));
  for (std::string folder; std::getline(folders, folder, is_windows() ? ';' : ':');) {
    if (auto program = program_in(folder, name)) return program;
  }
  return std::nullopt;
}

std::optional<fs::path> find_helper(std::string_view name) {
  if (auto own = program_in(program_directory(), name)) return own;
  // The npm package is on the PATH under the same name, so each `easecheck` is tried.
  std::istringstream folders(environment_variable("PATH"));
  for (std::string folder; !is_windows() && std::getline(folders, folder, ':');) {
    const auto program = program_in(folder, "easecheck");
    if (auto helper = program ? program_in(real_path(*program).parent_path(), name) : std::nullopt)
      return helper;
  }
  return std::nullopt;
}

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digest{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), digest.data());
}

}  // namespace easecheck
