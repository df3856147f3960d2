// Every function of the helper, with results that show which argument arrived where.
#include <stdexcept>

#include "easecheck.hpp"

EASECHECK_PORT(
    easecheck::Port("echo")
        .dotween_curve([](int ease, float t) -> std::optional<double> {
          if (ease == 36 && t > 0.5) return std::nullopt;
          if (ease == 37) throw std::logic_error("no custom function");
          return ease + static_cast<double>(t);
        })
        .dotween_evaluate([](int ease, float t, float duration, float amplitude, float period) {
          return static_cast<float>(ease) * 10000 + t * 1000 + duration * 100 + amplitude * 10 + period;
        })
        .dotween_tween([](int ease, float t, float duration, int loops, easecheck_loop_type loop_type) {
          return static_cast<float>(ease * 10000 + loops * 10 + loop_type) + t * 1000 + duration * 100;
        })
        .dotween_parse([](std::string_view text) -> std::optional<int> {
          if (text.empty()) return std::nullopt;
          return static_cast<int>(text.size());
        })
        .effekseer_curve([](int type, float t, const easecheck::Port::Coefficients& abc) {
          return static_cast<float>(type) * 10000 + t * 1000 + abc[0] * 100 + abc[1] * 10 + abc[2];
        })
        .effekseer_speed([](float start, float end) {
          return easecheck::Port::Coefficients{start, end, 1};
        }))
