namespace Easecheck.Dotween;

/// <summary>
/// Calls a library's methods by DOTween's names, in any letter case, with a script's arguments. A method may be
/// the receiver's own, or a static one of <paramref name="extensions"/> that takes the receiver first.
/// </summary>
internal sealed class Methods(Type[] extensions)
{
    private readonly Dictionary<(Type, string, string), MethodInfo?> found = [];

    /// <summary>The member of an enum that one of DOTween's names stands for, or null.</summary>
    public static Func<Type, string, object?> EnumMember { get; set; } =
        (type, name) => Enum.TryParse(type, name, ignoreCase: true, out object? value) ? value : null;

    /// <summary>A Type as the receiver means its static methods.</summary>
    public object? Call(object receiver, string name, params object[] arguments)
    {
        Type type = receiver as Type ?? receiver.GetType();
        var key = (type, name, string.Join(' ', Array.ConvertAll(arguments, KindOf)));
        if (!found.TryGetValue(key, out MethodInfo? method))
        {
            found[key] = method =
                Find(receiver, type, name, arguments) ?? Find(receiver, type, "get_" + name, arguments);
        }
        if (method == null)
        {
            throw new MissingMethodException(type.Name, name);
        }
        object[] given = method.IsStatic && receiver is not Type ? [receiver, .. arguments] : arguments;
        object?[] converted = Array.ConvertAll(method.GetParameters(), parameter => parameter.Position < given.Length
            ? Converted(given[parameter.Position], parameter.ParameterType)
            : Type.Missing);
        try
        {
            return method.Invoke(receiver, converted);
        }
        catch (TargetInvocationException error)
        {
            Protocol.Blame(method, error);
            throw;
        }
    }

    /// <summary>The argument as this type, or null if it is none.</summary>
    public static object? Converted(object argument, Type type) => argument switch
    {
        Delegate given => type.IsSubclassOf(typeof(Delegate))
            ? Delegate.CreateDelegate(type, given.Target, given.Method, throwOnBindFailure: false)
            : null,
        float number when type == typeof(double) => (double)number,
        float number when type == typeof(int) => number == (int)number ? (int)number : null,
        string name when type.IsEnum => EnumMember(type, name),
        float[] point => type.GetConstructor(Array.ConvertAll(point, _ => typeof(float)))?.Invoke([.. point.Cast<object>()]),
        _ => type.IsInstanceOfType(argument) ? argument : null,
    };

    private static string KindOf(object argument) =>
        argument is float[] point ? $"{point.Length}" : argument as string ?? argument.GetType().ToString();

    private MethodInfo? Find(object receiver, Type type, string name, object[] arguments)
    {
        MethodInfo? best = null;
        foreach (Type owner in receiver is Type ? [type] : (Type[])[type, .. extensions])
        {
            BindingFlags flags = BindingFlags.Public | BindingFlags.IgnoreCase
                | (receiver is Type || owner != type ? BindingFlags.Static : BindingFlags.Instance);
            foreach (MethodInfo member in owner.GetMember(name, MemberTypes.Method, flags).Cast<MethodInfo>())
            {
                if (Fitted(member, type, owner == type ? arguments : [receiver, .. arguments]) is { } method
                    && (best == null || method.GetParameters().Length < best.GetParameters().Length))
                {
                    best = method;
                }
            }
        }
        return best;
    }

    private static MethodInfo? Fitted(MethodInfo method, Type receiver, object[] arguments)
    {
        try
        {
            if (method.IsGenericMethodDefinition)
            {
                method = method.MakeGenericMethod(
                    method.GetGenericArguments().Length == 1 ? [receiver] : receiver.GetGenericArguments());
            }
            ParameterInfo[] parameters = method.GetParameters();
            return parameters.Length >= arguments.Length && Array.TrueForAll(parameters, parameter =>
                parameter.Position < arguments.Length
                    ? Converted(arguments[parameter.Position], parameter.ParameterType) != null
                    : parameter.IsOptional) ? method : null;
        }
        catch (Exception error) when (error is ArgumentException or TypeLoadException)
        {
            return null; // It is for another kind of tween, or names a part of Unity that the host lacks.
        }
    }
}
