// The headers of the user's Effekseer, and all that differs between its releases.
#pragma once

#include <Effekseer/Effekseer.EffectImplemented.h>
#include <Effekseer/Effekseer.EffectNodeModel.h>
#include <Effekseer/Effekseer.EffectNodeRibbon.h>
#include <Effekseer/Effekseer.EffectNodeRing.h>
#include <Effekseer/Effekseer.EffectNodeSprite.h>
#include <Effekseer/Effekseer.EffectNodeTrack.h>
#include <Effekseer/Effekseer.Instance.h>
#include <Effekseer/Effekseer.InstanceContainer.h>
#include <Effekseer/Effekseer.InstanceGlobal.h>
#include <Effekseer/Effekseer.InstanceGroup.h>
#include <Effekseer/Effekseer.ManagerImplemented.h>
#include <Effekseer/Effekseer.Setting.h>
#include <Effekseer/Renderer/Effekseer.ModelRenderer.h>
#include <Effekseer/Renderer/Effekseer.RibbonRenderer.h>
#include <Effekseer/Renderer/Effekseer.SpriteRenderer.h>
#include <Effekseer/Renderer/Effekseer.TrackRenderer.h>

#if __has_include(<Effekseer/Utils/Effekseer.Compatiblity.h>)
#include <Effekseer/Utils/Effekseer.Compatiblity.h>
#else
#include <Effekseer/Utils/Compatiblity.h>
#endif

#if __has_include(<Effekseer/Parameter/Effekseer.GpuParticlesParameter.h>)
#include <Effekseer/Parameter/Effekseer.GpuParticlesParameter.h>
#define HOST_HAS_GPU_PARTICLES
#endif

namespace host {

namespace efk = Effekseer;
using Node = efk::EffectNodeImplemented;

/// The kinds of node, as files number them.
enum class Drawing { sprite = 2, ribbon = 3, ring = 4, model = 5, track = 6 };

constexpr int newest_version = efk::EffectImplemented::SupportBinaryVersion;
constexpr const char* release = newest_version >= 1800 ? "1.80" : newest_version >= 1700 ? "1.70" : "1.62";

// 1.70 moved a node's translation, rotation and scaling into structs of their own.
#if __has_include(<Effekseer/Parameter/Effekseer.Scaling.h>) || __has_include(<Effekseer/Parameter/Scaling.h>)
inline auto& translation_of(Node& node) { return node.TranslationParam; }
inline auto& rotation_of(Node& node) { return node.RotationParam; }
inline auto& scaling_of(Node& node) { return node.ScalingParam; }
#else
inline Node& translation_of(Node& node) { return node; }
inline Node& rotation_of(Node& node) { return node; }
inline Node& scaling_of(Node& node) { return node; }
#endif

// 1.80 renamed many members. This defines FUNCTION(object) as the member under whichever name it has.
#define HOST_RENAMED(FUNCTION, NOW, BEFORE)             \
  template <typename T>                                 \
  auto FUNCTION(T& object)->decltype((object.NOW)) {    \
    return object.NOW;                                  \
  }                                                     \
  template <typename T>                                 \
  auto FUNCTION(T& object)->decltype((object.BEFORE)) { \
    return object.BEFORE;                               \
  }

HOST_RENAMED(draw_sets_of, drawSets_, m_DrawSets)
HOST_RENAMED(age_of, livingTime_, m_LivingTime)
HOST_RENAMED(life_of, livedTime_, m_LivedTime)
HOST_RENAMED(time_since_removal_of, removingTime_, m_RemovingTime)

}  // namespace host
