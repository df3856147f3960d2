#pragma once

#include <string_view>

#include "reference/model.hpp"

namespace easecheck::effekseer {

inline constexpr Defect missing_field_keys{"missing-field-keys",
                                           "three fields of float easing have a label in no language",
                                           "every language has their rows"};

inline constexpr std::string_view unlabelled_field_keys[] = {"Easing_TYpe", "Easing_RandomGroup_A",
                                                             "Easing_IndividualType_A"};

}  // namespace easecheck::effekseer
