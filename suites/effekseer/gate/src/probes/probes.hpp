// The small programs that the gate compiles from a checkout's own code, to ask it what it does.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checkout/checkout.hpp"
#include "platform/process.hpp"
#include "reference/model.hpp"
#include "source/declarations.hpp"

namespace easecheck::gate {

/// One getEaseValue, in one instance of its class template.
struct Dispatcher {
  Definition function;
  std::string request;  ///< With "/FUNCTION" after it, it asks that formula of the same class.
};

/// What the model knows of a legacy struct.
struct LegacyKind {
  std::string_view name;  ///< As the op effekseer.legacy has it. That of the struct has "easing_" before it.
  int offset = 0;         ///< Of the coefficients in its block of a file.
};

struct LegacyStruct {
  Definition type;
  LegacyKind kind;
  std::string request;  ///< With "/filling" after it, it asks how the struct takes a file's coefficients.
};

struct RuntimeProbe {
  Command command;
  Enumeration types;
  std::size_t type_size = 0;          ///< In bytes.
  std::optional<int> binary_version;  ///< The newest that the runtime loads.
  std::vector<Dispatcher> dispatchers;
  std::vector<LegacyStruct> structs;
  std::vector<Unreadable> missing_structs;
};

/// The runtime's enum, its dispatch and its legacy structs.
/// Throws `Unreadable` if Easing3Type is missing or the probe does not compile.
RuntimeProbe build_runtime_probe(const Checkout& checkout, Seconds timeout);

/// The function that holds a type's formula by upstream's habit. It only helps to say where a fault is.
std::string formula_name(const std::string& type);

/// The renderer's ToParamData. It answers "copy" as adapters/probe/host/uniforms.hpp says, and "layout" with
/// the offset and size of each member of ParameterData that the model knows.
struct UniformProbe {
  Command command;
  Definition function;
};

/// Throws `Unreadable` if the function is missing or the probe does not compile.
UniformProbe build_uniform_probe(const Checkout& checkout);

/// Some of the editor's C#.
/// Code with the tokens of a measured release is never run. Without .NET, nor is code with those of the base.
struct EditorProbe {
  std::optional<Command> command;
  std::string twin;  ///< Whose tokens it has, if it is not run: "a measured release" or "the base".
};

struct EditorEnums {
  std::map<std::string, Enumeration, std::less<>> by_name;  ///< By upstream's name.
  std::string twin;
};

struct SpeedFunction : EditorProbe {
  Definition function;
  std::string request;
};

// `base` may be null. These throw `Unreadable` if the code must be run and cannot be.

/// The enums of a twin have the values that its model gives.
EditorEnums read_editor_enums(const Checkout& checkout, const Checkout* base, const Model& base_model,
                              Seconds timeout);
SpeedFunction build_speed_probe(const Checkout& checkout, const Checkout* base);

}  // namespace easecheck::gate
