using System.Linq.Expressions;

namespace Easecheck.Finding;

/// <summary>What an argument of a curve means.</summary>
internal enum Role { Time, Duration, Begin, End, Change, Amplitude, Period }

/// <summary>A curve with a parameter for each role that it may have.</summary>
internal delegate double Formula(
    double time, double duration, double begin, double end, double amplitude, double period);

/// <summary>A method that gives a number, with its object and the values of its enum parameters.</summary>
internal sealed record Callable(MethodInfo Method, object? Target, object[] Keys)
{
    public ParameterInfo[] Numbers { get; } =
        [.. Method.GetParameters().Where(parameter => IsNumber(parameter.ParameterType))];

    public static bool IsNumber(Type type) => Plain(type) == typeof(float) || Plain(type) == typeof(double);

    /// <summary>Whether a method goes from numbers to a number, and needs nothing else but so many enums.</summary>
    public static bool Computes(MethodInfo method, int keys = 0) => IsNumber(method.ReturnType)
        && method.GetParameters().Any(parameter => IsNumber(parameter.ParameterType))
        && method.GetParameters().All(parameter => parameter.IsOptional || IsNumber(parameter.ParameterType)
            || (keys > 0 && (parameter.ParameterType.IsEnum || parameter.ParameterType.IsClass)));

    /// <summary>The methods by which a delegate, or another object that is a curve, may be evaluated.</summary>
    public static MethodInfo[] Evaluators(Type type, BindingFlags kinds = BindingFlags.Instance)
    {
        MethodInfo[] all = [.. type.GetMethods(BindingFlags.Public | kinds).Where(method => Computes(method))];
        return all.DistinctBy(method => method.Name).Count() > 1
            ? [.. all.Where(method =>
                Regex.IsMatch(method.Name, "^(Ease|Eval|Interpolate|Apply|Calculate|Sample|Transform|GetValue)"))]
            : all;
    }

    public static Callable[] Of(object? curve, string name) => curve == null
        ? throw new InvalidDataException($"{name} gives null and not a curve")
        : Array.ConvertAll(Evaluators(curve.GetType()), method => new Callable(method, curve, []));

    /// <summary>The arguments of a method: for each enum the key of its type, and otherwise defaults.</summary>
    public static object?[] Arguments(MethodInfo method, object[] keys) =>
        Array.ConvertAll(method.GetParameters(), parameter =>
            Array.Find(keys, key => key.GetType() == parameter.ParameterType)
            ?? (parameter.HasDefaultValue ? parameter.DefaultValue : null));

    /// <summary>Numbers that have no role keep their defaults.</summary>
    public Formula Compile(Role[] roles)
    {
        ParameterExpression[] inputs = [.. Enumerable.Range(0, 6).Select(_ => Expression.Parameter(typeof(double)))];
        Expression[] byRole = [.. inputs[..4], Expression.Subtract(inputs[3], inputs[2]), .. inputs[4..]];
        var arguments = Method.GetParameters().Zip(Arguments(Method, Keys), Expression (parameter, fixedValue) =>
        {
            Type type = Plain(parameter.ParameterType);
            int place = Array.FindIndex(Numbers, number => number.Position == parameter.Position);
            Expression? value = place >= 0 && place < roles.Length ? byRole[(int)roles[place]]
                : fixedValue == null ? null : Expression.Constant(fixedValue);
            return value == null ? Expression.Default(type) : Expression.Convert(value, type);
        });
        Expression call = Expression.Call(Method.IsStatic ? null : Expression.Constant(Target), Method, arguments);
        return Expression.Lambda<Formula>(Expression.Convert(call, typeof(double)), inputs).Compile();
    }

    public override string ToString() =>
        $"({string.Join(", ", Method.GetParameters().Select(one => $"{one.ParameterType.Name} {one.Name}"))})";

    private static Type Plain(Type type) => type.IsByRef ? type.GetElementType()! : type;
}
