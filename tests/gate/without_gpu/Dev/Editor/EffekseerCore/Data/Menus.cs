namespace Effekseer.Data;

public enum EasingType
{
    [Key(key = "Easing_LeftRightSpeed")] LeftRightSpeed = 0,
    [Key(key = "Easing_Linear")] Linear = 1,
    [Key(key = "Easing_EaseInQuadratic")] EaseInQuadratic = 10,
    [Key(key = "Easing_EaseOutQuadratic")] EaseOutQuadratic = 11,
    [Key(key = "Easing_EaseInOutQuadratic")] EaseInOutQuadratic = 12,
    [Key(key = "Easing_EaseInCubic")] EaseInCubic = 20,
    [Key(key = "Easing_EaseOutCubic")] EaseOutCubic = 21,
    [Key(key = "Easing_EaseInOutCubic")] EaseInOutCubic = 22,
    [Key(key = "Easing_EaseInQuartic")] EaseInQuartic = 30,
    [Key(key = "Easing_EaseOutQuartic")] EaseOutQuartic = 31,
    [Key(key = "Easing_EaseInOutQuartic")] EaseInOutQuartic = 32,
    [Key(key = "Easing_EaseInQuintic")] EaseInQuintic = 40,
    [Key(key = "Easing_EaseOutQuintic")] EaseOutQuintic = 41,
    [Key(key = "Easing_EaseInOutQuintic")] EaseInOutQuintic = 42,
    [Key(key = "Easing_EaseInBack")] EaseInBack = 50,
    [Key(key = "Easing_EaseOutBack")] EaseOutBack = 51,
    [Key(key = "Easing_EaseInOutBack")] EaseInOutBack = 52,
    [Key(key = "Easing_EaseInBounce")] EaseInBounce = 60,
    [Key(key = "Easing_EaseOutBounce")] EaseOutBounce = 61,
    [Key(key = "Easing_EaseInOutBounce")] EaseInOutBounce = 62,
}

public enum EasingStart
{
    [Key(key = "Easing_StartSlowly3")] StartSlowly3 = -30,
    [Key(key = "Easing_StartSlowly2")] StartSlowly2 = -20,
    [Key(key = "Easing_StartSlowly1")] StartSlowly1 = -10,
    [Key(key = "Easing_StartNormal")] Start = 0,
    [Key(key = "Easing_StartRapidly1")] StartRapidly1 = 10,
    [Key(key = "Easing_StartRapidly2")] StartRapidly2 = 20,
    [Key(key = "Easing_StartRapidly3")] StartRapidly3 = 30,
}

public enum EasingEnd
{
    [Key(key = "Easing_EndSlowly3")] EndSlowly3 = -30,
    [Key(key = "Easing_EndSlowly2")] EndSlowly2 = -20,
    [Key(key = "Easing_EndSlowly1")] EndSlowly1 = -10,
    [Key(key = "Easing_EndNormal")] End = 0,
    [Key(key = "Easing_EndRapidly1")] EndRapidly1 = 10,
    [Key(key = "Easing_EndRapidly2")] EndRapidly2 = 20,
    [Key(key = "Easing_EndRapidly3")] EndRapidly3 = 30,
}
