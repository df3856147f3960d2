#include "Uniforms.h"

ParameterData ToParamData(const ParamSet& set) {
  ParameterData block{};
  for (int i = 0; i < 2; ++i) block.ScaleData1[i] = set.Scale.Easing.Start[i];
  block.ScaleEasing = set.Scale.Easing.Speed;
  block.ColorEasing = set.RenderColor.ColorAll.Easing.Speed;
  return block;
}
