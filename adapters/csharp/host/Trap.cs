// What the compiled sources share with the host.
namespace Easecheck;

/// <summary>Stands in the place of code that does not compile.</summary>
public static class Trap
{
    /// <summary>The name of an assembly that the host has compiled.</summary>
    internal const string Compiled = "easecheck-port";

    private static HostException? sprung;

    public static Exception At(string error) => sprung = new HostException(error);

    /// <summary>Runs the port's code, which may itself catch what a trap throws.</summary>
    internal static T Watch<T>(Func<T> run)
    {
        sprung = null;
        T result = run();
        return sprung == null ? result : throw sprung;
    }

    /// <summary>The compiler's error, if it has put a trap in the place of this whole member.</summary>
    internal static string? ErrorOf(MemberInfo member) => member.Module.Assembly.GetName().Name == Compiled
        ? member.GetCustomAttribute<ObsoleteAttribute>()?.Message
        : null;
}

/// <summary>Stands for a type that neither the sources nor the stand-ins have.</summary>
public sealed class Unknown;

/// <summary>Marks a type that is from another file than the one that the user named.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct | AttributeTargets.Interface, AllowMultiple = true,
    Inherited = false)]
public sealed class BorrowedAttribute : Attribute;
