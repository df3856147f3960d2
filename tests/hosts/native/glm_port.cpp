// GLM's gtx/easing under DOTween's ordinals.
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/easing.hpp>
#include <iterator>

#include "easecheck.hpp"

namespace {

using Curve = float (*)(const float&);

constexpr Curve glm_curves[] = {
    glm::linearInterpolation, glm::sineEaseIn,         glm::sineEaseOut,          glm::sineEaseInOut,
    glm::quadraticEaseIn,     glm::quadraticEaseOut,   glm::quadraticEaseInOut,   glm::cubicEaseIn,
    glm::cubicEaseOut,        glm::cubicEaseInOut,     glm::quarticEaseIn,        glm::quarticEaseOut,
    glm::quarticEaseInOut,    glm::quinticEaseIn,      glm::quinticEaseOut,       glm::quinticEaseInOut,
    glm::exponentialEaseIn,   glm::exponentialEaseOut, glm::exponentialEaseInOut, glm::circularEaseIn,
    glm::circularEaseOut,     glm::circularEaseInOut,  glm::elasticEaseIn,        glm::elasticEaseOut,
    glm::elasticEaseInOut,    glm::backEaseIn,         glm::backEaseOut,          glm::backEaseInOut,
    glm::bounceEaseIn,        glm::bounceEaseOut,      glm::bounceEaseInOut};

}  // namespace

EASECHECK_PORT(easecheck::Port("GLM").dotween_curve([](int ease, float t) -> std::optional<float> {
  if (ease < 1 || ease > static_cast<int>(std::size(glm_curves))) return std::nullopt;
  return glm_curves[ease - 1](t);
}))
