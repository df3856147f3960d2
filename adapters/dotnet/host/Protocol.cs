using System.Text;

namespace Easecheck;

/// <summary>Gives the "out" of a reply, or null if the library does not have this curve.</summary>
internal delegate JsonObject? Op(JsonElement input);

/// <summary>The host cannot put the question. The library is not to blame.</summary>
internal sealed class HostException(string message) : Exception(message);

/// <summary>What a host says in its hello, and how it answers.</summary>
internal sealed class Implementation(string name)
{
    /// <summary>With "bulk" among them, if it has curves to sweep.</summary>
    public Dictionary<string, Op> Ops { get; } = [];
    public JsonObject Extras { get; } = new();
    public List<string> Notes { get; } = [];
    public List<string> Unmatched { get; } = [];
    public bool IsSingleCurve { get; set; }

    public JsonObject Hello(JsonElement input) => new()
    {
        ["name"] = name,
        ["ops"] = Ops.Keys.Where(op => op != "bulk").ToJson(op => op),
        ["notes"] = Notes.ToJson(note => note),
        ["unmatched"] = Unmatched.ToJson(function => function),
        ["single_curve"] = IsSingleCurve,
        ["bulk"] = Ops.ContainsKey("bulk"),
        ["extras"] = Extras.DeepClone(),
    };
}

/// <summary>JSON Lines on the standard streams.</summary>
internal static class Protocol
{
    private const string Thrower = "easecheck.thrower";

    /// <summary>Opens the implementation at the first request, so that a failure is the reply to it.</summary>
    public static void Serve(Func<Implementation> open)
    {
        using var requests = new StreamReader(Console.OpenStandardInput());
        using Stream replies = Console.OpenStandardOutput();
        Console.SetOut(Console.Error); // What the library prints is not a reply.

        var implementation = new Lazy<Implementation>(open);
        while (requests.ReadLine() is { } line)
        {
            replies.Write(Encoding.UTF8.GetBytes(Answer(implementation, line).ToJsonString() + "\n"));
        }
    }

    public static Assembly Load(string path)
    {
        try
        {
            return Assembly.LoadFrom(path);
        }
        catch (Exception error) when (error is BadImageFormatException or IOException)
        {
            throw new InvalidDataException($"{path} is not a .NET library for this machine: {error.Message}");
        }
    }

    /// <summary>Has the reply name the method that threw: the innermost, if a callback called another.</summary>
    public static void Blame(MethodInfo method, Exception error) =>
        CauseOf(error).Data[Thrower] ??= $"{method.DeclaringType?.Name}.{method.Name}";

    private static JsonObject Answer(Lazy<Implementation> implementation, string line)
    {
        try
        {
            using var request = JsonDocument.Parse(line);
            string name = request.RootElement.Text("op");
            Op? op = name == "hello" ? implementation.Value.Hello : implementation.Value.Ops.GetValueOrDefault(name);
            return op?.Invoke(request.RootElement.Field("in")) is { } output
                ? new() { ["out"] = output }
                : new() { ["unsupported"] = true };
        }
        catch (Exception error)
        {
            Exception cause = CauseOf(error);
            string kind = cause is InvalidDataException or HostException ? "" : cause.GetType().Name + ": ";
            string thrower = !IsOurs(cause) && cause.Data[Thrower] is string method ? method + "() threw " : "";
            return new() { [IsOurs(cause) ? "host_error" : "error"] = thrower + kind + cause.Message };
        }
    }

    private static Exception CauseOf(Exception error) =>
        error is TargetInvocationException or TypeInitializationException && error.InnerException is { } cause
            ? CauseOf(cause)
            : error;

    /// <summary>
    /// The host asked for a member that this version lacks, or the library needs something of Unity or of another
    /// assembly that the host does not supply. Neither says that the library is wrong.
    /// </summary>
    private static bool IsOurs(Exception cause) =>
        cause is HostException or MissingMemberException or TypeLoadException
            or FileNotFoundException or FileLoadException;
}
