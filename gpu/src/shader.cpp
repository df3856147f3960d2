#include "gpu/shader.hpp"

#include <algorithm>
#include <cstring>

#include "compile/compiler.hpp"
#include "platform/error.hpp"
#include "source/includes.hpp"
#include "spirv/passes.hpp"
#include "translate/translator.hpp"

namespace easecheck::gpu {
namespace {

class CompiledShader final : public Shader {
 public:
  CompiledShader(Compiled compiled, Source source) : code_(std::move(compiled)), source_(std::move(source)) {}

  std::vector<Function> functions() const override { return list_functions(code_.module); }

  std::vector<Block> uniform_blocks() const override {
    std::vector<Block> blocks;
    for (Resource& resource : list_resources(code_.module)) blocks.push_back(std::move(resource.members));
    return blocks;
  }

  std::vector<Record> records() const override { return list_records(code_.module); }

  Slice isolate(std::span<const Function> functions) const override {
    std::vector<Id> ids;
    for (const Function& function : functions) ids.push_back(function.id);
    Slice slice = slice_functions(code_.module, ids);
    require_certain(slice.module);
    return slice;
  }

  std::optional<Module> whole(const Filter& is_wanted) const override {
    const Instruction* entry = code_.module.entry_point();
    if (entry == nullptr || entry->operands[0] != spv::ExecutionModelGLCompute) return {};
    Module module = slice_entry_point(code_.module);
    if (!is_wanted(module)) return {};
    require_certain(module);
    spoil_undefined_values(module);
    return source_.language == Language::hlsl ? legalise_hlsl(module) : module;
  }

  std::vector<Flow> trace(const std::set<std::string>& names) const override {
    if (source_.language == Language::spirv) return {};
    return trace_names(tokenize(source_.content), names, source_);
  }

 private:
  void require_certain(const Module& part) const {
    for (const auto& [id, body] : part.functions) {
      const auto doubt = std::ranges::find(code_.doubts, part.name(id), &Doubt::function);
      if (doubt != code_.doubts.end()) throw Error(doubt->location.text() + ": " + doubt->text);
    }
  }

  Compiled code_;
  Source source_;
};

Module read_binary(const Source& source) {
  Words words(source.content.size() / 4);
  std::memcpy(words.data(), source.content.data(), words.size() * 4);
  if (const std::string error = validation_error(words, Rules::any_client); !error.empty()) {
    throw Error(source.locate(0).text() + ": not valid SPIR-V: " + error);
  }
  return {words, source.locate(0), false};
}

}  // namespace

std::unique_ptr<Shader> load_shader(const Source& source,
                                    const std::vector<std::filesystem::path>& include_folders) {
  if (is_translated(source.language)) return translate(with_includes(source));
  const bool binary = source.language == Language::spirv;
  return std::make_unique<CompiledShader>(
      binary ? Compiled{read_binary(source)} : compile(source, include_folders), source);
}

}  // namespace easecheck::gpu
