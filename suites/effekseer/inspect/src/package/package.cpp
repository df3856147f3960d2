#include "package/package.hpp"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <filesystem>
#include <memory>

#include "limits.hpp"
#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "vectors/field.hpp"
#include "vectors/json.hpp"

namespace easecheck::inspect {
namespace {

struct Packed {
  std::string entry;
  std::string type;  ///< "Effect", "Model" and so on.
  std::string name;
  std::string converted;  ///< For a model or curve in another format, the entry of what runtimes load.
};

std::vector<Packed> contents_of(const std::string& package) {
  const std::string text = read_package_entry(package, "metafile.json");
  try {
    const Json metafile = parse_json(text);
    const Field files = Field(metafile, "")["files"];
    if (!files.json().is_object()) files.expected("an object");
    std::vector<Packed> contents;
    for (const auto& member : files.json().items()) {
      const Field file(member.value(), "files." + member.key());
      Packed& packed = contents.emplace_back(Packed{
          member.key(), file["type"].text(), file[file.has("name") ? "name" : "relative_path"].text()});
      const auto needs = file.find("dependencies");
      if ((packed.type == "Model" || packed.type == "Curve") && needs && !needs->items().empty())
        packed.converted = needs->items().front().text();
    }
    return contents;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: metafile.json: {}", package, error.what()));
  }
}

}  // namespace

std::string read_package_entry(const std::string& package, const std::string& entry) {
  const auto error = [&](std::string_view problem) {
    return Error(fmt::format("{}: the entry {} {}", package, entry, problem));
  };
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen64(package.c_str()), unzClose);
  std::error_code ignored;
  if (!std::filesystem::exists(package, ignored)) throw Error(package + ": no such file");
  if (!zip) throw Error(package + ": cannot be read as a zip archive, which a package is");
  unz_file_info64 about{};
  if (unzLocateFile(zip.get(), entry.c_str(), 1) != UNZ_OK ||
      unzGetCurrentFileInfo64(zip.get(), &about, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
    throw error("is missing");
  if (about.uncompressed_size > limits::file_bytes)
    throw error(fmt::format("is larger than the limit of {} MiB", limits::file_bytes / limits::mebibyte));
  std::string bytes(about.uncompressed_size, '\0');
  // Closing compares the checksum.
  if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
      unzReadCurrentFile(zip.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
      unzCloseCurrentFile(zip.get()) != UNZ_OK)
    throw error("is damaged");
  return bytes;
}

std::vector<EffectFile> effects_in_package(const std::string& package) {
  std::vector<EffectFile> effects;
  for (const Packed& packed : contents_of(package)) {
    if (packed.type == "Effect") effects.push_back({package + '#' + packed.name, {}, package, packed.entry});
  }
  if (effects.empty()) throw Error(package + ": the package holds no effect");
  return effects;
}

std::optional<std::string> read_package_resource(const std::string& package, const std::string& name) {
  // The exporter writes the hash of the artist's file, with the extension of the converted one.
  const std::string hash = std::filesystem::path(name).stem().string();
  for (const Packed& packed : contents_of(package)) {
    if (packed.entry == hash || lower_case(packed.name) == lower_case(name))
      return read_package_entry(package, packed.converted.empty() ? packed.entry : packed.converted);
  }
  return std::nullopt;
}

}  // namespace easecheck::inspect
