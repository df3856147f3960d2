// Each namespace has InQuad and OutBack in another shape. All are right, but those whose names say otherwise.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

enum Kind { OutBack = 5, Custom, InQuad }

static class Raw
{
    public static float Square(float t) => Mathf.Pow(t, 2);
    public static float Overshoot(float t, float s = 1.70158f) => --t * t * ((s + 1) * t + s) + 1;
}

namespace Methods
{
    [AddComponentMenu("Easing"), RequireComponent(typeof(Image))]
    class Easing : MonoBehaviour, IPointerClickHandler
    {
        [SerializeField] Image image;
        static Vector3 origin = Vector3.zero;
        static Easing() { origin = Camera.main.transform.position; }
        void Update() => transform.position = InQuad(origin, Time.time);
        public static Vector3 InQuad(Vector3 to, float t) => to * EaseInQuad(t);
        public static Vector4 InQuad(Vector4 to, float t) => to * EaseInQuad(t);
        [Obsolete, MethodImpl(256)] public static float EaseInQuad(in float t) => Raw.Square(t);
        public double back_out(double t, double s) => Raw.Overshoot((float)t, (float)s);
        public static float Wobble(float t) => t;
    }
}

namespace BesideVectors
{
    class Mover
    {
        public Vector3 InQuad() => default;
        public Vector3 OutBack() => default;
    }

    static class Numbers
    {
        public static float InQuad(float t) => t * t;
        public static float OutBack(float t) => Raw.Overshoot(t);
    }
}

namespace Nested
{
    static class Quadratic { public static float In(float t) => t * t; }
    static class Back { public static Func<float, float> EaseOut(float s = 1.70158f) => t => Raw.Overshoot(t, s); }
}

namespace Fields
{
    static class Ease
    {
        public delegate float Easer(float t);
        public static readonly Easer QuadIn = t => t * t;
        public static Func<double, double> BackOut { get; } = t => Raw.Overshoot((float)t);
    }
}

namespace Classes
{
    interface IEasing { float Evaluate(float t); }
    class QuadraticEaseIn : IEasing { public float Evaluate(float t) => t * t; }
    class BackEaseOut : IEasing { public float Evaluate(float t) => Raw.Overshoot(t); }
}

namespace Penner
{
    static class Equations
    {
        public static double QuadEaseIn(double t, double b, double c, double d) => c * (t /= d) * t + b;
        public static double BackEaseOut(double t, double b, double c, double d) => c * Raw.Overshoot((float)(t / d)) + b;
    }
}

namespace PennerWithoutDuration
{
    static class Equations
    {
        public static float InQuad(float t, float b, float c, float d) => c * t * t + b;
        public static float OutBack(float t, float b, float c, float d) => c * Raw.Overshoot(t) + b;
    }
}

namespace IgnoredDuration
{
    static class Easing
    {
        public static float Evaluate(Kind kind, float t, float duration) => kind == Kind.InQuad ? t * t : Raw.Overshoot(t);
    }
}

namespace Ends
{
    static class Presets
    {
        public static Func<float, float, float, float> Get(Kind kind) => kind == Kind.InQuad
            ? (a, b, t) => Mathf.LerpUnclamped(a, b, t * t)
            : (a, b, t) => Mathf.LerpUnclamped(a, b, Raw.Overshoot(t));
    }
}

namespace Shaped
{
    static class Manager
    {
        public static float Evaluate(Kind kind, float time, float duration, float overshoot, float period, Path path = null)
        {
            if (kind is Kind.Custom && path != null) return Plugins.Sample(path, time);
            time = kind == Kind.Custom ? Plugins.Warp(time) : time;
            switch (kind)
            {
                case Kind.Custom: return path.Sample(time);
                case Kind.InQuad: return Raw.Square(time / duration);
                default: return Raw.Overshoot(time / duration, overshoot);
            }
        }
    }
}

namespace TwoEnums
{
    enum Transition { Quad, Back }
    enum Way { In, Out }

    static class Tween
    {
        public static float Run(float t, Transition transition, Way way) => transition == Transition.Quad
            ? way == Way.In ? t * t : t * (2 - t)
            : way == Way.Out ? Raw.Overshoot(t) : 1 - Raw.Overshoot(1 - t);
    }
}

namespace Keyed
{
    static class Curves
    {
        public static Dictionary<string, Func<float, float>> All = new() { ["in-quad"] = Raw.Square, ["out-back"] = t => Raw.Overshoot(t) };
    }
}

namespace WrongLookup
{
    static class Easing
    {
        public static float Evaluate(Kind kind, float t) => InQuad(t);
        public static float InQuad(float t) => t * t;
        public static float OutBack(float t) => Raw.Overshoot(t);
    }
}

namespace DifferentTwins
{
    static class Easing
    {
        public static float InQuad(float t) => t * t;
        public static float QuadIn(float t) => t;
    }
}

namespace Unruly
{
    static class Easing
    {
        public static float InQuad(float t) => throw new InvalidOperationException("not today");
        public static float OutQuad(float t) => Mathf.Sqrt(-1 - t);
        public static float Linear(float t) => t;
        public static float InElastic(float t, float amplitude, float period) => t is 0 or 1 ? t : amplitude / period;
    }
}
