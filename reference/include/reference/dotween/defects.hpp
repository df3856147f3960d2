// DOTween's known defects. docs/defects.md gives each a witness.
#pragma once

#include "reference/model.hpp"

namespace easecheck::dotween {

inline constexpr Defect incremental_spike{"incremental-spike",
                                          "Incremental is a whole loop too high exactly on a loop boundary",
                                          "it is continuous there"};
inline constexpr Defect loop_count_mismatch{"loop-count-mismatch",
                                            "Goto can count a loop as done and also stand at its end",
                                            "the count and the position agree"};
inline constexpr Defect late_completion{"late-completion",
                                        "a long step from a loop boundary can stop one loop short",
                                        "a step that reaches the end completes the tween"};
inline constexpr Defect late_kill{"late-kill", "OnKill can come an update after a Kill in a callback",
                                  "it comes in the same update"};
inline constexpr Defect kill_survivor{"kill-survivor", "Kill(true) leaves a completed tween alive",
                                      "it kills the tween"};
inline constexpr Defect silent_resume{"silent-resume", "Goto resumes a paused tween without OnPlay",
                                      "OnPlay is called each time a tween resumes"};
inline constexpr Defect long_way_round{"long-way-round",
                                       "a Fast rotation to a negative angle can take the long way",
                                       "it turns by at most 180 degrees"};
inline constexpr Defect rotation_from{"rotation-from",
                                      "From on a rotation is relative by its mode, not by its argument",
                                      "it is relative when asked to be"};
inline constexpr Defect short_completion{"short-completion",
                                         "Complete can leave a speed-based tween short of its end",
                                         "it sends the tween to its end"};
inline constexpr Defect double_completion{
    "double-completion", "Complete in a callback of the same tween can call OnComplete twice",
    "it is called once"};

}  // namespace easecheck::dotween
