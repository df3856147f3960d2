// Unity's Mathf, which computes in binary64 and rounds once, and the types that easing code most often names.
#pragma warning disable CA1707, CA1716, CA1720 // The names are Unity's.

namespace UnityEngine;

public struct Mathf
{
    public const float PI = (float)Math.PI;
    public const float Infinity = float.PositiveInfinity;
    public const float NegativeInfinity = float.NegativeInfinity;
    public const float Deg2Rad = PI * 2 / 360;
    public const float Rad2Deg = 1 / Deg2Rad;
    public static readonly float Epsilon = float.Epsilon;

    public static float Sin(float f) => (float)Math.Sin(f);
    public static float Cos(float f) => (float)Math.Cos(f);
    public static float Tan(float f) => (float)Math.Tan(f);
    public static float Asin(float f) => (float)Math.Asin(f);
    public static float Acos(float f) => (float)Math.Acos(f);
    public static float Atan(float f) => (float)Math.Atan(f);
    public static float Sqrt(float f) => (float)Math.Sqrt(f);
    public static float Exp(float f) => (float)Math.Exp(f);
    public static float Log(float f) => (float)Math.Log(f);
    public static float Log10(float f) => (float)Math.Log10(f);
    public static float Floor(float f) => (float)Math.Floor(f);
    public static float Round(float f) => (float)Math.Round(f);
    public static float Ceil(float f) => (float)Math.Ceiling(f);
    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    public static float Pow(float f, float p) => (float)Math.Pow(f, p);
    public static float Log(float f, float p) => (float)Math.Log(f, p);
    public static int CeilToInt(float f) => (int)Math.Ceiling(f);
    public static int FloorToInt(float f) => (int)Math.Floor(f);
    public static int RoundToInt(float f) => (int)Math.Round(f);
    public static float Sign(float f) => f >= 0 ? 1 : -1;
    public static float Abs(float f) => Math.Abs(f);
    public static int Abs(int value) => Math.Abs(value);
    public static float Min(float a, float b) => a < b ? a : b;
    public static float Max(float a, float b) => a > b ? a : b;
    public static int Min(int a, int b) => Math.Min(a, b);
    public static int Max(int a, int b) => Math.Max(a, b);
    public static float Min(params float[] values) =>
        values.DefaultIfEmpty().Aggregate((least, next) => Min(next, least));
    public static float Max(params float[] values) =>
        values.DefaultIfEmpty().Aggregate((most, next) => Max(next, most));
    public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
    public static int Clamp(int value, int min, int max) => value < min ? min : value > max ? max : value;
    public static float Clamp01(float value) => Clamp(value, 0, 1);
    public static float Lerp(float a, float b, float t) => LerpUnclamped(a, b, Clamp01(t));
    public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;
    public static float InverseLerp(float a, float b, float value) => a == b ? 0 : Clamp01((value - a) / (b - a));
    public static float Repeat(float t, float length) => Clamp(t - Floor(t / length) * length, 0, length);
    public static float PingPong(float t, float length) => length - Abs(Repeat(t, length * 2) - length);
    public static bool Approximately(float a, float b) => Abs(b - a) < Max(1e-6f * Max(Abs(a), Abs(b)), 8 * Epsilon);

    public static float SmoothStep(float from, float to, float t)
    {
        float x = Clamp01(t);
        float weight = -2 * x * x * x + 3 * x * x;
        return to * weight + from * (1 - weight);
    }
}

public static class Debug
{
    public static void Log(object message) => Console.Error.WriteLine(message);
    public static void LogWarning(object message) => Log(message);
    public static void LogError(object message) => Log(message);

    public static void Assert(bool condition, object? message = null)
    {
        if (!condition)
        {
            Log(message ?? "Assertion failed");
        }
    }
}

public class Object;
public class Component : Object;
public class Behaviour : Component;
public class MonoBehaviour : Behaviour;
public class ScriptableObject : Object;
public class AnimationCurve;
