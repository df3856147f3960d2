// Writes effect files from the description of their formats, with no help from the product.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace easecheck::test {

/// Nested elements around a content: xml("A/B", "1") is <A><B>1</B></A>.
std::string xml(std::string_view path, std::string_view content);

/// The Min and Max of a range at `path`.
std::string bounds(std::string_view path, std::string_view min, std::string_view max);

/// A GROUP whose Type selects its Easing, which has this content.
std::string eased(std::string_view group, const std::string& content);

/// The text of a .efkproj whose root has these nodes. `more` goes beside the root.
std::string project_xml(const std::vector<std::string>& nodes, std::string_view tool_version = "1.80.5",
                        std::string_view more = "");

/// Little-endian bytes of each number, at its own size.
template <class... Numbers>
std::string packed(Numbers... numbers) {
  return (std::string(reinterpret_cast<const char*>(&numbers), sizeof numbers) + ...);
}

/// The same tree as the XML, as an EDIT chunk holds it before compression.
std::string edit_tree(const std::string& project);
std::string deflated(std::string_view bytes);
std::string chunk(std::string_view tag, std::string_view data);

/// A .efk that has the blocks, each with its selector, among bytes that stand for the rest of the nodes.
std::string efk(std::int32_t version, const std::vector<std::string>& blocks);

std::string efkefc(const std::string& project, const std::vector<std::string>& binaries);

}  // namespace easecheck::test
