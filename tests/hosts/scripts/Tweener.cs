// A small tween runner, as a game might have it.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Game;

public enum EaseType { EaseOutQuad, Linear, EaseInCubic }

public enum LoopType { Restart, Yoyo }

public sealed class Tween
{
    internal Func<Action<float>> Begin;
    internal Action<float> Write;
    internal Action Done;
    internal EaseType Curve = EaseType.EaseOutQuad;
    internal float Duration, Delay, Time;
    internal int Loops = 1;
    internal bool Yoyo;

    public bool IsActive { get; internal set; } = true;

    public void Kill(bool complete = false) => IsActive = false;

    internal void Step(float step)
    {
        float wait = Mathf.Min(step, Delay);
        Delay -= wait;
        if (step <= wait) return;
        Write ??= Begin();
        Time += step - wait;
        IsActive = Loops < 0 || Time < Duration * Loops;
        float progress = Duration == 0 ? 1 : IsActive ? Time / Duration : Loops;
        int loop = Math.Max(Mathf.CeilToInt(progress) - 1, 0);
        float t = Yoyo && loop % 2 == 1 ? 1 - (progress - loop) : progress - loop;
        Write(Curve == EaseType.Linear ? t : Curve == EaseType.EaseInCubic ? t * t * t : t * (2 - t));
        if (!IsActive) Done?.Invoke();
    }
}

public static class TweenSettings
{
    public static Tween setEase(this Tween tween, EaseType ease)
    {
        tween.Curve = ease;
        return tween;
    }

    public static void SetDelay(this Tween tween, float delay) => tween.Delay = delay;

    public static void SetLoops(this Tween tween, int loops, LoopType type = LoopType.Restart) =>
        (tween.Loops, tween.Yoyo) = (loops == 0 ? 1 : loops, type == LoopType.Yoyo);

    public static void OnComplete(this Tween tween, Action done) => tween.Done = done;
}

public sealed class Tweener : MonoBehaviour
{
    private readonly List<Tween> tweens = new();

    public Tween To(Func<float> get, Action<float> set, float end, float duration) => Add(duration, () =>
    {
        float start = get();
        return t => set(Mathf.LerpUnclamped(start, end, t));
    });

    public Tween To(Func<Vector3> get, Action<Vector3> set, Vector3 end, float duration) => Add(duration, () =>
    {
        Vector3 start = get();
        return t => set(start + (end - start) * t);
    });

    public void Tick(float step) => tweens.ForEach(tween =>
    {
        if (tween.IsActive) tween.Step(step);
    });

    private void LateUpdate() => Tick(Time.deltaTime);

    private Tween Add(float duration, Func<Action<float>> begin)
    {
        tweens.Add(new Tween { Duration = duration, Begin = begin });
        return tweens[^1];
    }
}
