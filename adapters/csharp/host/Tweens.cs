using Easecheck.Dotween;

namespace Easecheck;

/// <summary>Finds a port's tweens, and offers dotween.script with the features that they have.</summary>
internal static class Tweens
{
    private const BindingFlags Public =
        BindingFlags.Public | BindingFlags.Static | BindingFlags.Instance | BindingFlags.IgnoreCase;

    private static readonly string[] Clocks = ["ManualUpdate", "Update", "Tick", "Advance"];

    /// <summary>These ask for DOTween's own order of draws or its very structure, which no method shows.</summary>
    private static readonly string[] OnlyIfStated = ["shake", "shake_vector", "shake_harmonic", "sequence_reentry"];

    /// <summary>Every member of a port that a script may reach by its name.</summary>
    public static HashSet<string> Names { get; } = new(
        [.. ScriptFeatures.Names, .. Clocks, "KillAll", "Clear", "Features",
            "Euler", "eulerAngles", "x", "y", "z", "r", "g", "b", "a"],
        StringComparer.OrdinalIgnoreCase);

    /// <summary>Whether a class with these methods, and these numbers of parameters, makes tweens.</summary>
    public static bool IsMaker(IEnumerable<(string Name, int Parameters)> methods) =>
        methods.Any(method => Is(method.Name, "To") && method.Parameters >= 4);

    /// <summary>What to say of a class that makes tweens, if no such class has a clock.</summary>
    public static string? MissingClock(Assembly library, string selection) =>
        MakersIn(TypesOf(library), selection) is [Type first, ..] makers && !makers.Any(HasClock)
            ? $"{first.FullName} has To but no clock, so no script can run. Give it a public ManualUpdate, Update, "
                + "Tick or Advance that takes the seconds"
            : null;

    /// <summary>False if the library has no tweens, or the user has named something else.</summary>
    public static bool AddTo(Implementation host, Assembly library, string selection)
    {
        Type[] types = TypesOf(library);
        Type[] engines = [.. MakersIn(types, selection).Where(HasClock)];
        if (engines is not [Type owner, ..])
        {
            return false;
        }
        Methods.EnumMember = (type, name) => Enum.GetNames(type)
            .Where(own => Is(own, name) || Spelling.OrdinalOf(own) is int ease && ease == Spelling.OrdinalOf(name))
            .Select(own => Enum.Parse(type, own)).FirstOrDefault();
        var methods = new Methods([.. types.Where(type => type.IsAbstract && type.IsSealed)]);
        Engine Open() => EngineOf(owner, types, methods);
        List<string> features = FeaturesOf(owner, Open(), host.Notes);
        if (features.Count == 0)
        {
            host.Notes.Add(
                $"left out: {owner.FullName}, which would run scripts if its To took (get, set, end, duration)");
            return false;
        }
        Func<JsonElement, bool> fits = ScriptFeatures.Fits(Open(), features, host.Notes);
        host.Ops["dotween.script"] = input => fits(input) ? Trap.Watch(() => Answer(Open(), input)) : null;
        host.Extras["dotween.script"] = features.ToJson(feature => feature);
        host.Notes.Add($"matched: {owner.FullName}, for dotween.script, with {string.Join(", ", features)}");
        if (engines.Length > 1)
        {
            host.Notes.Add("left out, unless named after a #: "
                + Spelling.Listed(engines[1..].Select(type => type.FullName!)));
        }
        return true;
    }

    private static Type[] MakersIn(Type[] types, string selection) =>
        [.. types.Where(type => !type.IsDefined(typeof(BorrowedAttribute))
            && (selection == "" || $".{type.FullName}.".Contains($".{selection}.", StringComparison.Ordinal))
            && IsMaker(type.GetMethods(Public).Select(Described)))];

    private static bool HasClock(Type type) => type.GetMethods(Public).Select(Described)
        .Any(method => Clocks.Any(clock => Is(method.Name, clock)) && method.Parameters is 1 or 2);

    private static bool Is(string name, string wanted) => name.Equals(wanted, StringComparison.OrdinalIgnoreCase);

    private static (string Name, int Parameters) Described(MethodInfo method) =>
        (method.Name, Names.Contains(method.Name) ? ParametersOf(method).Length : 0);

    private static ParameterInfo[] ParametersOf(MethodInfo method)
    {
        try
        {
            return method.GetParameters();
        }
        catch (Exception error) when (error is TypeLoadException or IOException)
        {
            return []; // It names a part of an engine that has no stand-in.
        }
    }

    private static Type[] TypesOf(Assembly library)
    {
        try
        {
            return library.GetTypes();
        }
        catch (ReflectionTypeLoadException partly)
        {
            return [.. partly.Types.OfType<Type>()];
        }
    }

    private static List<string> FeaturesOf(Type owner, Engine engine, List<string> notes) =>
        owner.GetField("Features", Public & ~BindingFlags.Instance)?.GetValue(null) is IEnumerable<string> stated
            ? [.. stated.Append("tween").Distinct()]
            : [.. ScriptFeatures.Of(engine, notes).Except(OnlyIfStated)];

    /// <summary>A class whose To is not static is made anew for each script.</summary>
    private static Engine EngineOf(Type owner, Type[] types, Methods methods)
    {
        MethodInfo[] Named(string name) => [.. owner.GetMember(name, MemberTypes.Method, Public).Cast<MethodInfo>()];
        MethodInfo[] makers = Named("To");
        object factory = makers[0].IsStatic ? owner
            : owner.GetConstructor([])?.Invoke([])
                ?? throw new HostException($"{owner.FullName} makes tweens, but has no constructor without arguments");
        MethodInfo clock = Clocks.SelectMany(Named).First(method => ParametersOf(method).Length is 1 or 2);
        string? clear = Array.Find(["KillAll", "Clear"], name => Named(name).Any(
            method => ParametersOf(method).All(parameter => parameter.IsOptional)));
        Type[] ends =
            [.. makers.Select(ParametersOf).Where(all => all.Length >= 4).Select(all => all[2].ParameterType)];
        return new(
            factory,
            methods,
            ValueType: name => ends.Concat(types).FirstOrDefault(type => type.Name == name && type.IsValueType)
                ?? typeof(Trap).Assembly.GetType("UnityEngine." + name)!,
            Reset: () => _ = clear == null ? null : methods.Call(factory, clear),
            Adopt: _ => { },
            Advance: step => methods.Call(factory, clock.Name, [.. clock.GetParameters().Select(_ => (object)step)]))
        {
            Number = ends.Contains(typeof(float)) ? typeof(float) : typeof(double),
        };
    }

    private static JsonObject? Answer(Engine engine, JsonElement input)
    {
        try
        {
            return ScriptRunner.Answer(engine, input);
        }
        catch (MissingMethodException missing) when (missing.Message.Contains(".SetEase'", StringComparison.Ordinal))
        {
            return null; // Its enum lacks this ease.
        }
    }
}
