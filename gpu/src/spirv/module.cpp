#include "gpu/module.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <spirv-tools/libspirv.hpp>
#include <utility>

#include "platform/error.hpp"

namespace easecheck::gpu {
namespace {

spv_result_t collect(void* list, const spv_parsed_instruction_t* parsed) {
  Instruction instruction{static_cast<spv::Op>(parsed->opcode), parsed->type_id, parsed->result_id};
  for (const spv_parsed_operand_t& operand : std::span(parsed->operands, parsed->num_operands)) {
    const std::span words(parsed->words + operand.offset, operand.num_words);
    if (operand.type == SPV_OPERAND_TYPE_ID || operand.type == SPV_OPERAND_TYPE_TYPE_ID ||
        operand.type == SPV_OPERAND_TYPE_SCOPE_ID || operand.type == SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID) {
      instruction.uses.push_back(words[0]);
    }
    if (operand.type != SPV_OPERAND_TYPE_TYPE_ID && operand.type != SPV_OPERAND_TYPE_RESULT_ID) {
      instruction.operands.insert(instruction.operands.end(), words.begin(), words.end());
    }
  }
  static_cast<std::vector<Instruction>*>(list)->push_back(std::move(instruction));
  return SPV_SUCCESS;
}

void append_words(Words& words, const Instruction& instruction) {
  const std::size_t start = words.size();
  words.push_back(instruction.op);
  if (instruction.type != 0) words.push_back(instruction.type);
  if (instruction.result != 0) words.push_back(instruction.result);
  words.insert(words.end(), instruction.operands.begin(), instruction.operands.end());
  words[start] |= static_cast<std::uint32_t>(words.size() - start) << spv::WordCountShift;
}

bool is_name(const Instruction& instruction) {
  return instruction.op == spv::OpName || instruction.op == spv::OpMemberName;
}

}  // namespace

Module::Module(std::span<const std::uint32_t> words, Location origin, bool has_positions)
    : origin_(std::move(origin)) {
  const spvtools::Context context(SPV_ENV_UNIVERSAL_1_6);
  std::vector<Instruction> parsed;
  if (spvBinaryParse(context.CContext(), &parsed, words.data(), words.size(), nullptr, collect, nullptr))
    throw Error(origin_.text() + ": not valid SPIR-V");
  std::vector<Instruction> body;
  std::set<Id> debugging_sets;
  Words position{0, 0};
  for (Instruction& instruction : parsed) {
    instruction.file = position[0];
    instruction.line = position[1];
    // What serves only debuggers and reflection is left out, since some of it needs a device extension.
    switch (instruction.op) {
      case spv::OpNoLine:
      case spv::OpSource:
      case spv::OpSourceContinued:
      case spv::OpSourceExtension:
      case spv::OpModuleProcessed:
      case spv::OpDecorateId:
      case spv::OpDecorateString:
      case spv::OpMemberDecorateString: continue;
      case spv::OpString: files_[instruction.result] = literal_text(instruction.operands); continue;
      case spv::OpLine:
        if (has_positions) position = instruction.operands;
        continue;
      case spv::OpExtension:
        if (!literal_text(instruction.operands).starts_with("SPV_GOOGLE_")) header.push_back(instruction);
        continue;
      case spv::OpExtInstImport:
        if (literal_text(instruction.operands).starts_with("NonSemantic.")) {
          debugging_sets.insert(instruction.result);
          continue;
        }
        definitions_[instruction.result] = instruction;
        [[fallthrough]];
      case spv::OpCapability:
      case spv::OpMemoryModel:
      case spv::OpEntryPoint:
      case spv::OpExecutionMode:
      case spv::OpExecutionModeId: header.push_back(instruction); continue;
      case spv::OpName:
      case spv::OpMemberName:
      case spv::OpDecorate:
      case spv::OpMemberDecorate: annotations[instruction.operands[0]].push_back(instruction); continue;
      default: break;
    }
    if (instruction.op == spv::OpExtInst && debugging_sets.contains(instruction.operands[0])) continue;
    if (instruction.op != spv::OpFunction && body.empty()) {
      add_global(instruction);
      continue;
    }
    body.push_back(instruction);
    if (instruction.op == spv::OpFunctionEnd) add_function(std::exchange(body, {}));
  }
  version = words[1];
  bound_ = words[3];
}

Words Module::words() const {
  Words words{spv::MagicNumber, version, 0, bound_, 0};
  for (const Instruction& instruction : header) append_words(words, instruction);
  for (const bool names : {true, false}) {
    for (const auto& [target, list] : annotations) {
      for (const Instruction& annotation : list) {
        if (is_name(annotation) == names) append_words(words, annotation);
      }
    }
  }
  for (const Instruction& instruction : globals_) append_words(words, instruction);
  for (const auto& [id, body] : functions) {
    for (const Instruction& instruction : body) append_words(words, instruction);
  }
  return words;
}

Module Module::emptied() const {
  Module empty;
  empty.version = version;
  empty.bound_ = bound_;
  empty.origin_ = origin_;
  empty.files_ = files_;
  return empty;
}

const Instruction& Module::operator[](Id id) const {
  const auto found = definitions_.find(id);
  if (found == definitions_.end()) throw Error(fmt::format("{}: %{} is not defined", origin_.text(), id));
  return found->second;
}

Location Module::locate(const Instruction& instruction) const {
  const auto file = files_.find(instruction.file);
  return file == files_.end() ? origin_ : Location{file->second, instruction.line};
}

std::string Module::name(Id id, std::optional<std::uint32_t> member) const {
  if (!annotations.contains(id)) return {};
  for (const Instruction& annotation : annotations.at(id)) {
    if (annotation.op != (member ? spv::OpMemberName : spv::OpName)) continue;
    if (member && annotation.operands[1] != *member) continue;
    std::string text = literal_text(std::span(annotation.operands).subspan(member ? 2 : 1));
    // glslang puts a function's namespace before its name, and its parameter types after.
    text.resize(std::min(text.find('('), text.size()));
    return text.substr(text.rfind(':') + 1);
  }
  return {};
}

std::optional<std::uint32_t> Module::decoration(Id id, spv::Decoration wanted,
                                                std::optional<std::uint32_t> member) const {
  if (!annotations.contains(id)) return {};
  for (const Instruction& annotation : annotations.at(id)) {
    if (annotation.op != (member ? spv::OpMemberDecorate : spv::OpDecorate)) continue;
    if (member && annotation.operands[1] != *member) continue;
    const auto rest = std::span(annotation.operands).subspan(member ? 2 : 1);
    if (rest[0] == wanted) return rest.size() > 1 ? rest[1] : 0;
  }
  return {};
}

Id Module::root(Id pointer) const {
  for (;;) {
    const Instruction& step = (*this)[pointer];
    if (step.op != spv::OpAccessChain && step.op != spv::OpInBoundsAccessChain) return pointer;
    pointer = step.operands[0];
  }
}

const Instruction* Module::entry_point() const {
  const auto found = std::ranges::find(header, spv::OpEntryPoint, &Instruction::op);
  return found == header.end() ? nullptr : &*found;
}

void Module::add_global(const Instruction& instruction) {
  globals_.push_back(instruction);
  definitions_[instruction.result] = instruction;
}

void Module::add_function(std::vector<Instruction> body) {
  for (const Instruction& instruction : body) definitions_[instruction.result] = instruction;
  const Id id = body.front().result;
  functions[id] = std::move(body);
}

void Module::decorate(Id id, Words decoration) {
  decoration.insert(decoration.begin(), id);
  annotations[id].push_back({spv::OpDecorate, 0, 0, std::move(decoration)});
}

Id Module::declare(spv::Op op, Words operands, Id type) {
  for (const Instruction& global : globals_) {
    if (global.op == op && global.type == type && global.operands == operands) return global.result;
  }
  add_global({op, type, fresh_id(), std::move(operands)});
  return globals_.back().result;
}

Words literal_words(std::string_view text) {
  Words words(text.size() / 4 + 1);
  std::memcpy(words.data(), text.data(), text.size());
  return words;
}

std::string literal_text(std::span<const std::uint32_t> words) {
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
  return std::string(bytes.substr(0, bytes.find('\0')));
}

}  // namespace easecheck::gpu
