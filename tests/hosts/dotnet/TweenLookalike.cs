// A toy with the calls of DOTween that the host makes. Its values show which settings arrived.
namespace DG.Tweening.Core
{
    public delegate T DOGetter<T>();
    public delegate void DOSetter<T>(T value);
}

namespace DG.Tweening.Core.Easing
{
    public static class EaseManager
    {
        public static float Evaluate(Ease ease, EaseFunction? custom, float time, float duration, float a, float p)
        {
            Console.WriteLine("a line for the log");
            float u = time / duration;
            return ease switch
            {
                Ease.Linear => u,
                Ease.InSine => Overflow(u),
                Ease.InQuad => u * u,
                Ease.InFlash => a * 10 + p,
                Ease.INTERNAL_Custom => custom!(time),
                _ => -u * (u - 2),
            };
        }

        private static float Overflow(float u) => Overflow(u) + 1;
    }
}

namespace DG.Tweening
{
    public enum Ease { Linear = 1, InSine, InQuad = 5, OutQuad, InFlash = 33, INTERNAL_Custom = 37 }
    public enum LoopType { Restart, Yoyo, Incremental }
    public enum UpdateType { Normal, Manual }
    public delegate float EaseFunction(float time);

    public class Tween(Core.DOSetter<float> write, float start, float end, float duration)
    {
        internal TweenParams Settings = new();
        internal int Loops = 1;
        internal LoopType LoopType;
        internal bool Manual;
        internal float Time;

        internal int Done => Math.Min((int)(Time / duration), Loops);

        internal void MoveTo(float time)
        {
            Time = Math.Min(time, Loops * duration);
            int loop = Math.Min(Done, Loops - 1);
            float eased = Core.Easing.EaseManager.Evaluate(
                Settings.Ease, null, Time - loop * duration, duration, Settings.Amplitude, Settings.Period);
            write(start + (end - start) * (eased + (LoopType == LoopType.Incremental ? loop : 0)));
        }
    }

    public class TweenParams
    {
        internal Ease Ease;
        internal float Amplitude = 1.5f;
        internal float Period;

        public void SetEase(Ease ease, float? amplitude = null, float? period = null) =>
            (Ease, Amplitude, Period) = (ease, amplitude ?? Amplitude, period ?? Period);
    }

    public static class DOTween
    {
        public static readonly string Version = "lookalike";
        private static readonly List<Tween> Tweens = [];

        public static Tween To(Core.DOGetter<float> read, Core.DOSetter<float> write, float end, float duration)
        {
            Tweens.Add(new Tween(write, read(), end, duration));
            return Tweens[^1];
        }

        public static void Clear(bool destroy = false) => Tweens.Clear();

        public static void ManualUpdate(float step, float unscaled) =>
            Tweens.FindAll(tween => tween.Manual).ForEach(tween => tween.MoveTo(tween.Time + step));
    }

    public static class TweenExtensions
    {
        public static void Goto(Tween tween, float time, bool play = false) => tween.MoveTo(time);
        public static int CompletedLoops(Tween tween) => tween.Done;
        public static bool IsComplete(Tween tween) => tween.Done == tween.Loops;
    }

    public static class TweenSettingsExtensions
    {
        public static T SetAutoKill<T>(T tween, bool kill) where T : Tween => tween;
        public static void SetUpdate<T>(T tween, UpdateType type) where T : Tween => tween.Manual = type != 0;

        public static void SetLoops<T>(T tween, int loops, LoopType type) where T : Tween =>
            (tween.Loops, tween.LoopType) = (loops, type);

        public static void SetAs<T>(T tween, TweenParams settings) where T : Tween =>
            (tween.Settings, tween.Loops, tween.Manual) = (settings, 1, false);

        public static void SetEase<T>(T tween, Ease ease) where T : Tween =>
            SetEase(tween, ease, tween.Settings.Amplitude);

        public static void SetEase<T>(T tween, Ease ease, float amplitude) where T : Tween =>
            SetEase(tween, ease, amplitude, tween.Settings.Period);

        public static void SetEase<T>(T tween, Ease ease, float amplitude, float period) where T : Tween =>
            tween.Settings.SetEase(ease, ease == Ease.InFlash ? (int)amplitude : amplitude, period);
    }
}
