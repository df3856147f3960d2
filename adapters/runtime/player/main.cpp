// Plays one effect on a built Effekseer library, and writes what its renderers are handed (docs/diff.md).
// easecheck compiles it on the user's machine. It uses only what a renderer plug-in uses.

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <codecvt>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <locale>
#include <utility>

#include "recorder.hpp"

// It needs the headers that recorder.hpp includes.
#include <Effekseer/Material/Effekseer.MaterialFile.h>

namespace player {
namespace {

constexpr int most_instances = 1 << 17;

std::FILE* output = nullptr;

/// A size on a line of its own, and then as many bytes.
std::string read_bytes() {
  std::fflush(output);
  std::size_t size = 0;
  if (std::scanf("%zu", &size) != 1 || std::getchar() != '\n') std::exit(2);
  std::string bytes(size, '\0');
  if (std::fread(bytes.data(), 1, size, stdin) != size) std::exit(2);
  return bytes;
}

/// Empty if there is no such file.
std::string ask_for(const char16_t* path) {
  std::string name = std::wstring_convert<std::codecvt_utf8_utf16<char16_t>, char16_t>("?").to_bytes(path);
  std::replace(name.begin(), name.end(), '\n', ' ');
  std::fprintf(output, "need %s\n", name.c_str());
  return read_bytes();
}

/// A runtime trusts a file. With no readable memory after it, one that reads too far always crashes, and does
/// not play whatever happens to lie there.
const char* before_a_fence(const std::string& bytes) {
  constexpr std::size_t fence_size = std::size_t{1} << 20;  // A multiple of every page size.
  const std::size_t room = (bytes.size() / fence_size + 1) * fence_size;
  void* pages = mmap(nullptr, room + fence_size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect(pages, room, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
  return std::copy_backward(bytes.begin(), bytes.end(), static_cast<char*>(pages) + room);
}

struct Models final : efk::ModelLoader {
  efk::ModelRef Load(const char16_t* path) override {
    const std::string bytes = ask_for(path);
    if (bytes.empty()) return nullptr;
    return efk::MakeRefPtr<efk::Model>(before_a_fence(bytes), static_cast<int32_t>(bytes.size()));
  }
};

struct Curves final : efk::CurveLoader {
  efk::CurveRef Load(const char16_t* path) override {
    const std::string bytes = ask_for(path);
    return bytes.empty() ? nullptr
                         : CurveLoader::Load(before_a_fence(bytes), static_cast<int32_t>(bytes.size()));
  }
};

/// A renderer is handed the custom data that the material asks for. If that is not known, all of it counts.
struct Materials final : efk::MaterialLoader {
  efk::MaterialRef Load(const char16_t* path) override {
    const std::string bytes = ask_for(path);
    efk::MaterialFile file;
    const bool is_read = !bytes.empty() && file.Load(reinterpret_cast<const uint8_t*>(before_a_fence(bytes)),
                                                     static_cast<int32_t>(bytes.size()));
    auto material = efk::MakeRefPtr<efk::Material>();
    material->CustomData1 = is_read ? file.GetCustomData1Count() : 4;
    material->CustomData2 = is_read ? file.GetCustomData2Count() : 4;
    return material;
  }
};

#if __has_include(<Effekseer/Renderer/Effekseer.GpuParticles.h>)
struct GpuParticles final : efk::GpuParticleFactory {
  efk::GpuParticles::ResourceRef CreateResource(const efk::GpuParticles::ParamSet& /*parameters*/,
                                                const efk::Effect* /*effect*/) override {
    std::fputs("note GPU particles were not compared\n", output);
    return nullptr;
  }
};
void notice_gpu_particles(efk::Setting& setting) {
  setting.SetGpuParticleFactory(efk::MakeRefPtr<GpuParticles>());
}
#else
void notice_gpu_particles(efk::Setting& /*setting*/) {}
#endif

/// 1.70 added triggers.
template <typename Manager>
auto send_trigger(Manager& manager, efk::Handle handle, int index, int)
    -> decltype(manager.SendTrigger(handle, index)) {
  manager.SendTrigger(handle, index);
}
template <typename Manager>
void send_trigger(Manager& /*manager*/, efk::Handle /*handle*/, int /*index*/, long) {}

struct Nodes {
  /// Gives each node below `parent` a track.
  void follow(efk::EffectNode& parent, efk::EffectInstanceTerm parent_term, const std::string& prefix) {
    most_children = std::max(most_children, parent.GetChildrenCount());
    for (int i = 0; i < parent.GetChildrenCount(); ++i) {
      efk::EffectNode& node = *parent.GetChild(i);
      const std::string path = prefix + std::to_string(i + 1);
      tracks.push_back(efk::MakeRefPtr<Track>());
      tracks.back()->path = path;
      node.SetRenderingUserData(tracks.back());
      const efk::EffectInstanceTerm term = node.CalculateInstanceTerm(parent_term);
      for (const int frame :
           {term.FirstInstanceStartMax, term.FirstInstanceEndMax, term.LastInstanceEndMax}) {
        if (frame < INT_MAX / 2) length = std::max(length, frame);  // From there on it means never.
      }
      follow(node, term, path + '.');
    }
  }

  std::vector<efk::RefPtr<Track>> tracks;
  int length = 0;  ///< The last frame at which one of them does something new.
  int most_children = 1;
};

void send(Track& track) {
  if (track.rows == 0) return;
  std::fprintf(output, "%sdrawn %s %d\n", std::exchange(track.quantities, {}).c_str(), track.path.c_str(),
               std::exchange(track.rows, 0));
  std::fwrite(track.values.data(), sizeof(float), track.values.size(), output);
  track.values.clear();
}

int seed = 0;  // 1.62 takes a plain function for it.

/// Sends the updates from `sent` on. Returns false if the manager may have run out of room for instances.
bool play(const efk::EffectRef& effect, const Nodes& nodes, float step, int room, long& sent) {
  const efk::ManagerRef manager = efk::Manager::Create(room);
  manager->SetSetting(effect->GetSetting());
  manager->SetRandFunc([] { return seed; });
  record_all(*manager.Get());
  const efk::Handle handle = manager->Play(effect, 0.0F, 0.0F, 0.0F);
  int triggers = 0;
  for (long update = 0; manager->Exists(handle) && std::ferror(output) == 0; ++update) {
    if (triggers < 4 && static_cast<double>(update) * step >= 200 + 100 * triggers)
      send_trigger(*manager.Get(), handle, triggers++, 0);
    manager->Update(step);
    // Each instance also takes a group for each child of its node, and there is as much room for those.
    const long used = room - manager->GetRestInstancesCount();
    if (used * nodes.most_children >= room / 2 && room < most_instances) return false;
    if (used >= room) std::fputs("note it has more instances than the player has room for\n", output);
    if (update < sent) continue;
    manager->Draw();
    for (const auto& track : nodes.tracks) send(*track.Get());
    std::fputs("frame\n", output);
    ++sent;
  }
  return true;
}

/// Making room takes longer than playing most effects, so an effect that needs more starts again with it.
void play(const efk::EffectRef& effect, float step) {
  Nodes nodes;
  nodes.follow(*effect->GetRoot(), {}, "");
  std::fprintf(output, "length %d\n", nodes.length);
  long sent = 0;
  int room = 512;
  while (room < 4 * static_cast<int>(nodes.tracks.size()) || !play(effect, nodes, step, room, sent))
    room *= 4;
}

/// A runtime reads some floats that it never set. In cleared memory they are the same on both sides.
void* allocate_cleared(unsigned size, unsigned alignment) {
  void* memory = nullptr;
  if (posix_memalign(&memory, std::max<std::size_t>(alignment, sizeof memory), size) != 0)
    throw std::bad_alloc();
  return std::memset(memory, 0, size);
}

}  // namespace
}  // namespace player

int main() {
  using namespace player;
  // Whatever the library prints goes to standard error.
  output = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  static char buffer[1 << 16];
  std::setvbuf(output, buffer, _IOFBF, sizeof buffer);

  efk::SetAlignedMallocFunc(allocate_cleared);
  efk::SetAlignedFreeFunc([](void* memory, unsigned /*size*/) { std::free(memory); });

  float step = 1;
  if (std::scanf("%f %d", &step, &seed) != 2) return 2;
  const std::string file = read_bytes();
  const efk::SettingRef setting = efk::Setting::Create();
  setting->SetModelLoader(efk::MakeRefPtr<Models>());
  setting->SetCurveLoader(efk::MakeRefPtr<Curves>());
  setting->SetMaterialLoader(efk::MakeRefPtr<Materials>());
  notice_gpu_particles(*setting.Get());
  const efk::EffectRef effect =
      efk::Effect::Create(setting, before_a_fence(file), static_cast<int32_t>(file.size()), 1.0F, u"");
  if (effect != nullptr) play(effect, step);
  std::fputs(effect != nullptr ? "end\n" : "refused\n", output);
  return std::fflush(output);
}
