#include <fmt/core.h>

#include <list>

#include "platform/error.hpp"
#include "platform/files.hpp"
#include "vectors/case_file.hpp"
#include "vectors/golden.hpp"

namespace easecheck {
namespace {

constexpr const char* manifest_name = "manifest.json";

std::string file_text(const std::vector<Json>& lines) {
  std::string text;
  for (const Json& line : lines) text += to_text(line) + '\n';
  return text;
}

/// Names what went wrong in `read` by its place.
void at_place(const std::string& place, const std::function<void()>& read) {
  try {
    read();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", place, error.what()));
  }
}

std::vector<Json> read_vector_file(const std::filesystem::path& path) {
  std::vector<Json> lines;
  read_case_lines(path, [&](std::string_view text, std::size_t number) {
    at_place(fmt::format("{}:{}", path.string(), number), [&] {
      const Field line(lines.emplace_back(parse_json(text)), "");
      line["name"].text();
      for (const char* key : {"op", "in", "out", "bits", "exact", "accept"}) line[key];
    });
  });
  return lines;
}

}  // namespace

Json manifest_of(const VectorSet& vectors) {
  Json files = Json::object();
  std::size_t total = 0;
  for (const auto& [name, lines] : vectors) {
    files[name] = {{"cases", lines.size()}, {"sha256", sha256(file_text(lines))}};
    total += lines.size();
  }
  return {{"format", golden_format}, {"cases", total}, {"files", files}};
}

void write_vectors(const VectorSet& vectors, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  std::list<AtomicFile> files;
  const auto draft = [&](const std::string& name, const std::string& text) {
    files.emplace_back(folder / name).write(text);
  };
  for (const auto& [name, lines] : vectors) draft(name, file_text(lines));
  draft("schema.json", read_file(share_directory() / "schema.json"));
  draft(manifest_name, to_text(manifest_of(vectors), 2) + '\n');
  for (AtomicFile& file : files) file.commit();
}

StoredVectors read_vectors(const std::filesystem::path& folder) {
  StoredVectors stored;
  const std::filesystem::path path = folder / manifest_name;
  const std::string text = read_file(path);
  at_place(path.string(), [&] {
    stored.manifest = parse_json(text);
    const Field manifest(stored.manifest, "");
    manifest["format"].integer(1, golden_format);
    if (!manifest["files"].json().is_object()) manifest["files"].expected("an object");
  });
  for (const auto& entry : stored.manifest["files"].items()) {
    const std::filesystem::path file = folder / std::filesystem::path(entry.key()).filename();
    if (std::filesystem::exists(file)) stored.vectors[entry.key()] = read_vector_file(file);
  }
  return stored;
}

}  // namespace easecheck
