#include "compile/compiler.hpp"

#include <fmt/core.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <deque>
#include <sstream>

#include "platform/error.hpp"
#include "source/text_file.hpp"
#include "source/tokens.hpp"

namespace easecheck::gpu {
namespace {

namespace fs = std::filesystem;

class Includer final : public glslang::TShader::Includer {
 public:
  explicit Includer(std::span<const fs::path> folders) : folders_(folders) {}

  IncludeResult* includeLocal(const char* name, const char* includer, std::size_t depth) override {
    return open(fs::path(includer).parent_path(), name, depth);
  }

  IncludeResult* includeSystem(const char* name, const char*, std::size_t depth) override {
    for (const fs::path& folder : folders_) {
      if (IncludeResult* found = open(folder, name, depth)) return found;
    }
    return nullptr;
  }

  void releaseInclude(IncludeResult*) override {}

 private:
  IncludeResult* open(const fs::path& folder, std::string name, std::size_t depth) {
    constexpr std::size_t depth_limit = 32;
    constexpr std::size_t count_limit = 1024;
    std::ranges::replace(name, '\\', '/');
    const fs::path path = (folder / name).lexically_normal();
    if (!is_regular_file(path)) return nullptr;
    if (depth > depth_limit || texts_.size() >= count_limit) {
      throw Error(fmt::format("{}: includes nest deeper than {} or number over {}", path.string(),
                              depth_limit, count_limit));
    }
    const std::string& text = texts_.emplace_back(read_shader_file(path));
    return &results_.emplace_back(path.string(), text.data(), text.size(), nullptr);
  }

  std::span<const fs::path> folders_;
  std::deque<std::string> texts_;
  std::deque<IncludeResult> results_;
};

/// A file need not say which API and stage it is for, so each reading is tried in turn.
struct Dialect {
  bool vulkan;
  int default_version;
  EProfile default_profile;
};

constexpr Dialect dialects[] = {
    {true, 450, ECoreProfile}, {false, 100, EEsProfile}, {false, 120, ENoProfile}};
constexpr EShLanguage stages[] = {EShLangCompute, EShLangFragment, EShLangVertex};

struct Attempt {
  Words words;
  std::string log;
};

Attempt attempt(const Source& source, const std::string& text, const Dialect& dialect, EShLanguage stage,
                std::span<const fs::path> include_folders) {
  const bool hlsl = source.language == Language::hlsl;
  const std::string file = source.path.string();
  const char* const strings[] = {text.data()};
  const int lengths[] = {static_cast<int>(text.size())};
  const char* const names[] = {file.c_str()};
  glslang::TShader shader(stage);
  shader.setStringsWithLengthsAndNames(strings, lengths, names, 1);
  shader.setAutoMapLocations(true);
  shader.setAutoMapBindings(true);
  int messages = EShMsgKeepUncalled | EShMsgSuppressWarnings | EShMsgDebugInfo;
  if (dialect.vulkan) {
    shader.setEnvInput(hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, stage,
                       glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
    messages |= EShMsgSpvRules | EShMsgVulkanRules;
  }
  if (hlsl) {
    shader.setEntryPoint("main");
    messages |= EShMsgReadHlsl | EShMsgHlslOffsets | EShMsgHlslEnable16BitTypes;
  } else {
    shader.setPreamble("#extension GL_GOOGLE_include_directive : enable\n");
    shader.setEnvInputVulkanRulesRelaxed();
  }
  Includer includer(include_folders);
  if (!shader.parse(GetDefaultResources(), dialect.default_version, dialect.default_profile, false, false,
                    static_cast<EShMessages>(messages), includer)) {
    return {{}, shader.getInfoLog()};
  }
  glslang::TProgram program;
  program.addShader(&shader);
  if (!program.link(static_cast<EShMessages>(messages))) return {{}, program.getInfoLog()};

  // The optimiser would fuse operations, and the user's compiler may not.
  glslang::SpvOptions options;
  options.generateDebugInfo = true;
  options.disableOptimizer = true;
  Attempt done;
  glslang::GlslangToSpv(*program.getIntermediate(stage), done.words, &options);
  done.words.at(1) = glslang::EShTargetSpv_1_3;  // OpenGL's dialects leave the version unset.
  return done;
}

/// How far an attempt came: the line of its first error in the file itself. Linking comes after all lines.
std::size_t progress(const std::string& log, const std::string& file) {
  if (log.starts_with("ERROR: Linking")) return std::string::npos;
  const std::string prefix = "ERROR: " + file + ":";
  return log.starts_with(prefix) ? integer_value(std::string_view(log).substr(prefix.size())) : 0;
}

std::string error_lines(const std::string& log) {
  std::istringstream lines(log);
  std::string kept;
  for (std::string line; std::getline(lines, line) && kept.size() < 1000;) {
    if (line.starts_with("ERROR: ")) line.erase(0, 7);
    const bool summary = line.find("compilation terminated") != std::string::npos ||
                         line.find("No code generated") != std::string::npos;
    if (!summary && !line.empty()) kept += "\n" + line.substr(0, 400);
  }
  return kept;
}

}  // namespace

Module compile(const Source& source, std::span<const fs::path> include_folders) {
  [[maybe_unused]] static const bool started = glslang::InitializeProcess();
  const bool hlsl = source.language == Language::hlsl;
  const std::string file = source.path.string();
  std::string best_log;
  for (const Dialect& dialect : std::span(dialects).first(hlsl ? 1 : std::size(dialects))) {
    for (const EShLanguage stage : std::span(stages).subspan(dialect.vulkan ? 0 : 1)) {
      Attempt result = attempt(source, source.content, dialect, stage, include_folders);
      if (result.log.find("Missing entry point") != std::string::npos) {
        result = attempt(source, source.content + "\nvoid main() {}\n", dialect, stage, include_folders);
      }
      if (!result.words.empty()) return {result.words, source.locate(0), source.array_line == 0};
      if (best_log.empty() || progress(result.log, file) > progress(best_log, file)) best_log = result.log;
    }
  }
  throw Error(fmt::format("{} does not compile as {}:{}", file, language_name(source.language),
                          error_lines(best_log)));
}

}  // namespace easecheck::gpu
