namespace Easecheck.Finding;

/// <summary>Which of two names of a curve is checked. One that takes an unknown type may be for vectors.</summary>
internal enum Standing { Visible, TakesUnknown, Private }

/// <summary>A name of a curve. Getting its overloads runs the port's code, and may throw.</summary>
internal sealed record Entry(string Name, string Path, int Ease, Standing Standing, Lazy<Callable[]> Overloads);

/// <summary>The curves of one class, or those that one lookup gives.</summary>
internal sealed class Table(string path, IEnumerable<Entry> entries, bool isLookup = false)
{
    /// <summary>
    /// How many curves are called to find the convention. They are few, since a curve that crashes the host should
    /// do so in its own check.
    /// </summary>
    private const int Tried = 7;

    private readonly Dictionary<int, Curve> curves = [];
    private Convention[]? ranked;

    public string Path => path;
    public bool IsLookup => isLookup;

    /// <summary>The names of each curve, the one to check first.</summary>
    public ILookup<int, Entry> Entries { get; } = entries
        .OrderBy(entry => (entry.Ease, entry.Standing, Spelling.IsNone(entry.Name))).ToLookup(entry => entry.Ease);

    /// <summary>The convention under which the most curves run from 0 to 1.</summary>
    public Convention Convention => Ranked[0];

    private Convention[] Ranked => ranked ??= Rank();

    /// <summary>Whether most of the curves that are tried run from 0 to 1.</summary>
    public bool Runs => 2 * Sample.Count(entry => Attempt(() => Bind(entry).Score()) > 0) > Sample.Count();

    public bool Compiles => Sample.All(entry => Attempt(() => entry.Overloads.Value) != null);

    public bool TellsCurvesApart => Sample.Select(entry => Attempt(() => Bind(entry).At(0.3))).Distinct().Count() > 1;

    private IEnumerable<Entry> Sample => Entries.Select(names => names.First()).Take(Tried);

    public static T? Attempt<T>(Func<T> run)
    {
        try
        {
            return run();
        }
        catch (Exception)
        {
            return default;
        }
    }

    /// <summary>Null if the port lacks it.</summary>
    public Curve? CurveOf(int ease) => !Entries.Contains(ease) ? null
        : curves.TryGetValue(ease, out Curve? curve) ? curve : curves[ease] = Bind(Entries[ease].First());

    /// <summary>The overload that is checked. One that needs an overshoot comes after one that has its own.</summary>
    public Callable Choose(Entry entry) => Ranked
        .SelectMany(convention => entry.Overloads.Value.Where(one => convention.Bind(one, entry.Ease) != null)
            .OrderBy(one => one.Numbers.Length))
        .FirstOrDefault()
        ?? throw Unclear(entry, entry.Overloads.Value.FirstOrDefault());

    public Curve Bind(Entry entry)
    {
        Callable callable = Choose(entry);
        Curve curve = Ranked.Select(convention => convention.Bind(callable, entry.Ease)).First(one => one != null)!;
        // Under a convention that is not the port's, even a right curve would fail.
        return curve.Convention == Convention || callable.Numbers.Length == 1 || curve.Score() >= Curve.Neutral
            ? curve
            : throw Unclear(entry, callable);
    }

    /// <summary>Only one of two names of a curve is checked, so they must be the same curve.</summary>
    public void RefuseDifferentTwins()
    {
        double[]? Values(Entry entry) =>
            Attempt(() => Bind(entry) is var curve
                ? Enumerable.Range(0, 65).Select(i => curve.At(i / 64.0)).ToArray() : null);
        foreach (IGrouping<int, Entry> names in Entries)
        {
            Entry first = names.First();
            foreach (Entry twin in names.Skip(1).Where(twin =>
                twin.Standing == first.Standing && !Spelling.IsNone(twin.Name)))
            {
                if (Values(first) is { } one && one.All(double.IsFinite)
                    && Values(twin)?.Zip(one, (a, b) => Math.Abs(a - b) < 1e-5).All(same => same) != true)
                {
                    throw new HostException($"{first.Path} and {twin.Path} are both names of "
                        + $"{Spelling.Names[first.Ease]}, but differ. Name the one to check after a #.");
                }
            }
        }
    }

    private static HostException Unclear(Entry entry, Callable? callable) =>
        new($"easecheck cannot tell which arguments to give to {entry.Path}{callable}");

    private Convention[] Rank()
    {
        Curve[][] bound = Array.ConvertAll(Convention.All, convention => Sample
            .Select(entry => Attempt(() => entry.Overloads.Value)?.Select(one => convention.Bind(one, entry.Ease))
                .FirstOrDefault(curve => curve != null))
            .OfType<Curve>().ToArray());
        bool isPlain = bound.Count(fitting => fitting.Length > 0) == 1;
        return [.. Convention.All.Zip(bound)
            .OrderByDescending(pair => (isPlain ? 0 : pair.Second.Sum(curve => curve.Score()), pair.Second.Length))
            .Select(pair => pair.First)];
    }
}
