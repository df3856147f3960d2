namespace Easecheck;

/// <summary>The names that ports give to DOTween's curves, as the launcher tells them.</summary>
internal static class Spelling
{
    public const int Linear = 1;

    private static readonly Dictionary<string, int> Ordinals = [];

    /// <summary>DOTween's names, by ordinal.</summary>
    public static List<string> Names { get; } = [];

    public static void Learn(string json)
    {
        foreach (JsonElement names in JsonDocument.Parse(json).RootElement.Items())
        {
            // Unset is no curve: what a port does for it is the port's own choice.
            foreach (JsonElement name in Names.Count == 0 ? [] : names.Items())
            {
                Ordinals[Essence(name.GetString()!)] = Names.Count;
            }
            Names.Add(names[0].GetString()!.Replace(" ", ""));
        }
    }

    /// <summary>The ordinal that a name spells, whatever its case, separators and word order.</summary>
    public static int? OrdinalOf(string name) => Ordinals.TryGetValue(Essence(name), out int ease) ? ease : null;

    /// <summary>The same for a name in two parts. Linear has no direction, so Linear.In is as good as any.</summary>
    public static int? OrdinalOf(string one, string other) => OrdinalOf(one + other)
        ?? (Array.Exists([one, other], IsLinear) && Array.Exists([one, other], IsDirection) ? Linear : null);

    /// <summary>Whether a name is one part of such a name, as Quad and EaseOut are.</summary>
    public static bool IsPart(string name) => IsDirection(name) || OrdinalOf(name + "In") != null;

    /// <summary>"None" is Linear only for a port that has no other name for that.</summary>
    public static bool IsNone(string name) => Essence(name) == "none";

    public static bool Has(this int ease, string form) => Names[ease].EndsWith(form, StringComparison.Ordinal);

    public static string Listed(IEnumerable<string> names) => names.Distinct().ToArray() is var all && all.Length > 40
        ? $"{string.Join(", ", all[..40])} and {all.Length - 40} more"
        : string.Join(", ", all);

    private static bool IsLinear(string name) => Essence(name) == "linear";

    private static bool IsDirection(string name) => OrdinalOf(name + "Quad") != null && Essence(name) != "";

    private static string Essence(string name) =>
        string.Concat(name.ToLowerInvariant().Replace("easing", "").Replace("ease", "").Where(char.IsLetterOrDigit));
}
