namespace Easecheck;

/// <summary>Members of a library by name, public or not. A Type as the target means its static members.</summary>
internal static class Reflection
{
    public const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    /// <summary>The extension file's renames, which are tried where the old name is gone.</summary>
    public static Dictionary<string, string> Renames { get; } = [];

    /// <summary>What a message advises about a name that is gone.</summary>
    public static Func<string, string> Advice { get; set; } = _ => "";

    /// <summary>A name, and the one that it may have now. Each part of a dotted name may have changed.</summary>
    public static string[] Spellings(string name) =>
        [name, string.Join('.', name.Split('.').Select(part => Renames.GetValueOrDefault(part, part)))];

    /// <summary>The type under the first of its names that the library has.</summary>
    public static Type Require(this Assembly library, params string[] names) =>
        names.SelectMany(Spellings).Select(library.GetType).FirstOrDefault(type => type != null)
        ?? throw new HostException($"{library.Location} has no type {names[0]}{Advice(names[0].Split('.')[^1])}");

    /// <summary>Follows a path of properties, such as "LocationValues/Easing". Null if one is missing.</summary>
    public static object? Find(this object target, string path) => path.Split('/').Aggregate(
        (object?)target, (owner, name) => owner == null ? null : Property(owner, name));

    public static object Get(this object target, string path) => path.Split('/').Aggregate(
        target, (owner, name) => Property(owner, name) ?? throw Missing(owner, "property", name));

    public static FieldInfo FieldNamed(this object target, string name) =>
        Spellings(name).Select(spelling => TypeOf(target).GetField(spelling, Any))
            .FirstOrDefault(found => found != null) ?? throw Missing(target, "field", name);

    /// <summary>The overloads of a method. There is at least one.</summary>
    public static MethodInfo[] Methods(this object target, string name) =>
        Spellings(name).Select(spelling => TypeOf(target).GetMethods(Any).Where(m => m.Name == spelling).ToArray())
            .FirstOrDefault(methods => methods.Length > 0) ?? throw Missing(target, "method", name);

    /// <summary>Calls the overload that takes these arguments, with the defaults of any further ones.</summary>
    public static object? Call(this object target, string name, params object[] arguments)
    {
        MethodInfo method = target.Methods(name).FirstOrDefault(candidate => Accepts(candidate, arguments))
            ?? throw new HostException($"{TypeOf(target).FullName}.{name} takes other arguments than the host gives");
        return method.Invoke(target, WithDefaults(method, arguments));
    }

    /// <summary>Calls a constructor that needs no arguments, though it may have optional ones.</summary>
    public static object Create(this Type type)
    {
        ConstructorInfo constructor = type.GetConstructors(Any & ~BindingFlags.Static).FirstOrDefault(
            candidate => Accepts(candidate, []))
            ?? throw new HostException($"{type.FullName} has no constructor without arguments");
        return constructor.Invoke(WithDefaults(constructor, []));
    }

    private static object? Property(object owner, string name) => Spellings(name)
        .Select(spelling => TypeOf(owner).GetProperty(spelling, Any))
        .FirstOrDefault(found => found != null)?.GetValue(owner);

    private static HostException Missing(object owner, string kind, string name) =>
        new($"easecheck's host finds no {kind} {name} in {TypeOf(owner).FullName}{Advice(name)}");

    private static Type TypeOf(object target) => target as Type ?? target.GetType();

    private static bool Accepts(MethodBase method, object[] arguments)
    {
        ParameterInfo[] parameters = method.GetParameters();
        return parameters.Length >= arguments.Length && parameters.All(parameter =>
            parameter.Position < arguments.Length
                ? parameter.ParameterType.IsInstanceOfType(arguments[parameter.Position])
                : parameter.IsOptional);
    }

    private static object[] WithDefaults(MethodBase method, object[] arguments) =>
        [.. arguments, .. Enumerable.Repeat(Type.Missing, method.GetParameters().Length - arguments.Length)];
}
