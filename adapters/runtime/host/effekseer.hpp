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

#include <algorithm>
#include <string>

#include "renames.hpp"

namespace host {

/// Effekseer, with upstream's names for the structs that a checkout may have renamed.
namespace efk {
using namespace Effekseer;
using Easing3Type = Effekseer::RENAMED(Easing3Type);
using RefMinMax = Effekseer::RENAMED(RefMinMax);
using random_float = Effekseer::RENAMED(random_float);
using random_vector2d = Effekseer::RENAMED(random_vector2d);
using random_vector3d = Effekseer::RENAMED(random_vector3d);
using random_color = Effekseer::RENAMED(random_color);
using vector2d = Effekseer::RENAMED(vector2d);
using vector3d = Effekseer::RENAMED(vector3d);
using easing_float_without_random = Effekseer::RENAMED(easing_float_without_random);
using easing_float = Effekseer::RENAMED(easing_float);
using easing_vector2d = Effekseer::RENAMED(easing_vector2d);
using easing_vector3d = Effekseer::RENAMED(easing_vector3d);
using easing_color = Effekseer::RENAMED(easing_color);
using ParameterEasingFloat = Effekseer::RENAMED(ParameterEasingFloat);
using ParameterEasingSIMDVec3 = Effekseer::RENAMED(ParameterEasingSIMDVec3);
using FCurve = Effekseer::RENAMED(FCurve);
using RandObject = Effekseer::RENAMED(RandObject);
using IRandObject = Effekseer::RENAMED(IRandObject);
using EffectNodeImplemented = Effekseer::RENAMED(EffectNodeImplemented);
using EffectNodeSprite = Effekseer::RENAMED(EffectNodeSprite);
using EffectNodeRibbon = Effekseer::RENAMED(EffectNodeRibbon);
using EffectNodeRing = Effekseer::RENAMED(EffectNodeRing);
using EffectNodeModel = Effekseer::RENAMED(EffectNodeModel);
using EffectNodeTrack = Effekseer::RENAMED(EffectNodeTrack);
template <typename T>
using InstanceEasing = Effekseer::RENAMED(InstanceEasing)<T>;
}  // namespace efk

using Node = efk::EffectNodeImplemented;

/// The kinds of node, as files number them.
enum class Drawing { sprite = 2, ribbon = 3, ring = 4, model = 5, track = 6 };

constexpr int newest_version = efk::EffectImplemented::SupportBinaryVersion;

/// The release that the headers belong to. `main` sets this and the next from the table that it is given.
inline std::string release;

/// The newest version whose format this program knows. A checkout's own later ones come only from its
/// exporter.
inline int newest_written_version = 0;

// 1.70 moved a node's translation, rotation and scaling into structs of their own.
#if __has_include(<Effekseer/Parameter/Effekseer.Scaling.h>) || __has_include(<Effekseer/Parameter/Scaling.h>)
#define HOST_HAS_GRADIENTS  // They came with that release.
inline auto& translation_of(Node& node) { return MEMBER(node, TranslationParam); }
inline auto& rotation_of(Node& node) { return MEMBER(node, RotationParam); }
inline auto& scaling_of(Node& node) { return MEMBER(node, ScalingParam); }
inline auto uv_type_of(const Node& node, int i) { return MEMBER(MEMBER(node, RendererCommon, UVs)[i], Type); }
#else
inline Node& translation_of(Node& node) { return node; }
inline Node& rotation_of(Node& node) { return node; }
inline Node& scaling_of(Node& node) { return node; }
inline auto uv_type_of(const Node& node, int i) { return MEMBER(node, RendererCommon, UVTypes)[i]; }
#endif

// 1.80 renamed many members. This defines FUNCTION(object) as the member under whichever name it has.
#define HOST_RENAMED(FUNCTION, NOW, BEFORE)                                     \
  template <typename T>                                                         \
  auto& FUNCTION(T& object) {                                                   \
    return first_that_compiles(                                                 \
        object, [](auto& old) -> decltype((old.BEFORE)) { return old.BEFORE; }, \
        [](auto& now) -> auto& { return MEMBER(now, NOW); });                   \
  }

HOST_RENAMED(draw_sets_of, drawSets_, m_DrawSets)
HOST_RENAMED(age_of, livingTime_, m_LivingTime)
HOST_RENAMED(life_of, livedTime_, m_LivedTime)
HOST_RENAMED(time_since_removal_of, removingTime_, m_RemovingTime)

}  // namespace host
