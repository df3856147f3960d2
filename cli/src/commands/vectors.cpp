#include <fmt/core.h>

#include "checking.hpp"
#include "commands.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "reports/text.hpp"
#include "vectors/family.hpp"
#include "vectors/golden.hpp"

namespace easecheck {
namespace {

struct VectorsArguments : ModelArguments {
  std::string folder;
  std::string other_folder;
  std::uint64_t threads = 0;

  std::filesystem::path path() const {
    if (!folder.empty()) return folder;
    if (!extend.empty()) throw Error("--extend needs a folder: the bundled vectors have no curves of yours");
    if (!reference.empty()) throw Error("--reference needs a folder: the bundled vectors have every family");
    return real_path(share_directory() / "vectors");
  }

  VectorSet generated() const {
    if (threads > 0) limit_threads(threads);
    const Family* family = chosen_reference();
    VectorSet vectors = generate_vectors(model());
    std::erase_if(vectors, [&](const auto& file) {
      return family != nullptr &&
             &family_of(op_named(file.second.front()["op"].template get<std::string>())) != family;
    });
    return vectors;
  }
};

std::string size_of(const VectorSet& vectors) {
  std::size_t count = 0;
  for (const auto& file : vectors) count += file.second.size();
  return counted(count, "vector");
}

/// Prints the changes, or `if_none`.
int say(const std::vector<std::string>& changes, const std::string& if_none) {
  for (const std::string& change : changes) print(printable(change) + '\n');
  if (changes.empty()) print(printable(if_none) + '\n');
  return static_cast<int>(changes.empty() ? Verdict::pass : Verdict::fail);
}

int generate(const VectorsArguments& arguments) {
  const std::filesystem::path folder = arguments.path();
  const VectorSet vectors = arguments.generated();
  write_vectors(vectors, folder);
  return say({}, fmt::format("wrote {} to {}", size_of(vectors), folder.string()));
}

int check(const VectorsArguments& arguments) {
  const std::filesystem::path folder = arguments.path();
  const StoredVectors stored = read_vectors(folder);
  const VectorSet current = arguments.generated();
  std::vector<std::string> changes = describe_changes(stored.vectors, current);
  if (changes.empty() && (stored.vectors != current || stored.manifest != manifest_of(current))) {
    changes.emplace_back("manifest.json: its counts or hashes are not those of the files");
  }
  if (!changes.empty())
    changes.push_back(
        fmt::format("{} differs from the model; `easecheck vectors generate` rewrites it", folder.string()));
  return say(changes, fmt::format("{} in {} match the model", size_of(current), folder.string()));
}

int compare_sets(const VectorsArguments& arguments) {
  arguments.model();  // Both sets hold their own curves, but a bad extension file is an error everywhere.
  const VectorSet after = read_vectors(arguments.other_folder).vectors;
  return say(describe_changes(read_vectors(arguments.folder).vectors, after),
             fmt::format("no change in {}", size_of(after)));
}

}  // namespace

void add_vectors_command(Parser& program) {
  const auto arguments = std::make_shared<VectorsArguments>();
  Parser vectors = program.command("vectors", "Regenerate, verify and compare golden vectors");
  const auto add = [&](const char* name, const char* help, int (*run)(const VectorsArguments&)) {
    Parser command = vectors.command(name, help);
    command.action([arguments, run] { return run(*arguments); });
    return command;
  };
  for (Parser command : {add("generate", "Write the vectors of every release", generate),
                         add("check", "Compare stored vectors with the model", check)}) {
    command.option("folder", "DIR", arguments->folder, "By default, the bundled vectors");
    arguments->declare_extend(command);
    arguments->declare_reference(command, "Only the vectors of this family");
    command.option("--threads", "N", arguments->threads, "At most this many threads");
  }
  Parser command = add("diff", "Say which curves and layouts moved; status 1 if any did", compare_sets);
  command.option("old", "DIR", arguments->folder, "The earlier vectors");
  command.option("new", "DIR", arguments->other_folder, "The later ones");
  arguments->declare_extend(command);
  command.require("old");
  command.require("new");
}

}  // namespace easecheck
