// HTML and XML are built as trees, so that nobody's text can become markup.
#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "reports/text.hpp"
#include "suites/result.hpp"

namespace easecheck::html {

using Node = pugi::xml_node;
using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

inline Node add(Node parent, const char* tag, Attributes attributes = {}, std::string_view text = {}) {
  Node node = parent.append_child(tag);
  for (const auto& [name, value] : attributes) node.append_attribute(name) = printable(value).c_str();
  if (!text.empty()) node.text() = printable(text).c_str();
  return node;
}

/// A table with a row of titles. Returns its body.
inline Node add_table(Node parent, Attributes attributes, const std::vector<std::string>& titles) {
  const Node table = add(parent, "table", attributes);
  const Node head = add(add(table, "thead"), "tr");
  for (const std::string& title : titles) add(head, "th", {}, title);
  return add(table, "tbody");
}

/// A node as HTML.
std::string markup_of(Node node);

/// The id of the section about a file, and a link to it.
std::string section_id(std::string_view file);
void add_file_link(Node parent, const std::string& file);

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// A figure in which the page's script draws the plot. Labels and units hold no comma or semicolon.
void add_chart(Node parent, const Plot& plot);

}  // namespace easecheck::html
