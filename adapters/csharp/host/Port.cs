using Easecheck.Finding;

namespace Easecheck;

/// <summary>Chooses a library's curves, says what was matched and what was left out, and answers the ops.</summary>
internal sealed class Port(Table table)
{
    public static Implementation Open(Assembly library, string selection)
    {
        var finder = new Finder(library, selection);
        var host = new Implementation($"C# on .NET {Environment.Version}");
        if (library.GetName().Name == Trap.Compiled)
        {
            host.Notes.AddRange(library.GetCustomAttributes<AssemblyMetadataAttribute>().Select(note => note.Value!));
        }
        if (finder.Unloaded != null)
        {
            host.Notes.Add("left out: the types that cannot be loaded. " + finder.Unloaded);
        }
        Table[] all = [.. finder.Lookups, .. finder.Tables];
        Table? chosen = Choose(all, finder);
        if (Tweens.AddTo(host, library, selection) && chosen == null)
        {
            return host;
        }
        string[] clockless = Tweens.MissingClock(library, selection) is { } words ? [words] : [];
        Table table = chosen ?? throw new HostException(string.Join('\n', (string[])[
            .. clockless,
            selection == ""
                ? "found no easing curves" : $"found no easing curves in a type or member called {selection}",
            "Name each curve like OutQuad or Quad.EaseOut, or take an enum whose members have such names.",
            .. host.Notes]));
        host.Notes.AddRange(clockless);
        table.RefuseDifferentTwins();
        host.Unmatched.AddRange(finder.Others.Where(other => other.Owner == table.Path).Select(other => other.Name));
        host.IsSingleCurve = selection != "" && table is { IsLookup: false, Entries.Count: 1 }
            && !$".{table.Path}".EndsWith($".{selection.TrimEnd('*', '.')}", StringComparison.Ordinal);
        IEnumerable<string> others =
            all.Except([table]).Select(other => other.Path).Concat(finder.BrokenLookups.Select(one => one.Path));
        host.Notes.InsertRange(0, NotesOn(table, host, [.. others]));

        var port = new Port(table);
        host.Ops["dotween.curve"] = input => port.Answer(input, curve => curve.At);
        host.Extras["dotween.curve"] = new JsonArray("amplitude");
        host.Ops["bulk"] = port.Sweep;
        if (table.Convention.TakesShape)
        {
            host.Ops["dotween.evaluate"] = port.EvaluateShaped;
        }
        else if (table.Convention.TakesDuration || table.Convention.TakesEnds)
        {
            host.Ops["dotween.evaluate"] = port.EvaluateRanged;
            host.Extras["dotween.evaluate"] = new JsonArray("start", "end");
        }
        return host;
    }

    /// <summary>A lookup goes before a class of curves, because it is what callers use.</summary>
    private static Table? Choose(Table[] all, Finder finder)
    {
        Table? named = Array.Find(all, table => !table.IsLookup);
        Table[] lookups =
            [.. all.Where(table => table.IsLookup && 2 * table.Entries.Count >= (named?.Entries.Count ?? 0))];
        Table? chosen = Array.Find(lookups, lookup => lookup.Runs && lookup.TellsCurvesApart);
        // To pass over a lookup that does not work would pass a port that no caller can use.
        if (chosen == null && finder.BrokenLookups is [var (path, error), ..])
        {
            throw new HostException(error + Advice(path, named));
        }
        chosen ??= Array.Find(lookups, lookup => Finder.IsLookupName(lookup.Path)) ?? named ?? lookups.FirstOrDefault();
        if (chosen == null || (!chosen.IsLookup && chosen.Convention == Convention.All[0]) || chosen.Runs)
        {
            return chosen;
        }

        Entry first = chosen.Entries.First().First();
        try
        {
            chosen.Bind(first).At(0.5);
        }
        catch (HostException trap)
        {
            throw new HostException(trap.Message + (chosen.IsLookup ? Advice(chosen.Path, named) : ""));
        }
        // With a single number there is only one way to call the curves, so they are simply wrong.
        return chosen.Choose(first).Numbers.Length == 1 ? chosen : throw new HostException(
            $"in no usual order of the arguments does {first.Path}{chosen.Choose(first)} run from 0 to 1");
    }

    private static string Advice(string lookup, Table? named) =>
        named == null ? "" : $"\nTo check the curves without the lookup {lookup}, add #{named.Path}.* to the target.";

    private static string[] NotesOn(Table table, Implementation host, string[] others)
    {
        Entry[] matched = [.. table.Entries.Select(names => names.First())];
        (string Title, IEnumerable<string> Names)[] lists =
        [
            ($"matched in {(table.Path == "" ? "the global namespace" : table.Path)}",
                matched.Select(entry => entry.Name)),
            ("left out, as no further curve of DOTween", host.Unmatched),
            ("left out, unless named after a #", others.Where(path => path != table.Path)),
            ("left out, as other overloads", matched.SelectMany(entry => Table.Attempt(() => entry.Overloads.Value
                .Except([table.Choose(entry)]).Select(other => entry.Name + other).ToArray()) ?? [])
                .Concat(others.Where(path => path == table.Path))),
            ("not checked, because the port lacks them",
                Spelling.Names.Where((_, ease) => ease > 0 && !table.Entries.Contains(ease) && !host.IsSingleCurve)),
        ];
        return [.. lists.Where(list => list.Names.Any()).Select(list => $"{list.Title}: {Spelling.Listed(list.Names)}"),
            $"curves are called as {table.Convention}"];
    }

    private Curve? CurveOf(JsonElement input) =>
        table.CurveOf(input.Field("ease").Integer()) is var curve && curve is { HasOurAmplitude: true }
        && input.Find("amplitude") is { } amplitude ? curve with { Amplitude = amplitude.Double() } : curve;

    private JsonObject? Answer(JsonElement input, Func<Curve, Func<double, double>?> bind) =>
        CurveOf(input) is { } curve && bind(curve) is { } at
            ? new() { ["value"] = Trap.Watch(() => input.Field("t").Items().Select(t => at(t.Double())).ToJson()) }
            : null;

    private JsonObject? EvaluateShaped(JsonElement input)
    {
        double Setting(string key) => input.Field(key).Double();
        (double duration, double amplitude, double period) =
            (Setting("duration"), Setting("amplitude"), Setting("period"));
        return Answer(input, curve => curve.Convention.TakesShape
            ? t => curve.Formula.Value(t, duration, 0, 1, amplitude, period) : null);
    }

    /// <summary>These curves have no amplitude or period, and dotween.curve checks them from 0 to 1.</summary>
    private JsonObject? EvaluateRanged(JsonElement input) =>
        input.Find("start") is { } start && input.Find("end") is { } end && input.Field("period").Double() == 0
        && input.Field("ease").Integer() is var ease && table.Entries.Contains(ease)
        && input.Field("amplitude").Double() == Convention.AmplitudeOf(ease)
            ? Answer(input, curve => t => curve.At(t, input.Field("duration").Double(), start.Double(), end.Double()))
            : null;

    private JsonObject? Sweep(JsonElement request) =>
        request.Text("op") == "dotween.curve" && CurveOf(request.Field("in")) is { } curve
            ? Trap.Watch(() => Bulk<double>.Answer(request, samples =>
            {
                (Formula formula, double amplitude, double period) =
                    (curve.Formula.Value, curve.Amplitude, curve.Period);
                foreach (ref double sample in samples)
                {
                    sample = formula(sample, 1, 0, 1, amplitude, period);
                }
            }))
            : null;
}
