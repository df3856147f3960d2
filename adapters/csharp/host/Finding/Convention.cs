using static Easecheck.Finding.Role;

namespace Easecheck.Finding;

/// <summary>A way in which a port's curves take their first arguments.</summary>
internal sealed class Convention(params Role[] roles)
{
    private const float Overshoot = 1.70158f;

    /// <summary>The commonest first.</summary>
    public static Convention[] All { get; } =
    [
        new(Time),
        new(Time, Duration, Amplitude, Period),
        new(Time, Duration),
        new(Time, Begin, Change, Duration),
        new(Begin, End, Time),
        new(Time, Begin, End),
        new(Time, Begin, Change),
        new(Begin, Change, Time),
        new(Time, Begin, End, Duration),
        new(Begin, End, Time, Duration),
        new(Begin, Change, Time, Duration),
        new(Time, Duration, Begin, Change),
        new(Time, Duration, Begin, End),
    ];

    public bool TakesShape => roles.Contains(Period);
    public bool TakesDuration => roles.Contains(Duration);
    public bool TakesEnds => roles.Contains(Begin);

    /// <summary>The curve, unless the method has other parameters than this convention gives.</summary>
    public Curve? Bind(Callable callable, int ease)
    {
        ParameterInfo[] numbers = callable.Numbers;
        // After these, Back may need an overshoot. Only DOTween and Penner say what Elastic is to be given
        // for a default.
        bool isLookup = callable.Keys.Length > 0;
        int spare = TakesShape ? 0
            : TakesDuration && (isLookup || ease.Has("Elastic") || ease.Has("Flash")) ? 2
            : isLookup || ease.Has("Back") ? 1 : 0;
        int further = Math.Max(0, numbers.Count(number => !number.IsOptional) - roles.Length);
        int end = Array.IndexOf(roles, End);
        if (numbers.Length < roles.Length || further > spare || (further == 1 && ease.Has("Elastic") && !isLookup)
            || (end >= 0 && numbers[end].Name is "c" or "change" or "delta")
            || (further > 0 && numbers[roles.Length].Name is "d" or "duration"))
        {
            return null;
        }

        Role[] all = [.. roles, .. new[] { Amplitude, Period }.Take(further)];
        double Default(Role role, double otherwise) =>
            Array.IndexOf(all, role) is >= 0 and var place && numbers[place].HasDefaultValue && !ease.Has("Flash")
                ? Convert.ToDouble(numbers[place].DefaultValue, null)
                : otherwise;
        // SetEase truncates the amplitude of a Flash ease, and Penner's Elastic takes 0 for "not given".
        double amplitude = TakesEnds && ease.Has("Elastic") ? 0 : AmplitudeOf(ease);
        return new(this, new(() => callable.Compile(all)), Default(Amplitude, amplitude), Default(Period, 0))
        {
            HasOurAmplitude = amplitude == Overshoot && double.IsNaN(Default(Amplitude, double.NaN)),
        };
    }

    public static double AmplitudeOf(int ease) => ease.Has("Flash") ? 1 : Overshoot;

    public override string ToString() => $"({string.Join(", ", roles).ToLowerInvariant()})";
}

/// <summary>A curve that is ready to be called, with its default amplitude and period.</summary>
internal sealed record Curve(Convention Convention, Lazy<Formula> Formula, double Amplitude, double Period)
{
    /// <summary>The score of a curve that runs from 0 to 1, if its other arguments tell nothing.</summary>
    public const int Neutral = 100;

    /// <summary>Whether the default amplitude is DOTween's for want of the port's own.</summary>
    public bool HasOurAmplitude { get; init; }

    public double At(double t) => Formula.Value(t, 1, 0, 1, Amplitude, Period);

    /// <summary>
    /// With the default shape. The host supplies the duration or the ends if the curve does not take them.
    /// </summary>
    public double At(double time, double duration, double begin, double end)
    {
        double value =
            Formula.Value(Convention.TakesDuration ? time : time / duration, duration, begin, end, Amplitude, Period);
        return Convention.TakesEnds ? value : begin + (end - begin) * value;
    }

    /// <summary>
    /// 0 unless it runs from 0 to 1. Each further argument counts for it if it has the effect that the convention
    /// says, and against it if not. So a port that misuses one of Penner's three is still asked, and fails.
    /// </summary>
    public int Score()
    {
        static int Vote(double value, double expected) => Math.Abs(value - expected) < 0.01 ? 1 : -1;
        try
        {
            if (Vote(At(0), 0) + Vote(At(1), 1) < 2)
            {
                return 0;
            }
            double begin = At(0, 1, 3, 5);
            return Neutral + (Convention.TakesShape ? 1 : 0)
                + (Convention.TakesDuration ? 2 * Vote(At(1.5, 4, 0, 1), At(0.375)) : 0)
                + (Convention.TakesEnds ? 2 * Vote(begin, 3) + 2 * Vote(At(1, 1, 3, 5) - begin, 2) : 0);
        }
        catch (Exception)
        {
            return 0; // It fails when it is checked.
        }
    }
}
