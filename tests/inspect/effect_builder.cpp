#include "effect_builder.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <map>
#include <pugixml.hpp>

namespace easecheck::test {
namespace {

class Strings {
 public:
  std::string reference(const std::string& text) {
    return packed(ids_.emplace(text, static_cast<std::int16_t>(ids_.size())).first->second);
  }

  std::string table() const {
    std::string bytes = packed(static_cast<std::int16_t>(ids_.size()));
    for (const auto& [text, id] : ids_) {
      bytes += packed(static_cast<std::uint16_t>(text.size())) + text + packed(id);
    }
    return bytes;
  }

 private:
  std::map<std::string, std::int16_t> ids_;
};

std::string element_list(pugi::xml_node parent, Strings& names, Strings& texts) {
  std::int16_t count = 0;
  std::string bytes;
  for (const pugi::xml_node node : parent.children()) {
    ++count;
    bytes += names.reference(node.name());
    bytes += node.text() ? packed(1) + texts.reference(node.text().get()) + packed(0)
                         : packed(0, 1) + element_list(node, names, texts);
  }
  return packed(count) + bytes;
}

}  // namespace

std::string xml(std::string_view path, std::string_view content) {
  const std::size_t slash = path.find('/');
  if (slash == std::string_view::npos) return fmt::format("<{0}>{1}</{0}>", path, content);
  return xml(path.substr(0, slash), xml(path.substr(slash + 1), content));
}

std::string bounds(std::string_view path, std::string_view min, std::string_view max) {
  return xml(path, xml("Max", max) + xml("Min", min));
}

std::string eased(std::string_view group, const std::string& content) {
  return xml(group, xml("Type", "2") + xml("Easing", content));
}

std::string project_xml(const std::vector<std::string>& nodes, std::string_view tool_version,
                        std::string_view more) {
  std::string children;
  for (const std::string& node : nodes) children += xml("Node", node);
  const std::string version = tool_version.empty() ? "" : xml("ToolVersion", tool_version);
  return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" +
         xml("EffekseerProject", xml("Root/Children", children) + version + std::string(more));
}

std::string edit_tree(const std::string& project) {
  pugi::xml_document document;
  document.load_string(project.c_str());
  Strings names;
  Strings texts;
  const std::string elements = element_list(document, names, texts);
  return names.table() + texts.table() + elements;
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string result(size, '\0');
  compress(reinterpret_cast<Bytef*>(result.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
           bytes.size());
  result.resize(size);
  return result;
}

std::string chunk(std::string_view tag, std::string_view data) {
  return std::string(tag) + packed(static_cast<std::int32_t>(data.size())) + std::string(data);
}

std::string efk(std::int32_t version, const std::vector<std::string>& blocks) {
  // An odd length, and values that are selectors elsewhere.
  const std::string other_fields = packed(2, 0, 4, 1, 100, 1, 0.5F, std::uint8_t{7}, 0, 0);
  std::string bytes = "SKFE" + packed(version) + other_fields;
  for (const std::string& block : blocks) bytes += block + other_fields;
  return bytes;
}

std::string efkefc(const std::string& project, const std::vector<std::string>& binaries) {
  std::string bytes = "EFKE" + packed(0) + chunk("INFO", packed(0, 0, 0));
  bytes += chunk("EDIT", deflated(edit_tree(project)));
  for (const std::string& binary : binaries) bytes += chunk("BIN_", binary);
  return bytes;
}

}  // namespace easecheck::test
