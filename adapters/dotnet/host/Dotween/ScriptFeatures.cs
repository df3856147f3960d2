namespace Easecheck.Dotween;

/// <summary>Finds the features of dotween.script that a library has, by a short script for each.</summary>
internal static class ScriptFeatures
{
    private const string Variables = """
        {'x':['float',0],'n':['int',0],'u':['Vector2',[0,0]],'v':['Vector3',[0,0,0]],'c':['Color',[0,0,0,0]],
         'r':['Quaternion',[0,0,0]]}
        """;

    private const string Tween = "['a',['To','x',1,1]";
    private const string Vector = "['a',['To','v',[1,1,1],1]";
    private const string Sequence = Tween + "],['s',['Sequence'],";
    private const string Callback = "{'log':'c'}";

    private static readonly string[] Queries = ["IsActive", "IsPlaying", "IsComplete", "CompletedLoops", "Elapsed"];

    /// <summary>The commands of each lack their last bracket.</summary>
    private static readonly (string Features, string Commands)[] Trials =
    [
        ("tween shared_variable callback_control", Tween),
        ("ease", Tween + ",['SetEase','Linear']"),
        ("ease_shape", Tween + ",['SetEase','OutBack',1],['SetEase','OutElastic',1,1]"),
        ("auto_kill", Tween + ",['SetAutoKill',false]"),
        ("delay", Tween + ",['SetDelay',1]"),
        ("loops", Tween + ",['SetLoops',2]"),
        ("yoyo", Tween + ",['SetLoops',2,'Yoyo']"),
        ("incremental", Tween + ",['SetLoops',2,'Incremental']"),
        ("relative", Tween + ",['SetRelative']"),
        ("from", Tween + ",['From'],['From',true]"),
        ("from_value", Tween + ",['From',1]"),
        ("from_later", Tween + ",['From',false,false],['From',1,false,false]"),
        ("speed_based", Tween + ",['SetSpeedBased']"),
        ("inverted", Tween + ",['SetInverted']"),
        ("time_scale", Tween + ",['timeScale',1]"),
        ("on_start", Tween + $",['OnStart',{Callback}]"),
        ("on_play", Tween + $",['OnPlay',{Callback}]"),
        ("on_pause", Tween + $",['OnPause',{Callback}]"),
        ("on_update", Tween + $",['OnUpdate',{Callback}]"),
        ("on_step_complete", Tween + $",['OnStepComplete',{Callback}]"),
        ("on_complete", Tween + $",['OnComplete',{Callback}]"),
        ("on_rewind", Tween + $",['OnRewind',{Callback}]"),
        ("on_kill", Tween + $",['OnKill',{Callback}]"),
        ("int", "['a',['To','n',1,1]"),
        ("vector2", "['a',['To','u',[1,1],1]"),
        ("vector3", Vector),
        ("snapping", Tween + ",['SetOptions',true]"),
        ("axis", Vector + ",['SetOptions','X',false]"),
        ("color", "['a',['To','c',[1,1,1,1],1]"),
        ("alpha", "['a',['To','c',[1,1,1,1],1],['SetOptions',true]"),
        ("rotation", "['a',['To','r',[1,1,1],1]"),
        ("beyond_360", "['a',['To','r',[1,1,1],1],['SetOptions',false]"),
        ("complete", Tween + ",['Complete']"),
        ("complete_callbacks", Tween + ",['Complete',true]"),
        ("pause", Tween + ",['Pause'],['Play']"),
        ("backwards", Tween + ",['PlayBackwards'],['PlayForward']"),
        ("sequence sequence_reentry", Sequence + "['Append','a']"),
        ("join", Sequence + "['Join','a']"),
        ("insert", Sequence + "['Insert',1,'a']"),
        ("prepend", Sequence + "['Prepend','a']"),
        ("interval", Sequence + "['AppendInterval',1],['PrependInterval',1]"),
        ("sequence_callback",
            Sequence + $"['AppendCallback',{Callback}],['PrependCallback',{Callback}],['InsertCallback',1,{Callback}]"),
        ("sequence_delay", Sequence + "['SetDelay',1]"),
        ("sequence_delay_once", Sequence + "['SetDelay',1,false]"),
        ("sequence_loops", Sequence + "['SetLoops',2]"),
        ("sequence_ease", Sequence + "['SetEase','Linear']"),
        ("nested", Sequence + "['Append','a']],['t',['Sequence'],['Append','s']"),
        ("punch", "['a',['Punch','v',[1,1,1],1,2,1]"),
        ("shake own_shake", "['a',['Shake','v',1,1,2,90,true,true]"),
        ("shake_vector own_shake_vector", "['a',['Shake','v',1,[1,1,1],2,90,true]"),
        ("shake_harmonic", "['a',['Shake','v',1,1,2,90,true,true,'Harmonic']"),
    ];

    /// <summary>A library that has one of these only with its bool, or only without, runs the scripts that fit.</summary>
    private static readonly (string Method, string Arguments)[] Controls =
        [("Kill", ""), ("Restart", ""), ("Rewind", ""), ("Goto", ",0")];

    /// <summary>The members that scripts call.</summary>
    public static IEnumerable<string> Names => Trials
        .SelectMany(trial => trial.Commands.Split("['"), (_, call) => call.Split('\'')[0])
        .Concat(Controls.Select(control => control.Method)).Concat(Queries);

    /// <summary>Empty if it cannot even tween a float. A feature that is half there gets a note.</summary>
    public static List<string> Of(Engine engine, List<string> notes)
    {
        if (!Runs(engine, Tween, ""))
        {
            return [];
        }
        List<string> features = [.. Queries.Where(query => Runs(engine, Tween, $"'{query}'"))];
        bool appends = Runs(engine, Sequence + "['Append','a']", "");
        if (!appends && Runs(engine, Sequence.TrimEnd(','), ""))
        {
            notes.Add("left out: Sequences, which also need Append");
        }
        foreach ((string names, string commands) in Trials)
        {
            bool isOfSequence = commands.StartsWith(Sequence, StringComparison.Ordinal);
            if (isOfSequence && !appends)
            {
                continue;
            }
            if (Runs(engine, commands, ""))
            {
                features.AddRange(names.Split(' '));
            }
            else if (MissingHalf(engine, isOfSequence ? Sequence : Tween + ",", commands) is { } missing)
            {
                notes.Add($"left out: {names}, which also needs {missing}");
            }
        }
        features.AddRange(Controls.Where(control => Takes(engine, control, true) || Takes(engine, control, false))
            .Select(control => control.Method.ToLowerInvariant()));
        return features;
    }

    /// <summary>Tells whether the library has the overloads that a script of these features calls.</summary>
    public static Func<JsonElement, bool> Fits(Engine engine, List<string> features, List<string> notes)
    {
        var lacking = new HashSet<(string?, bool)>();
        foreach (var control in Controls.Where(control => features.Contains(control.Method.ToLowerInvariant())))
        {
            bool plain = Takes(engine, control, false);
            if (plain != Takes(engine, control, true))
            {
                lacking.Add((control.Method, plain));
                notes.Add($"left out: the scripts that call {control.Method} {(plain ? "with" : "without")} its bool");
            }
        }
        return input => lacking.Count == 0 || !Calls(input.Field("commands"), lacking);
    }

    private static bool Takes(Engine engine, (string Method, string Arguments) control, bool flag) =>
        Runs(engine, $"{Tween},['{control.Method}'{control.Arguments}{(flag ? ",false" : "")}]", "");

    /// <summary>The calls of a trial that the library lacks, if it has the others.</summary>
    private static string? MissingHalf(Engine engine, string start, string commands)
    {
        string[] calls = commands.StartsWith(start, StringComparison.Ordinal) && !commands.Contains("['t',")
            ? commands[start.Length..].Trim('[', ']').Split("],[")
            : [];
        string[] missing = [.. calls.Where(call => calls.Length == 1 || !Runs(engine, $"{start}[{call}]", ""))];
        return missing.Length == 0 || missing.Length == calls.Length ? null : string.Join(" and ", missing.Select(
            call => call.Replace(Callback, "callback").Replace("'", "").Split(',')).Select(
            parts => $"{parts[0]}({string.Join(", ", parts[1..])})"));
    }

    /// <summary>Whether commands, or those of their callbacks, call one of these methods with or without its bool.</summary>
    private static bool Calls(JsonElement part, HashSet<(string?, bool)> overloads) => part.ValueKind switch
    {
        JsonValueKind.Object => part.Find("once") is { } once && Calls(once, overloads),
        JsonValueKind.Array => part.Items() is var items
            && ((items is [{ ValueKind: JsonValueKind.String } name, ..]
                    && overloads.Contains((name.GetString(), items[^1].ValueKind is JsonValueKind.True or JsonValueKind.False)))
                || items.Any(item => Calls(item, overloads))),
        _ => false,
    };

    private static bool Runs(Engine engine, string commands, string state)
    {
        using var all = JsonDocument.Parse(Variables.Replace('\'', '"'));
        IEnumerable<JsonProperty> named = all.RootElement.EnumerateObject()
            .Where(variable => commands.Contains($",'{variable.Name}',", StringComparison.Ordinal));
        using var input = JsonDocument.Parse(
            $"{{'variables':{{{string.Join(',', named)}}},'commands':[{commands}]],'state':[{state}]}}".Replace('\'', '"'));
        try
        {
            ScriptRunner.Answer(engine, input.RootElement);
            return true;
        }
        catch (Exception error)
        {
            // A library that has the method and throws is for the checks to fail.
            return error.GetBaseException() is not (MissingMemberException or TypeLoadException);
        }
    }
}
