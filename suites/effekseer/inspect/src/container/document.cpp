// The tree of a project, and reading it from XML.
#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "container/container.hpp"
#include "limits.hpp"
#include "platform/strings.hpp"

namespace easecheck::inspect {
namespace {

void copy_elements(pugi::xml_node parent, Document& document) {
  for (const pugi::xml_node node : parent.children()) {
    if (node.type() == pugi::node_element) {
      document.open(node.name(), node.text().get());
      copy_elements(node, document);
      document.close();
    }
  }
}

std::string place_of(const pugi::xml_parse_result& result, std::string_view text) {
  if (result.encoding != pugi::encoding_utf8) {
    return fmt::format("near character {}", result.offset);
  }
  const std::string before =
      decoded_source(std::string(text.substr(0, static_cast<std::size_t>(result.offset))));
  return fmt::format("line {}", 1 + std::ranges::count(before, '\n'));
}

}  // namespace

std::string excerpt(std::string_view text) {
  std::size_t length = 120;
  if (text.size() <= length) {
    return std::string(text);
  }
  const auto continues_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
  };
  while (length > 0 && continues_character(text[length])) {
    --length;
  }
  return std::string(text.substr(0, length)) + "...";
}

Document::Document(std::shared_ptr<const void> storage) : storage_(std::move(storage)), entries_(1) {}

void Document::open(std::string_view name, std::string_view text) {
  const auto refuse = [&](const std::string& problem) { throw FileError(excerpt(path(current_)), problem); };
  if (entries_.size() > limits::elements)
    refuse(fmt::format("more than the limit of {} elements", limits::elements));
  if (++depth_ > limits::nesting)
    refuse(fmt::format("nested deeper than the limit of {} levels", limits::nesting));
  entries_.push_back({.name = name, .text = text, .parent = current_});
  current_ = static_cast<std::uint32_t>(entries_.size() - 1);
}

void Document::close() {
  const auto end = static_cast<std::uint32_t>(entries_.size());
  entries_[current_].end = end;
  entries_.front().end = end;
  current_ = entries_[current_].parent;
  --depth_;
}

std::string Document::path(std::uint32_t index) const {
  std::string result;
  for (; index != 0; index = entries_[index].parent) {
    const Entry& entry = entries_[index];
    std::string step = "/" + excerpt(entry.name);
    if (entry.name == "Node") {
      std::size_t position = 1;
      for (auto sibling = entry.parent + 1; sibling != index; sibling = entries_[sibling].end) {
        position += entries_[sibling].name == entry.name ? 1U : 0U;
      }
      step += fmt::format("[{}]", position);
    }
    result.insert(0, step);
  }
  return result.empty() ? "/" : result;
}

Element Element::operator[](std::string_view path) const {
  const std::string_view name = path.substr(0, path.find('/'));
  const std::vector<Element> found = children(name);
  if (found.empty()) return {};
  // The editor takes the first of some elements and the last of others.
  if (found.size() > 1) throw error(fmt::format("<{}> appears more than once; keep one", name));
  return name == path ? found[0] : found[0][path.substr(name.size() + 1)];
}

template <class Predicate>
std::vector<Element> Element::children_named(const Predicate& matches) const {
  if (document_ == nullptr) return {};
  std::vector<Element> found;
  const auto& entries = document_->entries_;
  for (auto index = index_ + 1; index < entries[index_].end; index = entries[index].end) {
    if (matches(entries[index].name)) found.emplace_back(*document_, index);
  }
  return found;
}

std::vector<Element> Element::children(std::string_view name) const {
  return children_named([&](std::string_view found) { return found == name; });
}

std::vector<Element> Element::children_starting_with(std::string_view start) const {
  return children_named([&](std::string_view found) { return found.starts_with(start); });
}

bool Element::has_children() const {
  return document_ != nullptr && document_->entries_[index_].end > index_ + 1;
}

bool Element::has_descendant(std::string_view part) const {
  if (document_ == nullptr) return false;
  const auto& entries = document_->entries_;
  return std::any_of(entries.begin() + index_ + 1, entries.begin() + entries[index_].end,
                     [&](const auto& entry) { return entry.name.find(part) != std::string_view::npos; });
}

std::string_view Element::text() const {
  return document_ != nullptr ? document_->entries_[index_].text : std::string_view();
}

FileError Element::error(std::string_view problem) const { return {document_->path(index_), problem}; }

Document read_xml(std::string_view text) {
  // An element has at most two tags. Counting them first spares building a tree that is too large.
  constexpr std::size_t most_tags = 2 * limits::elements;
  if (text.size() > most_tags && std::cmp_greater(std::ranges::count(text, '<'), most_tags)) {
    throw FileError("XML", fmt::format("more than the limit of {} elements", limits::elements));
  }
  const auto xml = std::make_shared<pugi::xml_document>();
  const pugi::xml_parse_result result =
      xml->load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_embed_pcdata);
  if (result.status == pugi::status_no_document_element) {
    throw FileError("byte 0", "not an effect file: it starts with none of EFKE, SKFE and XML");
  }
  if (!result) {
    throw FileError(place_of(result, text), fmt::format("bad XML: {}", result.description()));
  }
  Document document(xml);
  copy_elements(*xml, document);
  return document;
}

}  // namespace easecheck::inspect
