namespace Easecheck.Dotween;

/// <summary>The dotween.* ops, answered by real tweens.</summary>
internal sealed class DotweenOps(Library library)
{
    private const int Linear = 1;

    private static readonly string[] TweenExtras =
        ["start", "end", "amplitude", "period", "previous_ease", "via_params"];

    public static Implementation Open(Assembly assembly)
    {
        var library = new Library(assembly);
        var ops = new DotweenOps(library);
        var host = new Implementation($"DOTween {library.Version}");
        host.Ops["dotween.curve"] = input => ops.Curve(input.Field("ease").Integer(), input);
        host.Ops["dotween.named_curve"] = input => ops.Curve(ops.Parse(input) ?? Linear, input);
        host.Ops["bulk"] = ops.Bulk;
        host.Ops["dotween.evaluate"] = ops.Evaluate;
        host.Ops["dotween.parse"] = input =>
            new() { ["ease"] = ops.Parse(input) ?? Linear, ["parsed"] = ops.Parse(input) != null };
        host.Ops["dotween.tween"] = ops.Tween;
        host.Extras["dotween.tween"] = TweenExtras.ToJson(key => key);
        if (library.HasManualClock)
        {
            host.Ops["dotween.steps"] = ops.Steps;
            host.Extras["dotween.steps"] = TweenExtras.ToJson(key => key);
        }
        else
        {
            host.Notes.Add("left out: dotween.steps, because this DOTween has no ManualUpdate");
        }
        Engine engine = library.ScriptEngine();
        if (ScriptFeatures.Of(engine, host.Notes) is { Count: > 0 } features)
        {
            Func<JsonElement, bool> fits = ScriptFeatures.Fits(engine, features, host.Notes);
            host.Ops["dotween.script"] = input => fits(input) ? ScriptRunner.Answer(engine, input) : null;
            host.Extras["dotween.script"] = features.ToJson(feature => feature);
        }
        return host;
    }

    /// <summary>Replaces each time by the value of a default tween from 0 to 1 in one second.</summary>
    private void EvaluateCurve(int ease, Span<float> samples)
    {
        var variable = new Variable(0);
        object tween = NewTween(variable, 1, 1);
        library.SetEase(tween, ease);
        library.SetAutoKill(tween, false);
        library.Goto(tween, 0, false); // The first move reads the start value.
        foreach (ref float sample in samples)
        {
            variable.Write(float.NaN); // A Goto that writes nothing must not pass on the sample before it.
            library.Goto(tween, sample, false);
            sample = variable.Read();
        }
    }

    private static JsonObject Values(IEnumerable<float> values) => new() { ["value"] = values.ToJson() };

    private JsonObject Curve(int ease, JsonElement input)
    {
        float[] samples = input.Field("t").Floats();
        EvaluateCurve(ease, samples);
        return Values(samples);
    }

    private JsonObject? Bulk(JsonElement request) => request.Text("op") == "dotween.curve"
        ? Bulk<float>.Answer(request, samples => EvaluateCurve(request.Field("in").Field("ease").Integer(), samples))
        : null;

    private JsonObject Evaluate(JsonElement input)
    {
        int ease = input.Field("ease").Integer();
        float duration = input.Field("duration").Float();
        float amplitude = input.Field("amplitude").Float();
        float period = input.Field("period").Float();
        return Values(input.Field("t").Floats().Select(
            time => library.Evaluate(ease, null, time, duration, amplitude, period)));
    }

    private int? Parse(JsonElement input) =>
        Enum.TryParse(library.Ease, input.Text("text"), out object? ease) ? (int)ease : null;

    private JsonObject Tween(JsonElement input) => Values(input.Field("t").Floats().Select(time =>
    {
        (object tween, Variable variable) = Configure(input);
        library.Goto(tween, time, false);
        return variable.Read();
    }));

    private JsonObject Steps(JsonElement input)
    {
        (object tween, Variable variable) = Configure(input);
        library.UseManualClock(tween);
        (float Value, int Loops, bool Complete)[] states = Array.ConvertAll(input.Field("steps").Floats(), step =>
        {
            library.AdvanceManualClock(step);
            return (variable.Read(), library.CompletedLoops(tween), library.IsComplete(tween));
        });
        JsonObject output = Values(states.Select(state => state.Value));
        output["completed_loops"] = states.ToJson(state => state.Loops);
        output["complete"] = states.ToJson(state => state.Complete);
        return output;
    }

    private (object Tween, Variable Variable) Configure(JsonElement input)
    {
        var variable = new Variable(input.Find("start")?.Float() ?? 0);
        object tween = NewTween(variable, input.Find("end")?.Float() ?? 1, input.Field("duration").Float());
        if (input.Find("previous_ease") is { } previous)
        {
            library.SetEase(tween, previous.Integer());
        }

        int ease = input.Field("ease").Integer();
        float[] shape = [.. input.Find("amplitude")?.Floats() ?? [], .. input.Find("period")?.Floats() ?? []];
        if (input.Find("via_params")?.GetBoolean() == true)
        {
            library.SetEaseThroughParams(tween, ease, shape);
        }
        else if (shape.Length > 0)
        {
            library.SetEaseWith(tween, ease, shape);
        }
        else
        {
            library.SetEase(tween, ease);
        }

        // These come last, because SetAs overwrites them.
        library.SetLoops(tween, input.Field("loops").Integer(), library.LoopType(input.Text("loop_type")));
        library.SetAutoKill(tween, false);
        return (tween, variable);
    }

    /// <summary>Drops the tween before it, which would otherwise live on and follow the clock.</summary>
    private object NewTween(Variable variable, float end, float duration)
    {
        library.Clear(false);
        return library.To(variable, end, duration);
    }
}
