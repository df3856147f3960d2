#include "vectors/extension_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "formula_parser.hpp"
#include "platform/error.hpp"
#include "platform/files.hpp"
#include "platform/strings.hpp"
#include "reference/effekseer/easing_type.hpp"
#include "reference/effekseer/typed_site.hpp"
#include "scanner.hpp"

namespace easecheck::extension {
namespace {

constexpr std::size_t most_curves = 200;
constexpr std::size_t most_renames = 200;

std::int32_t read_integer(Scanner& scanner, std::string_view what) {
  const std::string sign = scanner.accept("-") ? "-" : "";
  const Token number = scanner.expect(Token::Kind::number, fmt::format("the {}", what));
  const std::string text = sign + std::string(number.spelling);
  std::int32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || scanner.sees(Token::Kind::name)) {
    scanner.fail(number, "a {} is a 32-bit integer in decimal", what);
  }
  return value;
}

/// Effect files store the values, so the file may redefine a built-in curve but never renumber or rename one.
void check_against_built_in(const ExtensionCurve& curve, const Scanner& scanner, const Token& name) {
  if (curve.value == effekseer::speed_type) {
    scanner.fail(name, "type 0 is the Start/End speed cubic, which cannot be redefined");
  }
  for (const effekseer::EnumMember& member : effekseer::easing_types()) {
    if ((member.name == curve.name) != (member.value == curve.value)) {
      scanner.fail(name, "{} = {} is built in, and keeps both its name and its value", member.name,
                   member.value);
    }
  }
}

void check_against_earlier(const ExtensionCurve& curve, const ParsedExtension& earlier,
                           const Scanner& scanner, const Token& name) {
  if (earlier.extension.curves.size() == most_curves) {
    scanner.fail(name, "this file has more than the limit of {} curves", most_curves);
  }
  for (const ExtensionCurve& other : earlier.extension.curves) {
    if (other.name == curve.name || other.value == curve.value) {
      scanner.fail(name, "line {} already has {} = {}", earlier.lines.at(other.name), other.name,
                   other.value);
    }
  }
}

void read_curve(Scanner& scanner, ParsedExtension& parsed) {
  const Token name = scanner.expect(Token::Kind::name, "the curve's name");
  scanner.expect("=");
  ExtensionCurve curve{std::string(name.spelling), read_integer(scanner, "type's value"), {}};
  check_against_built_in(curve, scanner, name);
  check_against_earlier(curve, parsed, scanner, name);
  scanner.end_line();
  curve.formula = read_formula(scanner, name);
  parsed.lines.emplace(curve.name, scanner.line_of(name));
  parsed.extension.curves.push_back(std::move(curve));
}

void read_rename(Scanner& scanner, Extension& extension) {
  const Token old_name = scanner.expect(Token::Kind::name, "the name that upstream uses");
  const Token new_name = scanner.expect(Token::Kind::name, "the new name");
  if (old_name.spelling == new_name.spelling) scanner.fail(new_name, "the new name is the old one");
  if (extension.renames.size() == most_renames) {
    scanner.fail(old_name, "this file has more than the limit of {} renames", most_renames);
  }
  const auto [entry, is_new] = extension.renames.emplace(old_name.spelling, new_name.spelling);
  if (!is_new) {
    scanner.fail(old_name, "{} is already renamed to {}", entry->first, entry->second);
  }
  scanner.end_line();
}

void check_can_gain_type(const Token& name, const Scanner& scanner) {
  if (name.spelling == "ring_viewing_angle") {
    scanner.fail(name, "the runtime ignores ring_viewing_angle in every file since version 15");
  }
  std::vector<std::string_view> untyped;
  for (const effekseer::Site& site : effekseer::sites()) {
    if (!effekseer::can_gain_type(site)) continue;
    if (site.name == name.spelling) return;
    untyped.push_back(site.name);
  }
  if (effekseer::find_site(name.spelling) != nullptr)
    scanner.fail(name, "{} has always had a type", name.spelling);
  scanner.fail(name, "there is no site {}; those without a type are {}", name.spelling,
               fmt::join(untyped, ", "));
}

void read_typed_sites(Scanner& scanner, Extension& extension) {
  std::vector<Token> names;
  do {
    scanner.skip_line_ends();
    names.push_back(scanner.expect(Token::Kind::name, "a site's name"));
    check_can_gain_type(names.back(), scanner);
  } while (scanner.accept(","));
  if (!scanner.accept("from")) scanner.fail_expecting("`,` or `from VERSION`");
  const Token place = scanner.peek();
  const int version = read_integer(scanner, "binary version");
  if (version <= binary_version(Release::v1_62)) {
    scanner.fail(place, "files of version {} exist and hold no type; give the new version", version);
  }
  for (const Token& name : names) {
    if (!extension.typed_sites.emplace(name.spelling, version).second) {
      scanner.fail(name, "{} is listed twice", name.spelling);
    }
  }
  scanner.end_line();
}

void read_entry(Scanner& scanner, ParsedExtension& parsed) {
  if (scanner.accept("curve")) return read_curve(scanner, parsed);
  if (scanner.accept("rename")) return read_rename(scanner, parsed.extension);
  if (scanner.accept("typed")) return read_typed_sites(scanner, parsed.extension);
  scanner.fail_expecting("`curve NAME = VALUE`, `rename OLD NEW` or `typed SITE from VERSION`");
}

}  // namespace
}  // namespace easecheck::extension

namespace easecheck {

ParsedExtension parse_extension(std::string_view text, const std::string& file_name) {
  if (text.find('\0') != std::string_view::npos)
    throw Error(file_name + ":1:1: this is not UTF-8 text (UTF-16?); save it as UTF-8");
  const std::string source = decoded_source(std::string(text));
  extension::Scanner scanner(source, file_name);
  ParsedExtension parsed;
  scanner.skip_line_ends();
  while (!scanner.sees(extension::Token::Kind::file_end)) extension::read_entry(scanner, parsed);
  return parsed;
}

Extension read_extension(const std::filesystem::path& path) {
  return parse_extension(read_file(path, largest_extension_file), path.string()).extension;
}

}  // namespace easecheck
