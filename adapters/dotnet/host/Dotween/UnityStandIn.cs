// Just enough of Unity for DOTween to load and to run scripts. Most types are only named by it.
using System;

#pragma warning disable CA1716, CA1720 // The names are Unity's.

namespace UnityEngine;

public static class Mathf
{
    public static int CeilToInt(float value) => (int)Math.Ceiling(value);

    public static int FloorToInt(float value) => (int)Math.Floor(value);

    public static float Sin(float angle) => (float)Math.Sin(angle);

    public static float Cos(float angle) => (float)Math.Cos(angle);

    public static bool Approximately(float a, float b) =>
        Math.Abs(b - a) < Math.Max(1e-6f * Math.Max(Math.Abs(a), Math.Abs(b)), 8 * float.Epsilon);
}

/// <summary>While nothing plays, DOTween creates no game object and loads no project settings.</summary>
public static class Application
{
    public static bool isPlaying => false;

    public static bool isEditor => false;
}

public static class Time
{
    public static int frameCount => 0;
}

public static class Debug
{
    public static void Log(object message) => Console.Error.WriteLine(message);

    public static void LogWarning(object message) => Log(message);

    public static void LogError(object message) => Log(message);
}

public enum LogType { Error, Assert, Warning, Log, Exception }

public class Object;
public class Component : Object;
public class Behaviour : Component;
public class MonoBehaviour : Behaviour;
public class ScriptableObject : Object;
public class GameObject : Object;
public class Transform : Component;
public class AnimationCurve;
public class RectOffset;

public struct Vector4;
public struct Color32;
public struct Rect;
