#include "compile/compiler.hpp"

#include <fmt/core.h>
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <algorithm>
#include <deque>

#include "compile/hlsl.hpp"
#include "platform/error.hpp"
#include "platform/strings.hpp"
#include "platform/tokens.hpp"
#include "source/includes.hpp"

namespace easecheck::gpu {
namespace {

namespace fs = std::filesystem;

/// Unity finds its own headers inside the editor. Of those, curves use only the multiples of pi.
std::string_view unity_stand_in(std::string_view name) {
  if (name == "UnityCG.cginc") {
    return "#define UNITY_PI 3.14159265359\n#define UNITY_TWO_PI 6.28318530718\n#define UNITY_HALF_PI "
           "1.57079632679\n";
  }
  if (!name.starts_with("Packages/com.unity.render-pipelines.")) return {};
  return "#ifndef PI\n#define PI 3.14159265359\n#define TWO_PI 6.28318530718\n#define HALF_PI "
         "1.57079632679\n#endif\n";
}

/// glslang 12 packs a string into words as signed bytes, so one above 127 spoils those after it.
void mend_file_name(Words& module, const std::string& name) {
  const Words right = literal_words(name);
  Words spoilt(right.size());
  for (std::size_t i = 0; i < name.size(); ++i)
    spoilt[i / 4] |= static_cast<std::uint32_t>(int{static_cast<signed char>(name[i])}) << (i % 4 * 8);
  for (auto at = module.begin();
       (at = std::search(at, module.end(), spoilt.begin(), spoilt.end())) != module.end();) {
    at = std::copy(right.begin(), right.end(), at);
  }
}

class Includer final : public glslang::TShader::Includer {
 public:
  Includer(std::span<const fs::path> folders, bool hlsl) : folders_(folders), hlsl_(hlsl) {}

  IncludeResult* includeLocal(const char* name, const char* includer, std::size_t depth) override {
    return open(fs::path(includer).parent_path(), name, depth);
  }

  IncludeResult* includeSystem(const char* name, const char*, std::size_t depth) override {
    for (const fs::path& folder : folders_) {
      if (IncludeResult* found = open(folder, name, depth)) return found;
    }
    const std::string_view stand_in = unity_stand_in(name);
    return stand_in.empty() ? nullptr
                            : &results.emplace_back(name, stand_in.data(), stand_in.size(), nullptr);
  }

  void releaseInclude(IncludeResult*) override {}

  std::deque<IncludeResult> results;

 private:
  IncludeResult* open(const fs::path& folder, const char* name, std::size_t depth) {
    const fs::path path = IncludeReader::resolve(folder, name);
    if (std::error_code unusable; !is_regular_file(path, unusable)) return nullptr;
    std::string& text = texts_.emplace_back(reader_.read(path, depth));
    if (hlsl_) text = mend_hlsl(text);
    return &results.emplace_back(path.string(), text.data(), text.size(), nullptr);
  }

  std::span<const fs::path> folders_;
  bool hlsl_;
  IncludeReader reader_;
  std::deque<std::string> texts_;
};

/// A file need not say which API and stage it is for, so each reading is tried in turn.
struct Variant {
  Language language;
  bool vulkan;
  int default_version;
  EProfile default_profile;
  bool true_halves;
};

// With true 16-bit types, glslang cannot pass a float to a parameter of type half.
constexpr Variant variants[] = {{Language::glsl, true, 450, ECoreProfile},
                                {Language::glsl, false, 100, EEsProfile},
                                {Language::glsl, false, 120, ENoProfile},
                                {Language::hlsl, true, 450, ECoreProfile, true},
                                {Language::hlsl, true, 450, ECoreProfile, false}};
constexpr EShLanguage stages[] = {EShLangCompute, EShLangFragment, EShLangVertex};

/// Without them half would be a plain float. This way the module still says that it is relaxed; as a vector
/// of one, even in a cast.
constexpr const char* relaxed_halves = R"(
#define min16float min16float1
#define half min16float
#define half2 min16float2
#define half3 min16float3
#define half4 min16float4
#define float16_t min16float
)";

/// What Shadertoy declares for a file that has mainImage.
constexpr std::string_view shadertoy_inputs = R"(
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
)";

/// What the application that owns a file would tell its compiler.
struct Context {
  std::string entry_point = "main";
  std::string preamble = "#extension GL_GOOGLE_include_directive : enable\n";
  bool before_compute = false;  ///< Asked for that stage in so old a GLSL, glslang prints all its built-ins.
};

Context context_of(const Source& source) {
  const std::vector<Token> tokens = tokenize(source.content);
  const auto has = [&](std::string_view word) { return find_token(tokens, word) != nullptr; };
  Context context;
  if (has("mainImage") && !has("uniform")) context.preamble += shadertoy_inputs;
  for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].is("#") && tokens[i + 1].is("version"))
      context.before_compute = integer_value(tokens[i + 2].written) < 150;
  }
  // An HLSL kernel may have any name.
  auto kernel = std::ranges::find(tokens, "numthreads", &Token::written);
  kernel = std::ranges::find(kernel, tokens.end(), "void", &Token::written);
  if (tokens.end() - kernel > 1 && !has("main")) context.entry_point = kernel[1].written;
  return context;
}

struct Attempt {
  Words words;
  std::string log;
  std::vector<Doubt> doubts;
};

Attempt attempt(const Source& source, const std::string& text, const Context& context, const Variant& variant,
                EShLanguage stage, std::span<const fs::path> include_folders) {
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
  if (variant.vulkan) {
    shader.setEnvInput(hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, stage,
                       glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
    messages |= EShMsgSpvRules | EShMsgVulkanRules;
  }
  if (hlsl) {
    shader.setEntryPoint(context.entry_point.c_str());
    messages |= EShMsgReadHlsl | EShMsgHlslOffsets;
    if (variant.true_halves) messages |= EShMsgHlslEnable16BitTypes;
  } else {
    shader.setEnvInputVulkanRulesRelaxed();
  }
  const std::string preamble =
      hlsl ? std::string(hlsl_preamble) + (variant.true_halves ? "" : relaxed_halves) : context.preamble;
  shader.setPreamble(preamble.c_str());
  Includer includer(include_folders, hlsl);
  if (!shader.parse(GetDefaultResources(), variant.default_version, variant.default_profile, false, false,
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
  if (hlsl) {
    truncate_remainders(done.words);
    done.doubts = find_doubts(*program.getIntermediate(stage));
  }
  mend_file_name(done.words, file);
  for (const auto& included : includer.results) mend_file_name(done.words, included.headerName);
  return done;
}

/// How far an attempt came: the line of its first error in the file itself. Linking comes after all lines.
std::size_t progress(const std::string& log, const std::string& file) {
  if (log.starts_with("ERROR: Linking")) return std::string::npos;
  const std::string prefix = "ERROR: " + file + ":";
  return log.starts_with(prefix) ? integer_value(std::string_view(log).substr(prefix.size())) : 0;
}

std::string error_lines(const std::string& log) {
  std::string kept;
  for (std::string& line : lines_of(log)) {
    if (line.starts_with("ERROR: ")) line.erase(0, 7);
    const bool summary = line.find("compilation terminated") != std::string::npos ||
                         line.find("No code generated") != std::string::npos ||
                         line.ends_with("HLSL parsing failed.");
    if (!summary && !line.empty() && kept.size() < 1000) kept += "\n" + line.substr(0, 400);
  }
  return kept;
}

}  // namespace

Compiled compile(const Source& source, std::span<const fs::path> include_folders) {
  [[maybe_unused]] static const bool started = glslang::InitializeProcess();
  const std::string file = source.path.string();
  const Context context = context_of(source);
  const std::string text = source.language == Language::hlsl ? mend_hlsl(source.content) : source.content;
  std::string best_log;
  for (const Variant& variant : variants) {
    if (variant.language != source.language) continue;
    for (const EShLanguage stage :
         std::span(stages).subspan(variant.vulkan && !context.before_compute ? 0 : 1)) {
      Attempt result = attempt(source, text, context, variant, stage, include_folders);
      if (result.log.find("Missing entry point") != std::string::npos) {
        result = attempt(source, text + "\nvoid main() {}\n", context, variant, stage, include_folders);
      }
      if (!result.words.empty())
        return {{result.words, source.locate(0), source.array_line == 0}, std::move(result.doubts)};
      if (best_log.empty() || progress(result.log, file) > progress(best_log, file)) best_log = result.log;
    }
  }
  throw Error(fmt::format("{} does not compile as {}:{}", file, language_name(source.language),
                          error_lines(best_log)));
}

}  // namespace easecheck::gpu
