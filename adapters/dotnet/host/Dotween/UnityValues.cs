// The values that scripts tween, with as much of Unity's arithmetic as DOTween calls.
using System;

#pragma warning disable CA1051, CA1815, CA2225, CA1716 // The names and fields are Unity's.

namespace UnityEngine;

public struct Vector2(float x, float y)
{
    public float x = x, y = y;

    public readonly float magnitude => MathF.Sqrt(x * x + y * y);

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
    public static Vector2 operator *(Vector2 a, float k) => new(a.x * k, a.y * k);
}

public struct Vector3(float x, float y, float z)
{
    public float x = x, y = y, z = z;

    public static Vector3 zero => default;
    public static Vector3 up => new(0, 1, 0);
    public readonly float sqrMagnitude => x * x + y * y + z * z;
    public readonly float magnitude => MathF.Sqrt(sqrMagnitude);
    public readonly Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

    public static Vector3 ClampMagnitude(Vector3 a, float limit) =>
        a.sqrMagnitude > limit * limit ? a / a.magnitude * limit : a;

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
    public static Vector3 operator -(Vector3 a) => new(-a.x, -a.y, -a.z);
    public static Vector3 operator *(Vector3 a, float k) => new(a.x * k, a.y * k, a.z * k);
    public static Vector3 operator /(Vector3 a, float k) => new(a.x / k, a.y / k, a.z / k);
}

public struct Color(float r, float g, float b, float a)
{
    public float r = r, g = g, b = b, a = a;

    public static Color operator +(Color p, Color q) => new(p.r + q.r, p.g + q.g, p.b + q.b, p.a + q.a);
    public static Color operator -(Color p, Color q) => new(p.r - q.r, p.g - q.g, p.b - q.b, p.a - q.a);
    public static Color operator *(Color p, float k) => new(p.r * k, p.g * k, p.b * k, p.a * k);
}

/// <summary>
/// Unity converts between angles and quaternions in native code. This keeps the Euler angles that it was given,
/// so a script sees the angles that DOTween computes.
/// </summary>
public readonly struct Quaternion
{
    private readonly Vector3 angles;

    private Quaternion(Vector3 angles) => this.angles = angles;

    public static Quaternion identity => default;
    public Vector3 eulerAngles => new(InOneTurn(angles.x), InOneTurn(angles.y), InOneTurn(angles.z));

    public static Quaternion Euler(Vector3 angles) => new(angles);
    public static Quaternion Inverse(Quaternion rotation) => throw NoAlgebra();
    public static Quaternion operator *(Quaternion p, Quaternion q) => throw NoAlgebra();

    /// <summary>A Shake turns a point of the xy plane about the y axis, and needs no more than that.</summary>
    public static Quaternion AngleAxis(float angle, Vector3 axis) =>
        axis is { x: 0, y: 1, z: 0 } ? new(new Vector3(0, angle, 0)) : throw NoAlgebra();

    public static Vector3 operator *(Quaternion rotation, Vector3 point)
    {
        float turn = rotation.angles.y * (MathF.PI / 180);
        return rotation.angles is { x: 0, z: 0 } && point.z == 0
            ? new(point.x * Mathf.Cos(turn), point.y, -point.x * Mathf.Sin(turn))
            : throw NoAlgebra();
    }

    private static float InOneTurn(float angle) => angle - 360 * MathF.Floor(angle / 360);

    private static MissingMethodException NoAlgebra() => new("the host has no algebra of Unity's quaternions");
}

/// <summary>Gives a script's draws in turn, or numbers of its own if the script has none.</summary>
public static class Random
{
    private static readonly System.Random Own = new(1);
    private static float[]? draws;
    private static int taken;

    public static void Supply(float[]? given) => (draws, taken) = (given, 0);

    public static float Range(float low, float high) =>
        low + (high - low) * (draws?[taken++ % draws.Length] ?? Own.NextSingle());
}
