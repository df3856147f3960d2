// easecheck-shader FILE SELECTION DEVICE [NAME TYPE]...   speaks the protocol for one shader file; the pairs
//                                                         are the curves of the extension file
// easecheck-shader --devices                              lists the Vulkan devices
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <future>

#include "adapters/server.hpp"
#include "call_sites.hpp"
#include "function_runner.hpp"
#include "particle_runner.hpp"
#include "platform/error.hpp"
#include "platform/terminal.hpp"
#include "vectors/reading.hpp"

namespace easecheck::shader_host {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view dxbc_reason = "DXBC is compiled for Direct3D, and Vulkan cannot run it";

/// Upstream's HLSL includes a header of the common renderer, which lies beside the backend's folder.
std::vector<fs::path> include_folders(const fs::path& file) {
  const fs::path own = weakly_canonical(absolute(file)).parent_path();
  std::vector<fs::path> folders{own};
  for (fs::path above = own; above.has_relative_path(); above = above.parent_path()) {
    folders.push_back(above / "EffekseerRendererCommon/EffekseerRendererCommon/Shader");
  }
  return folders;
}

/// One shader file as an implementation.
class Host {
 public:
  Host(const fs::path& file, std::string_view wanted, const std::string& device_name, const OwnCurves& own)
      : source_(gpu::read_source(file)) {
    const std::string_view language = language_name(source_.language);
    hello_ = {.name = fmt::format("{} shader", language), .arithmetic = Arithmetic::vulkan};
    if (source_.language == gpu::Language::dxbc) {
      hello_.notes.push_back(fmt::format("not checked: {}", dxbc_reason));
      return;
    }
    // Starting the driver takes about as long as compiling does. A translated file may need neither.
    const auto start = [device_name] { return std::make_unique<gpu::Device>(device_name); };
    starting_ =
        std::async(is_translated(source_.language) ? std::launch::deferred : std::launch::async, start);
    shader_ = gpu::load_shader(source_, include_folders(file));

    if (Selection selection = select_functions(*shader_, wanted, own); !selection.functions.empty())
      functions_.emplace(device(), *shader_, std::move(selection)).announce(hello_);
    // What surrounds the cubic counts too, whether that was found or named.
    if (wanted.empty() || (functions_ && functions_->selection().has_cubic())) open_whole();
    // A spawn shader that cannot be run has no easing of its own, but shares the uniform block.
    const bool layout_is_all =
        is_translated(source_.language) && !parameters_.empty() && !reads_coefficients(*shader_);
    if (!functions_ && !particles_ && !layout_is_all) {
      throw Error("found no easing function by its name or signature. " +
                  describe_candidates(shader_->functions()));
    }
    if (!functions_ && !particles_) {
      hello_.notes.emplace_back("it eases nothing, so only its uniform layout is checked");
    } else if (is_translated(source_.language)) {
      hello_.notes.push_back(fmt::format(
          "the formula was translated and checked; the platform's {} compiler was not", language));
    }
  }

  Reply answer(const Request& request) {
    if (request.op == "bulk" && functions_)
      return functions_->evaluate(bulk_.read(Field(request.in, "in"))) ? BulkServer::done() : Reply();
    const bool is_of_a_function = request.op.starts_with("dotween.") || request.op == "effekseer.curve" ||
                                  request.op == "effekseer.gpu_speed";
    if (request.op == "effekseer.gpu_speed" && functions_ && !particles_) {
      if (const std::optional<gpu::Function>& other = functions_->selection().second_cubic) {
        return {Reply::Kind::not_run,
                {},
                fmt::format("{} at {} gets the coefficients too; check each cubic with #FUNCTION",
                            other->name, other->location.text())};
      }
    }
    if (functions_ && is_of_a_function && hello_.ops.contains(request.op))
      return functions_->answer(request.op, Field(request.in, "in"));
    std::optional<Json> out = out_for(request);
    return out ? Reply{Reply::Kind::answered, std::move(*out)} : Reply{Reply::Kind::unsupported};
  }

 private:
  const gpu::Device& device() {
    if (device_) return *device_;
    device_ = starting_.get();
    hello_.notes.push_back("Vulkan device: " + device_->description());
    return *device_;
  }

  void open_whole() {
    for (gpu::Block& block : shader_->uniform_blocks()) {
      if (is_parameter_block(block)) parameters_ = std::move(block);
    }
    if (!parameters_.empty()) hello_.ops.insert("effekseer.gpu_layout");
    std::optional<gpu::Module> whole = shader_->whole(ParticleRunner::fits);
    if (!whole) {
      if (!parameters_.empty() && !is_translated(source_.language)) {
        hello_.notes.emplace_back(
            "not run whole: that needs a compute shader which uses the parameters, the emitter and the "
            "particles");
      }
      return;
    }
    if (!functions_ && gpu::uses_pow(*whole)) hello_.arithmetic = Arithmetic::vulkan_with_pow;
    particles_.emplace(device(), std::move(*whole), particle_layout(shader_->records()));
    hello_.ops.insert(particles_->op());
    if (!functions_ && !particles_->spawns()) {
      hello_.notes.emplace_back("no easing function was found, so it is checked as a whole shader only");
    }
  }

  std::optional<Json> out_for(const Request& request) {
    const Field in(request.in, "in");
    if (request.op == "hello") return to_json(hello_);
    if (request.op == "shader.describe") return describe();
    if (!hello_.ops.contains(request.op)) return {};
    if (request.op == "shader.lint") return lint(in);
    if (request.op == "effekseer.gpu_layout") {
      const auto member = std::ranges::find(parameters_, in["member"].text(), &gpu::Member::name);
      return member == parameters_.end() ? std::optional<Json>() : object_of("offset", member->offset);
    }
    if (particles_ && request.op == particles_->op()) return particles_->run(in);
    return {};
  }

  Json describe() const {
    Json functions = Json::array();
    for (const gpu::Function& function :
         functions_ ? functions_->selection().functions : std::vector<gpu::Function>()) {
      functions.push_back(
          {{"name", function.name}, {"file", function.location.file}, {"line", function.location.line}});
    }
    return {{"language", language_name(source_.language)},
            {"not_runnable", shader_ ? "" : dxbc_reason},
            {"functions", functions},
            {"particle_layout", particles_ ? particles_->layout_text() : ""}};
  }

  std::optional<Json> lint(const Field& in) {
    enum Rule { undefined_pow, reduced_precision, call_site };
    const std::size_t rule = in["rule"].choice({"undefined-pow", "reduced-precision", "call-site"});
    // Where the whole shader runs, that judges its call sites.
    if (!functions_ || (rule == call_site && (particles_ || !reads_coefficients(*shader_)))) return {};
    const std::vector<Finding> findings = rule == undefined_pow       ? functions_->undefined_powers()
                                          : rule == reduced_precision ? functions_->reduced_precision()
                                                                      : wrong_call_sites(*shader_);
    if (findings.empty()) return object_of("finding", "none");
    gpu::Location location = findings[0].location;
    location.file = fs::path(location.file).filename().string();
    return object_of(
        "finding",
        fmt::format("{}: {}{}", location.text(), findings[0].text,
                    findings.size() > 1 ? fmt::format(" (and {} more)", findings.size() - 1) : ""));
  }

  gpu::Source source_;
  Hello hello_;
  std::unique_ptr<gpu::Shader> shader_;
  std::future<std::unique_ptr<gpu::Device>> starting_;
  std::unique_ptr<gpu::Device> device_;
  gpu::Block parameters_;  ///< Effekseer's uniform block, if the shader has it.
  std::optional<FunctionRunner> functions_;
  std::optional<ParticleRunner> particles_;
  BulkServer bulk_;
};

}  // namespace
}  // namespace easecheck::shader_host

int main(int count, char** words) try {
  using namespace easecheck;
  const std::vector<std::string> arguments(words + 1, words + count);
  if (arguments == std::vector<std::string>{"--devices"}) {
    for (const std::string& device : gpu::list_devices()) print(device + '\n');
    return 0;
  }
  if (arguments.size() < 3 || arguments.size() % 2 == 0)
    throw Error("this is easecheck's helper; use `easecheck run shader:FILE`");
  shader_host::OwnCurves own;
  for (std::size_t i = 3; i < arguments.size(); i += 2)
    own.emplace(arguments[i], std::stoi(arguments[i + 1]));
  // It is opened by the first request, so that what is wrong with the file comes back as the answer to hello.
  std::optional<shader_host::Host> host;
  serve_requests([&](const Request& request) {
    return (host ? *host : host.emplace(arguments[0], arguments[1], arguments[2], own)).answer(request);
  });
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
