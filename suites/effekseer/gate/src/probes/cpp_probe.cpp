#include "cpp_probe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "platform/strings.hpp"

namespace easecheck::gate {
namespace {

bool is_source_file(const SourceFile& file) {
  return file.path().ends_with(".cpp") || file.path().ends_with(".cc") || file.path().ends_with(".cxx");
}

/// Whether a file defines, outside any class, what the linker calls `OWNER::NAME`.
bool defines(const SourceFile& file, std::string_view owner, std::string_view name) {
  const Tokens tokens = file.tokens_if_it_has(name);
  for (std::size_t i = 2; i + 1 < tokens.size(); ++i) {
    if (!tokens[i].is(name)) continue;
    const bool is_qualified = tokens[i - 1].is("::");
    const bool is_owned = is_qualified && (tokens[i - 2].is(owner) || tokens[i - 2].is(">"));
    const bool is_declared = name == "operator" || std::string_view("(=[{;").find(tokens[i + 1].spelling) < 5;
    if (is_qualified != is_owned || !is_declared) continue;
    const Scope scope = scope_of(file, tokens[i]);
    if (scope.is_namespace && (is_owned || scope.namespaces.ends_with(owner))) return true;
  }
  return false;
}

/// The last two parts of a name such as `A::B<int>::f(float) const`.
std::pair<std::string_view, std::string_view> owner_and_name(std::string_view symbol) {
  std::pair<std::string_view, std::string_view> parts;
  int depth = 0;
  bool is_qualified = false;
  for (const Token& token : tokenize(symbol.substr(0, symbol.find_first_of("(['")))) {
    if (token.is("<")) ++depth;
    if (token.is(">") || token.is(">>")) depth -= static_cast<int>(token.spelling.size());
    if (depth == 0 && token.kind == Token::Kind::word)
      parts = {is_qualified ? parts.second : "", token.spelling};
    if (parts.second == "operator") break;
    is_qualified = token.is("::");
  }
  // The table of virtual functions stands with the class's own functions, and so with its constructor.
  return symbol.starts_with("vtable for") ? std::pair(parts.second, parts.second) : parts;
}

}  // namespace

CppProbe::CppProbe(const Checkout& checkout) : checkout_(checkout) {
  // Both probes need the colour's own functions, and to wait for the linker to say so costs a compilation.
  for (const SourceFile* file : checkout.runtime()) {
    if (file->name() == "Effekseer.Color.cpp") files_.push_back(file->path());
  }
}

std::string CppProbe::include(const SourceFile& file, const Token& name) {
  if (std::ranges::count(files_, file.path()) == 0) files_.push_back(file.path());
  builder_.reset();
  return scope_of(file, name).prefix + std::string(name.spelling);
}

void CppProbe::use_member(std::string_view name) {
  names_.emplace(name);
  accessors_ += fmt::format("PROBE_MEMBER(member_{0}, {1}, {0})\n", name, checkout_.renamed(name));
}

void CppProbe::use_scoped(std::string_view name, std::string_view prefix) {
  names_.emplace(name);
  accessors_ +=
      fmt::format("PROBE_SCOPED(scoped_{0}, {1}, {2}, {0})\n", name, prefix, checkout_.renamed(name));
}

void CppProbe::answer(const std::string& request, const std::string& statements) {
  answers_ += fmt::format("if (exchange.asks(\"{}\")) {{ {} }}\n", request, statements);
}

const CppProbeBuilder& CppProbe::builder() try {
  if (!builder_) {
    builder_.emplace(checkout_.root(), std::vector{std::string(library_folder), std::string(renderer_folder)},
                     files_);
  }
  return *builder_;
} catch (const CompileError& error) {
  refuse(error.what());
} catch (const Error& error) {
  throw Unreadable({}, error.what());
}

Command CppProbe::build(std::string_view header) {
  const std::string code = fmt::format(
      "#include \"probe.hpp\"\nnamespace easecheck_probe {{\n{}}}\n#include \"{}\"\n{}"
      "int main() {{\nfor (easecheck_probe::Exchange exchange; exchange.next();) {{\n{}}}\n}}\n",
      accessors_, header, declarations_, answers_);
  for (;;) {
    try {
      return builder().build(code);
    } catch (const CompileError& error) {
      if (!include_definitions(error.what())) refuse(error.what());
      builder_.reset();
    } catch (const Error& error) {
      throw Unreadable({}, error.what());
    }
  }
}

bool CppProbe::include_definitions(const std::string& linker_output) {
  std::set<std::pair<std::string_view, std::string_view>> missing;
  for (const std::string_view mark :
       {"undefined reference to `", "undefined reference to '", "undefined symbol: "}) {
    for (std::size_t at = 0; (at = linker_output.find(mark, at)) != std::string::npos;) {
      at += mark.size();
      missing.insert(
          owner_and_name(std::string_view(linker_output).substr(at, linker_output.find('\n', at) - at)));
    }
  }
  const std::size_t before = files_.size();
  for (const SourceFiles& files : {checkout_.runtime(), checkout_.under(renderer_folder)}) {
    for (const SourceFile* file : files) {
      const auto is_here = [&](const auto& symbol) { return defines(*file, symbol.first, symbol.second); };
      if (is_source_file(*file) && std::ranges::count(files_, file->path()) == 0 &&
          std::ranges::any_of(missing, is_here)) {
        files_.push_back(file->path());
      }
    }
  }
  return files_.size() > before;
}

void CppProbe::refuse(const std::string& output) const {
  std::string lines;
  for (const std::string& name : names_) {
    const bool is_gone = output.find("no member named '" + name + "'") != std::string::npos ||
                         output.find("'" + name + "' is not a member") != std::string::npos;
    if (is_gone) lines += rename_line(name);
  }
  throw_compile_error(
      output, checkout_, "our probe does not compile with this checkout's C++",
      lines.empty()
          ? ""
          : "If a name has changed, add its line to the extension file, easecheck.curves:\n" + lines);
}

void throw_compile_error(const std::string& output, const Checkout& checkout, const std::string& what,
                         const std::string& advice) {
  constexpr std::size_t shown_lines = 5;
  constexpr std::size_t shown_width = 300;
  Place place;
  std::string listing;
  std::size_t count = 0;
  for (const std::string& line : lines_of(output)) {
    if (line.find("error: ") == std::string::npos && line.find(": error ") == std::string::npos &&
        line.find("undefined ") == std::string::npos) {
      continue;
    }
    // C++ compilers write FILE:LINE:COLUMN, and that of C# writes FILE(LINE,COLUMN).
    const std::size_t start = std::min(line.find("Dev/"), line.size());
    const std::size_t end = std::min(line.find_first_of(":(", start), line.size());
    const std::string file = std::filesystem::path(line.substr(start, end - start)).lexically_normal();
    const bool is_here = end < line.size() && checkout.find(file) != nullptr;
    if (is_here && place.file.empty()) place = {file, std::strtoul(&line[end + 1], nullptr, 10)};
    listing += (is_here ? file + line.substr(end) : line).substr(0, shown_width) + "\n";
    if (++count == shown_lines) break;
  }
  throw Unreadable(place, what,
                   (count == 0 ? output.substr(0, shown_lines * shown_width) : listing) + advice);
}

}  // namespace easecheck::gate
