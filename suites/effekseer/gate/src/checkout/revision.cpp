// Reads a revision with git's plumbing commands, which never touch the index or the working tree.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "checkout.hpp"
#include "platform/error.hpp"
#include "platform/process.hpp"
#include "platform/strings.hpp"

namespace easecheck::gate {
namespace {

Finished git(const std::filesystem::path& root, std::vector<std::string> arguments,
             std::string_view input = {}) {
  arguments.insert(arguments.begin(), {"git", "-C", root.string()});
  return run_command({arguments}, std::chrono::minutes(2), input);
}

std::string git_output(const std::filesystem::path& root, const std::vector<std::string>& arguments,
                       std::string_view input = {}) {
  Finished run = git(root, arguments, input);
  if (run.status != 0) {
    throw Error(fmt::format("{}: --base needs a git checkout, but git says: {}", root.string(), run.errors));
  }
  return std::move(run.output);
}

/// What to run after `git` so that the revision can be named as it was.
std::string fetch_arguments(const std::filesystem::path& root, const std::string& revision,
                            const std::vector<std::string>& remotes) {
  const std::string usual = shell_quote(remotes.front());
  if (revision.find_first_of("~^") != std::string::npos) {
    const bool is_shallow = git_output(root, {"rev-parse", "--is-shallow-repository"}).starts_with("true");
    return is_shallow ? "fetch --unshallow" : "fetch";
  }
  const bool is_hash =
      revision.size() >= 7 && revision.find_first_not_of("0123456789abcdef") == std::string::npos;
  // A server takes only whole hashes, so a short one needs the history.
  if (is_hash && revision.size() < 40) return "fetch --depth=2147483647 " + usual;
  if (is_hash) return fmt::format("fetch {} {}", usual, revision);
  for (const std::string& remote : remotes) {
    if (!revision.starts_with(remote + "/")) continue;
    const std::string branch = revision.substr(remote.size() + 1);
    return fmt::format("fetch {} {}", shell_quote(remote),
                       shell_quote(fmt::format("{}:refs/remotes/{}", branch, revision)));
  }
  return fmt::format("fetch {} {}", usual, shell_quote(revision + ":" + revision));
}

/// The rest of the sentence that says that the repository lacks the revision.
std::string advice_for(const std::filesystem::path& root, const std::string& revision) {
  std::vector<std::string> remotes = lines_of(git_output(root, {"remote"}));
  std::stable_partition(remotes.begin(), remotes.end(),
                        [](const std::string& name) { return name == "origin"; });
  const std::string first_part = revision.substr(0, revision.find('/'));
  const bool names_other_remote =
      first_part != revision && std::ranges::none_of(remotes, [&](const std::string& remote) {
        return revision.starts_with(remote + "/");
      });
  if (remotes.empty()) {
    return fmt::format("which has no remote {}. Name one of its own branches or commits",
                       names_other_remote ? "`" + first_part + "`, nor any other" : "to get it from");
  }
  const std::string command =
      fmt::format("git -C {} {}", shell_quote(root.string()), fetch_arguments(root, revision, remotes));
  if (!names_other_remote) return "which may be shallow. Get it with:\n  " + command;
  // A branch's own name may have a slash too.
  return fmt::format(
      "which has no remote `{}`, only {}. If it is the whole name of a branch, get it with:\n  {}",
      first_part, fmt::join(remotes, ", "), command);
}

std::string commit_of(const std::filesystem::path& root, const std::string& revision) {
  git_output(root, {"rev-parse", "--git-dir"});
  const Finished run =
      git(root, {"rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"});
  if (run.status == 0) return run.output.substr(0, run.output.find('\n'));
  throw Error(fmt::format("{}: the base `{}` is not in this repository, {}", root.string(), revision,
                          advice_for(root, revision)));
}

}  // namespace

bool differs_from_revision(const std::filesystem::path& root, const std::string& revision,
                           const std::vector<std::string>& paths) {
  std::vector<std::string> arguments{
      "--no-optional-locks", "diff", "--quiet", "--ignore-submodules=dirty", commit_of(root, revision), "--"};
  arguments.insert(arguments.end(), paths.begin(), paths.end());
  return git(root, arguments).status == 1;
}

FileContents read_revision(const std::filesystem::path& root, const std::string& revision,
                           const std::string& extension) {
  // Each entry is "MODE TYPE HASH<tab>PATH", with the path taken from `root`.
  std::istringstream listing(git_output(root, {"ls-tree", "-r", "-z", commit_of(root, revision)}));
  std::vector<std::string> paths;
  std::string hashes;
  for (std::string mode, type, hash, path;
       std::getline((listing >> mode >> type >> hash).ignore(), path, '\0');) {
    if (type != "blob" || !(is_read(path) || path == extension)) continue;
    paths.push_back(path);
    hashes += hash + "\n";
  }
  if (paths.empty()) {
    throw Error(
        fmt::format("{}: the base `{}` has no Effekseer sources in this folder", root.string(), revision));
  }

  // Each reply is "SIZE<newline>BYTES<newline>".
  const std::string replies = git_output(root, {"cat-file", "--batch=%(objectsize)"}, hashes);
  FileContents contents;
  std::size_t start = 0;
  for (const std::string& path : paths) {
    const std::size_t end = replies.find('\n', start);
    if (end == std::string::npos || replies.find_first_not_of("0123456789", start) != end) {
      throw Error(fmt::format("{}: git lacks the content of {} at `{}`", root.string(), path, revision));
    }
    const std::size_t size = std::stoull(replies.substr(start, end - start));
    contents[path] = replies.substr(end + 1, size);
    start = end + size + 2;
  }
  return contents;
}

}  // namespace easecheck::gate
