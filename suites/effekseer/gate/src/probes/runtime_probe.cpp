#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cpp_probe.hpp"
#include "probes.hpp"

namespace easecheck::gate {
namespace {

// Before the coefficients stand two ranges, each of two points, or of two colours and two bytes.
constexpr LegacyKind legacy_kinds[] = {
    {"float_without_random", 0}, {"float", 16}, {"vector2d", 32}, {"vector3d", 48}, {"color", 20}};

/// No file format is known for a further struct, so its coefficients need only follow one another.
constexpr LegacyKind further_kind{"float_without_random", -1};

/// The class of a function, which may be defined outside it, as `Owner<T>::function`.
std::optional<Definition> owner_of(const Definition& function, const Checkout& checkout) {
  const SourceFile& file = *function.body.file;
  const Token* before = function.token;
  if (before - file.tokens().data() < 2 || !(--before)->is("::")) return type_around(file, *function.token);
  if ((--before)->is(">")) {
    while (before > file.tokens().data() && !(before--)->is("<")) continue;
  }
  const std::vector<Definition> types = find_types(checkout.runtime(), before->spelling);
  return types.empty() ? std::nullopt : std::optional(types.front());
}

/// The `T` of `template <typename T> struct Owner`, or null.
const Token* template_parameter(const Definition& type) {
  const bool is_template = type.token - type.body.file->tokens().data() > 3 && type.token[-2].is(">");
  return is_template ? &type.token[-3] : nullptr;
}

/// The arguments with which other classes derive from a class template, or else `float`.
std::set<std::string> template_arguments(const Definition& owner, const Checkout& checkout) {
  std::set<std::string> arguments;
  for (const SourceFile* file : checkout.runtime()) {
    if (file->tokens_if_it_has(owner.name).empty()) continue;
    for (const Definition& type : types_in(*file)) {
      const Token* base = find_token(type.head.subspan(1), owner.name);
      if (base != nullptr && base[1].is("<") && type.head.back().is(">") && !template_parameter(type))
        arguments.insert(spelt({base + 2, &type.head.back()}));
    }
  }
  return arguments.empty() ? std::set<std::string>{"float"} : arguments;
}

/// A body for each pure virtual function, so that the class can be constructed as the runtime constructs it.
std::string overriders(const Definition& owner) {
  std::string code;
  const Tokens body = owner.body.tokens;
  for (std::size_t i = 0; i < body.size(); ++i) {
    const Tokens declaration =
        body[i].is("virtual") ? body.subspan(i, statement_end(body.subspan(i))) : Tokens();
    if (declaration.size() > 2 && starts_with(declaration.last(2), {"=", "0"}) &&
        !find_token(declaration, "{"))
      code += spelt(declaration.first(declaration.size() - 2)) + " { abort(); }\n";
  }
  return code;
}

/// Declares a class that can be constructed for each instance of the function's own, and gives their names.
std::vector<std::string> declare_owners(const std::optional<Definition>& owner, const Checkout& checkout,
                                        std::size_t number, CppProbe& probe) {
  if (!owner) return {"int"};
  const std::string base = probe.include(*owner->body.file, *owner->token);
  const Token* parameter = template_parameter(*owner);
  const std::string namespaces = scope_of(*owner->body.file, *owner->token).namespaces;
  std::vector<std::string> names;
  for (const std::string& argument :
       parameter ? template_arguments(*owner, checkout) : std::set<std::string>{""}) {
    const std::string name = fmt::format("EasecheckOwner{}", number + names.size());
    probe.declare(fmt::format("namespace {} {{ struct {} : {}{} {{ {}\n{} }}; }}\n", namespaces, name, base,
                              parameter ? "<" + argument + ">" : "",
                              parameter ? fmt::format("using {} = {};", parameter->spelling, argument) : "",
                              overriders(*owner)));
    names.push_back(fmt::format("{}::{}", namespaces, name));
  }
  return names;
}

std::string curve_statement(const std::string& owner, const std::string& call, bool is_optional) {
  return fmt::format(
      "easecheck_probe::curve<{}>(exchange, [](auto& owner, long long type, float t) {} {{ return {}; }});",
      owner, is_optional ? "-> decltype(" + call + ")" : "", call);
}

std::vector<Dispatcher> add_dispatchers(const Definition& types, const std::string& enum_name,
                                        const Checkout& checkout, CppProbe& probe) {
  std::vector<Dispatcher> dispatchers;
  for (const Definition& function : checkout.functions(checkout.runtime(), "getEaseValue")) {
    // An overload that takes more or less than a type and a time serves the one that takes those.
    if (split(function.head, ",").size() != 2) continue;
    const std::optional<Definition> type = owner_of(function, checkout);
    const std::vector<std::string> owners = declare_owners(type, checkout, dispatchers.size(), probe);
    const std::string whole_name = probe.include(*function.body.file, *function.token);
    const std::string call =
        fmt::format("{}(static_cast<{}>(type), t)", type ? "owner." + function.name : whole_name, enum_name);
    for (const std::string& owner : owners) {
      const std::string request = fmt::format("curve{}", dispatchers.size());
      probe.answer(request, curve_statement(owner, call, false));
      dispatchers.push_back({function, request});
      // The formulas only help to place a fault, so those of one instance are enough.
      if (owner != owners.front()) continue;
      for (const Enumerator& member : list_members(types).members) {
        const std::string formula = checkout.renamed(formula_name(member.name));
        if (type && find_token(type->body.tokens, formula) != nullptr)
          probe.answer(fmt::format("{}/{}", request, formula),
                       curve_statement(owner, "owner." + formula + "(t)", true));
      }
    }
  }
  return dispatchers;
}

/// Its definition, or a `using` or `typedef` that gives the name to another type.
Definition legacy_type(const std::string& name, const Checkout& checkout) {
  const std::string own = checkout.renamed(name);
  for (const SourceFile* file : checkout.runtime()) {
    const Tokens tokens = file->tokens_if_it_has(own);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      if (!tokens[i].is("using") && !tokens[i].is("typedef")) continue;
      const Tokens alias = tokens.subspan(i, statement_end(tokens.subspan(i)));
      const Token* token = starts_with(alias, {"using", own, "="}) ? &alias[1] : nullptr;
      if (tokens[i].is("typedef") && alias.back().is(own)) token = &alias.back();
      if (token != nullptr) return {own, file->at(token->line), {}, {file, {}}, token};
    }
  }
  return checkout.runtime_type(name);
}

/// Whether a struct has coefficients of its own.
bool is_legacy(const Definition& type, const Checkout& checkout) {
  const Token* member = find_token(type.body.tokens, checkout.renamed("easingA"));
  return member != nullptr && member[-1].is("float") && template_parameter(type) == nullptr &&
         find_token(type.body.tokens, "struct") == nullptr;
}

void add_structs(const Checkout& checkout, CppProbe& probe, RuntimeProbe& runtime) {
  const auto add = [&](const Definition& type, const LegacyKind& kind) {
    const std::string request = fmt::format("legacy{}", runtime.structs.size());
    const std::string name = probe.include(*type.body.file, *type.token);
    probe.answer(request, fmt::format("easecheck_probe::legacy<{}>(exchange);", name));
    probe.answer(request + "/filling", fmt::format("easecheck_probe::filling<{}>(exchange);", name));
    runtime.structs.push_back({type, kind, request});
  };
  for (const LegacyKind& kind : legacy_kinds) {
    try {
      add(legacy_type(fmt::format("easing_{}", kind.name), checkout), kind);
    } catch (const Unreadable& missing) {
      runtime.missing_structs.push_back(missing);
    }
  }
  // No adapter knows a further struct of this kind, so its source is all that can be checked.
  for (const SourceFile* file : checkout.runtime()) {
    if (file->tokens_if_it_has(checkout.renamed("easingA")).empty()) continue;
    for (const Definition& type : types_in(*file)) {
      // One of the five may derive from it, and then it is run as that one.
      const auto is_known = [&](const LegacyStruct& known) {
        return find_token(known.type.head, type.name) != nullptr;
      };
      if (is_legacy(type, checkout) && std::ranges::none_of(runtime.structs, is_known))
        add(type, further_kind);
    }
  }
}

void add_version(const Checkout& checkout, CppProbe& probe) {
  const std::string name = checkout.renamed("SupportBinaryVersion");
  for (const SourceFile* file : checkout.runtime()) {
    const Token* token = find_token(file->tokens_if_it_has(name), name);
    if (token == nullptr || token == &file->tokens().back() || !(token[1].is("=") || token[1].is("{")))
      continue;
    return probe.answer("version", fmt::format("exchange.write({});", probe.include(*file, *token)));
  }
}

/// The members that the compiler sees, which macros may have written or left out.
Enumeration compiled_members(const Definition& types, const std::string& preprocessed) {
  const std::size_t start = preprocessed.rfind("enum", preprocessed.find(types.name));
  const SourceFile text(types.place.file, preprocessed.substr(std::min(start, preprocessed.size())));
  Enumeration compiled = list_members(the_only(find_types({&text}, types.name), types.name, types.place));
  compiled.place = types.place;
  const Enumeration written = list_members(types);
  for (Enumerator& member : compiled.members) {
    const Enumerator* entry = written.find(member.name);
    member.place = entry != nullptr ? entry->place : types.place;
  }
  return compiled;
}

}  // namespace

std::string formula_name(const std::string& type) {
  if (type == "StartEndSpeed") return "getEasingStartEndValue";
  return type == "Linear" ? "getEasingLinearValue" : "get" + type;
}

RuntimeProbe build_runtime_probe(const Checkout& checkout, Seconds timeout) {
  CppProbe probe(checkout);
  for (const char* member : {"params", "easingA", "easingB", "easingC"}) probe.use_member(member);
  for (const char* function : {"getValue", "setValueToArg", "load"}) probe.use_scoped(function, "&");

  RuntimeProbe runtime;
  const Definition types = checkout.runtime_type("Easing3Type");
  const std::string enum_name = probe.include(*types.body.file, *types.token);
  runtime.dispatchers = add_dispatchers(types, enum_name, checkout, probe);
  add_structs(checkout, probe, runtime);
  add_version(checkout, probe);
  runtime.types = compiled_members(types, probe.builder().preprocessed());
  std::string values = fmt::format("exchange.write(sizeof({}));", enum_name);
  for (const Enumerator& member : runtime.types.members)
    values += fmt::format("\nexchange.write(static_cast<long long>({}::{}));", enum_name, member.name);
  probe.answer("types", values);
  runtime.command = probe.build("runtime.hpp");

  Probe running(runtime.command, timeout);
  const ProbeAnswer answer = running.ask("types");
  if (answer.is_broken)
    throw Unreadable(types.place, "our probe " + answer.text + " as it started", answer.errors);
  runtime.type_size = static_cast<std::size_t>(answer.numbers.at(0));
  for (std::size_t i = 1; i < answer.numbers.size(); ++i)
    runtime.types.members.at(i - 1).value = static_cast<std::int64_t>(answer.numbers[i]);
  for (const double version : running.ask("version").numbers)
    runtime.binary_version = static_cast<int>(version);
  return runtime;
}

}  // namespace easecheck::gate
