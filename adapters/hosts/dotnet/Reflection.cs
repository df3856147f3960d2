using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Easecheck;

/// <summary>Members of a library by name, public or not. A Type as the target means its static members.</summary>
internal static class Reflection
{
    public const BindingFlags Any =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

    /// <summary>The type under the first of its names that the library has.</summary>
    public static Type Require(this Assembly library, params string[] names) =>
        names.Select(library.GetType).FirstOrDefault(type => type != null)
        ?? throw new InvalidDataException($"{library.Location} has no type {names[0]}");

    /// <summary>Follows a path of properties, such as "LocationValues/Easing". Null if one is missing.</summary>
    public static object? Find(this object target, string path) => path.Split('/').Aggregate(
        (object?)target, (owner, name) => owner == null ? null : TypeOf(owner).GetProperty(name, Any)?.GetValue(owner));

    public static object Get(this object target, string path) =>
        target.Find(path) ?? throw new MissingMemberException(TypeOf(target).FullName, path);

    /// <summary>Calls the overload that takes these arguments, with the defaults of any further ones.</summary>
    public static object? Call(this object target, string name, params object[] arguments)
    {
        MethodInfo method = TypeOf(target).GetMethods(Any).FirstOrDefault(
            candidate => candidate.Name == name && Accepts(candidate, arguments))
            ?? throw new MissingMethodException(TypeOf(target).FullName, name);
        return method.Invoke(target, WithDefaults(method, arguments));
    }

    /// <summary>Calls a constructor that needs no arguments, though it may have optional ones.</summary>
    public static object Create(this Type type)
    {
        ConstructorInfo constructor = type.GetConstructors(Any & ~BindingFlags.Static).FirstOrDefault(
            candidate => Accepts(candidate, [])) ?? throw new MissingMethodException(type.FullName, ".ctor");
        return constructor.Invoke(WithDefaults(constructor, []));
    }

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
