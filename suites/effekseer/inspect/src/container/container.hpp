// What an effect file holds: the tree of a project, and binaries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/error.hpp"

namespace easecheck::inspect {

/// An effect file cannot be read. The text is "place: problem"; the caller adds the file's name.
class FileError : public Error {
 public:
  FileError(std::string_view place, std::string_view problem)
      : Error(std::string(place).append(": ").append(problem)) {}
};

class Document;

/// A view of one element. It may be absent, as anything at its default may be in a project;
/// the children of an absent element are absent too.
class Element {
 public:
  Element() = default;
  Element(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}

  explicit operator bool() const { return document_ != nullptr; }

  /// The descendant at a path such as "Ring/Outer". Throws if a step of the path is ambiguous.
  Element operator[](std::string_view path) const;
  std::vector<Element> children(std::string_view name) const;
  std::vector<Element> children_starting_with(std::string_view start) const;
  bool has_children() const;

  /// Whether any element at any depth below has this text in its name.
  bool has_descendant(std::string_view part) const;
  std::string_view text() const;

  /// An error placed at this element's path.
  FileError error(std::string_view problem) const;

 private:
  template <class Predicate>
  std::vector<Element> children_named(const Predicate& matches) const;

  const Document* document_ = nullptr;
  std::uint32_t index_ = 0;
};

/// A project's tree of elements, from XML or from an EDIT chunk, within the stated limits.
/// Elements lie in document order, so a subtree is a stretch of the list.
class Document {
 public:
  /// `storage` owns the names and texts that will be passed to `open`.
  explicit Document(std::shared_ptr<const void> storage);

  void open(std::string_view name, std::string_view text);
  void close();

  /// The nameless parent of the outermost elements.
  Element top() const { return {*this, 0}; }

 private:
  friend class Element;

  struct Entry {
    std::string_view name;
    std::string_view text;
    std::uint32_t parent = 0;
    std::uint32_t end = 0;  ///< One past the last descendant: the next sibling, if there is one.
  };

  std::string path(std::uint32_t index) const;

  std::shared_ptr<const void> storage_;
  std::vector<Entry> entries_;
  std::uint32_t current_ = 0;
  std::size_t depth_ = 0;
};

/// Reads the text of a `.efkproj`.
Document read_xml(std::string_view text);

/// Reads the inflated EDIT chunk of a `.efkefc`: a table of names, a table of texts, and nested lists of
/// elements that refer to them.
Document read_edit_tree(std::string inflated);

/// The start of a text from a file, short enough for a message.
std::string excerpt(std::string_view text);

/// What a runtime loads: a whole `.efk`, alone or as a BIN_ chunk.
struct Binary {
  std::int32_t version = 0;
  std::size_t file_offset = 0;
  std::string_view bytes;
};

/// A `.efkproj` has a project, a `.efk` has a binary, and a `.efkefc` has both.
struct Container {
  std::optional<Document> project;
  std::vector<Binary> binaries;  ///< A second one is the fallback for 1.5 runtimes.
};

/// Tells the three formats apart by content. The result refers to `file`. Throws `FileError`.
Container read_container(std::string_view file);

}  // namespace easecheck::inspect
