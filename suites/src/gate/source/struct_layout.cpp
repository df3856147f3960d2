#include "struct_layout.hpp"

#include <algorithm>
#include <map>

#include "cursor.hpp"
#include "interpreter.hpp"
#include "unreadable.hpp"

namespace easecheck::gate {
namespace {

struct Extent {
  std::size_t size = 0;
  std::size_t alignment = 1;
};

std::size_t round_up(std::size_t size, std::size_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

std::optional<Extent> scalar_extent(std::string_view name) {
  static const std::map<std::string_view, std::size_t> sizes = {
      {"bool", 1},     {"char", 1},     {"int8_t", 1}, {"uint8_t", 1}, {"short", 2},
      {"int16_t", 2},  {"uint16_t", 2}, {"int", 4},    {"int32_t", 4}, {"uint32_t", 4},
      {"unsigned", 4}, {"float", 4},    {"double", 8}, {"int64_t", 8}, {"uint64_t", 8}};
  const auto found = sizes.find(name);
  return found == sizes.end() ? std::nullopt : std::optional(Extent{found->second, found->second});
}

/// The declarations in a struct's body that take up room: no functions, aliases or statics.
std::vector<Tokens> data_declarations(Tokens body) {
  std::vector<Tokens> declarations;
  std::size_t start = 0;
  bool is_function = false;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool is_value = find_token(body.subspan(start, i - start), "=") != nullptr;
    if (body[i].is("operator") || (body[i].is("(") && !is_value && !body[start].is("alignas")))
      is_function = true;
    if (body[i].is("(") || body[i].is("{")) i = std::min(closing_bracket(body, i), body.size() - 1);
    const bool is_label = i == start + 1 && body[i].is(":");
    if (body[i].is(";") || (is_function && body[i].is("}")) || is_label) {
      if (i > start && !is_function && !is_label && !body[start].is("using") && !body[start].is("static")) {
        declarations.push_back(body.subspan(start, i - start));
      }
      start = i + 1;
      is_function = false;
    }
  }
  return declarations;
}

class LayoutReader {
 public:
  explicit LayoutReader(const SourceFiles& files) : files_(files), interpreter_(files) {}

  /// `argument` is the extent of a template's one type parameter, `T`.
  std::pair<Extent, std::vector<StructMember>> read_struct(const Definition& type,
                                                           std::optional<Extent> argument) {
    Cursor head({type.body.file, type.head});
    Extent whole{0, read_alignment(head, *type.body.file)};
    head.next();
    if (!head.at_end()) head.refuse();
    std::vector<StructMember> members;
    for (const Tokens declaration : data_declarations(type.body.tokens)) {
      add_members({type.body.file, declaration}, argument, whole, members);
    }
    whole.size = round_up(whole.size, whole.alignment);
    return {whole, members};
  }

 private:
  void add_members(const Excerpt& declaration, std::optional<Extent> argument, Extent& whole,
                   std::vector<StructMember>& members) {
    const SourceFile& file = *declaration.file;
    Cursor cursor(declaration);
    const std::size_t asked_alignment = read_alignment(cursor, file);
    const Extent element = read_extent(cursor, file, argument);
    const std::size_t alignment = std::max(element.alignment, asked_alignment);
    for (const Tokens declarator : split(cursor.rest(), ",")) {
      Cursor member({&file, declarator});
      const Place place = file.at(member.line());
      std::string name = member.expect_word();
      const std::size_t size = element.size * read_array_length(member, file);
      const std::size_t offset = round_up(whole.size, alignment);
      members.push_back({std::move(name), place, offset, size});
      whole = {offset + size, std::max(whole.alignment, alignment)};
    }
  }

  std::size_t read_array_length(Cursor& cursor, const SourceFile& file) {
    std::size_t length = 1;
    while (cursor.accept("[")) length *= read_count(cursor, file, "]");
    if (!cursor.at_end() && !cursor.sees("=") && !cursor.sees("{")) cursor.refuse();
    return length;
  }

  std::size_t read_alignment(Cursor& cursor, const SourceFile& file) {
    if (!cursor.accept("alignas")) return 1;
    cursor.expect("(");
    return read_count(cursor, file, ")");
  }

  std::size_t read_count(Cursor& cursor, const SourceFile& file, std::string_view closing) {
    const Place place = file.at(cursor.line());
    const Tokens start = cursor.rest();
    while (cursor.next() != closing) {
    }
    const Tokens expression = start.first(start.size() - cursor.rest().size() - 1);
    const double count = interpreter_.evaluate({&file, expression}).value;
    if (!(count >= 1 && count <= 0x1p16)) throw Unreadable(place, "this count is not between 1 and 65536");
    return static_cast<std::size_t>(count);
  }

  Extent read_extent(Cursor& cursor, const SourceFile& file, std::optional<Extent> argument) {
    const Place place = file.at(cursor.line());
    std::string name;
    do {
      name = cursor.expect_word();
    } while (cursor.accept("::"));
    if (name == "unsigned") cursor.accept("int");
    if (!cursor.accept("<")) {
      return name == "T" && argument ? *argument : extent_of(name, std::nullopt, place);
    }
    const Extent element = cursor.nested([&] { return read_extent(cursor, file, argument); });
    if (name == "array") {
      cursor.expect(",");
      return {element.size * read_count(cursor, file, ">"), element.alignment};
    }
    cursor.expect(">");
    return extent_of(name, element, place);
  }

  Extent extent_of(const std::string& name, std::optional<Extent> argument, const Place& place) {
    if (const std::optional<Extent> scalar = scalar_extent(name)) return *scalar;
    if (std::ranges::count(being_read_, name) > 0) {
      throw Unreadable(place, "the type `" + name + "` is defined by itself");
    }
    being_read_.push_back(name);
    const Extent extent = extent_of_defined(name, argument, place);
    being_read_.pop_back();
    return extent;
  }

  Extent extent_of_defined(const std::string& name, std::optional<Extent> argument, const Place& place) {
    if (const std::optional<Excerpt> alias = find_alias(name)) {
      Cursor cursor(*alias);
      return read_extent(cursor, *alias->file, std::nullopt);
    }
    const std::vector<Definition> types = find_types(files_, name);
    if (types.empty()) throw Unreadable(place, "the size of `" + name + "` is not known");
    return read_struct(types.front(), argument).first;
  }

  /// The first `using name = type;` that does more than import the name from another namespace.
  std::optional<Excerpt> find_alias(std::string_view name) const {
    for (const SourceFile* file : files_) {
      for (Tokens rest = file->tokens_if_it_has(name); !rest.empty(); rest = rest.subspan(1)) {
        const Token* end = starts_with(rest, {"using", name, "="}) ? find_token(rest, ";") : nullptr;
        if (end == nullptr) continue;
        if (const Tokens type(&rest[3], end); !type.empty() && !type.back().is(name)) {
          return Excerpt{file, type};
        }
      }
    }
    return std::nullopt;
  }

  const SourceFiles& files_;
  Interpreter interpreter_;
  std::vector<std::string> being_read_;
};

}  // namespace

std::vector<StructMember> lay_out(const Definition& type, const SourceFiles& files) {
  return LayoutReader(files).read_struct(type, std::nullopt).second;
}

}  // namespace easecheck::gate
