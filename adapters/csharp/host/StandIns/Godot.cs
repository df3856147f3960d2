// The Mathf of Godot 4 in its usual build, in which a real number is a float.
namespace Godot;

public static class Mathf
{
    public const float Pi = MathF.PI;
    public const float Tau = MathF.Tau;
    public const float E = MathF.E;
    public const float Sqrt2 = 1.4142135f;
    public const float Epsilon = 1e-6f;
    public const float Inf = float.PositiveInfinity;
    public const float NaN = float.NaN;

    public static float Sin(float s) => MathF.Sin(s);
    public static double Sin(double s) => Math.Sin(s);
    public static float Cos(float s) => MathF.Cos(s);
    public static double Cos(double s) => Math.Cos(s);
    public static float Tan(float s) => MathF.Tan(s);
    public static double Tan(double s) => Math.Tan(s);
    public static float Asin(float s) => MathF.Asin(s);
    public static double Asin(double s) => Math.Asin(s);
    public static float Acos(float s) => MathF.Acos(s);
    public static double Acos(double s) => Math.Acos(s);
    public static float Atan(float s) => MathF.Atan(s);
    public static double Atan(double s) => Math.Atan(s);
    public static float Sinh(float s) => MathF.Sinh(s);
    public static double Sinh(double s) => Math.Sinh(s);
    public static float Cosh(float s) => MathF.Cosh(s);
    public static double Cosh(double s) => Math.Cosh(s);
    public static float Tanh(float s) => MathF.Tanh(s);
    public static double Tanh(double s) => Math.Tanh(s);
    public static float Sqrt(float s) => MathF.Sqrt(s);
    public static double Sqrt(double s) => Math.Sqrt(s);
    public static float Exp(float s) => MathF.Exp(s);
    public static double Exp(double s) => Math.Exp(s);
    public static float Log(float s) => MathF.Log(s);
    public static double Log(double s) => Math.Log(s);
    public static float Floor(float s) => MathF.Floor(s);
    public static double Floor(double s) => Math.Floor(s);
    public static float Ceil(float s) => MathF.Ceiling(s);
    public static double Ceil(double s) => Math.Ceiling(s);
    public static float Round(float s) => MathF.Round(s);
    public static double Round(double s) => Math.Round(s);
    public static float Abs(float s) => MathF.Abs(s);
    public static double Abs(double s) => Math.Abs(s);
    public static float Pow(float x, float y) => MathF.Pow(x, y);
    public static double Pow(double x, double y) => Math.Pow(x, y);
    public static float Atan2(float y, float x) => MathF.Atan2(y, x);
    public static double Atan2(double y, double x) => Math.Atan2(y, x);
    public static int Sign(float s) => Math.Sign(s);
    public static int Sign(double s) => Math.Sign(s);
    public static float Min(float a, float b) => Math.Min(a, b);
    public static double Min(double a, double b) => Math.Min(a, b);
    public static float Max(float a, float b) => Math.Max(a, b);
    public static double Max(double a, double b) => Math.Max(a, b);
    public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);
    public static double Clamp(double value, double min, double max) => Math.Clamp(value, min, max);
    public static float Lerp(float from, float to, float weight) => from + (to - from) * weight;
    public static double Lerp(double from, double to, double weight) => from + (to - from) * weight;
    public static float InverseLerp(float from, float to, float weight) => (weight - from) / (to - from);
    public static double InverseLerp(double from, double to, double weight) => (weight - from) / (to - from);
    public static float DegToRad(float deg) => deg * (float)(Math.PI / 180);
    public static double DegToRad(double deg) => deg * (double)(Math.PI / 180);
    public static int Abs(int s) => Math.Abs(s);
    public static int Min(int a, int b) => Math.Min(a, b);
    public static int Max(int a, int b) => Math.Max(a, b);
    public static int Clamp(int value, int min, int max) => Math.Clamp(value, min, max);
    public static bool IsZeroApprox(float s) => Abs(s) < Epsilon;
    public static bool IsZeroApprox(double s) => Abs(s) < 1e-14;
    public static bool IsEqualApprox(float a, float b) => a == b || Abs(a - b) < Epsilon * Max(Abs(a), 1);
    public static bool IsEqualApprox(double a, double b) => a == b || Abs(a - b) < 1e-14 * Max(Abs(a), 1);

    public static float SmoothStep(float from, float to, float weight) =>
        IsEqualApprox(from, to) ? from : Hermite(Clamp(InverseLerp(from, to, weight), 0, 1));

    public static double SmoothStep(double from, double to, double weight) =>
        IsEqualApprox(from, to) ? from : Hermite(Clamp(InverseLerp(from, to, weight), 0, 1));

    public static float Ease(float s, float curve) => (Clamp(s, 0, 1), curve) switch
    {
        (var x, >= 1) => Pow(x, curve),
        (var x, > 0) => 1 - Pow(1 - x, 1 / curve),
        (var x and < 0.5f, < 0) => Pow(x * 2, -curve) / 2,
        (var x, < 0) => (1 - Pow(1 - (x - 0.5f) * 2, -curve)) / 2 + 0.5f,
        _ => 0,
    };

    public static double Ease(double s, double curve) => (Clamp(s, 0, 1), curve) switch
    {
        (var x, >= 1) => Pow(x, curve),
        (var x, > 0) => 1 - Pow(1 - x, 1 / curve),
        (var x and < 0.5f, < 0) => Pow(x * 2, -curve) / 2,
        (var x, < 0) => (1 - Pow(1 - (x - 0.5f) * 2, -curve)) / 2 + 0.5f,
        _ => 0,
    };

    private static float Hermite(float t) => t * t * (3 - 2 * t);
    private static double Hermite(double t) => t * t * (3 - 2 * t);
}

public class GodotObject;
public class Node : GodotObject;
public class RefCounted : GodotObject;
public class Resource : RefCounted;
