using System.Text;

namespace Easecheck.Dotween;

/// <summary>What a library supplies to run scripts, beyond methods with DOTween's names.</summary>
/// <param name="Factory">The class or object with To, Sequence, Punch and Shake.</param>
/// <param name="ValueType">The library's Vector2, Vector3, Color or Quaternion, by that name.</param>
/// <param name="Reset">Drops every tween.</param>
/// <param name="Adopt">Puts a new tween on the clock.</param>
/// <param name="Advance">Moves the clock.</param>
internal sealed record Engine(
    object Factory, Methods Methods, Func<string, Type> ValueType, Action Reset,
    Action<object> Adopt, Action<float> Advance)
{
    /// <summary>What stands for a script's float.</summary>
    public Type Number { get; init; } = typeof(float);
}

/// <summary>One run of dotween.script (docs/scripts.md).</summary>
internal sealed class ScriptRunner
{
    private readonly Engine engine;
    private readonly Dictionary<string, ICell> variables = [];
    private readonly Dictionary<string, object> tweens = [];
    private readonly List<string> reported = [];
    private readonly List<string> log = [];
    private bool isOver;

    private ScriptRunner(Engine engine) => this.engine = engine;

    private interface ICell
    {
        object[] Accessors { get; }
        object Value { get; set; }
    }

    public static JsonObject Answer(Engine engine, JsonElement input)
    {
        var runner = new ScriptRunner(engine);
        engine.Reset();
        try
        {
            return runner.Timeline(input);
        }
        finally
        {
            runner.isOver = true;
        }
    }

    private JsonObject Timeline(JsonElement input)
    {
        UnityEngine.Random.Supply(input.Find("draws")?.Floats());
        foreach (JsonProperty variable in input.Field("variables").EnumerateObject())
        {
            string name = variable.Value[0].GetString()!;
            Type type = name == "float" ? engine.Number : name == "int" ? typeof(int) : engine.ValueType(name);
            variables[variable.Name] = (ICell)Activator.CreateInstance(typeof(Cell<>).MakeGenericType(type))!;
            Set(variables[variable.Name], variable.Value[1]);
        }
        string[] queries = Array.ConvertAll(input.Find("state")?.Items() ?? [], query => query.GetString()!);
        var frames = new List<string>();
        foreach (JsonElement command in input.Field("commands").EnumerateArray())
        {
            log.Clear();
            Run(command);
            frames.Add(Frame(queries));
        }
        return new() { ["timeline"] = JsonNode.Parse($"[{string.Join(',', frames)}]") };
    }

    private void Run(JsonElement command)
    {
        JsonElement[] parts = command.Items();
        string receiver = parts[0].GetString()!;
        foreach (JsonElement call in parts.AsSpan(1))
        {
            string method = call[0].GetString()!;
            switch (method)
            {
                case "ManualUpdate":
                    engine.Advance(call[1].Float());
                    break;
                case "Set":
                    Set(variables[receiver], call[1]);
                    break;
                case "timeScale":
                    SetMember(tweens[receiver], method, call[1].Float());
                    break;
                case "To" or "Punch" or "Shake" or "Sequence":
                    tweens[receiver] = engine.Methods.Call(engine.Factory, method, Arguments(call))!;
                    engine.Adopt(tweens[receiver]);
                    reported.Add(receiver);
                    break;
                default:
                    engine.Methods.Call(tweens[receiver], method, Arguments(call));
                    break;
            }
        }
    }

    private object[] Arguments(JsonElement call)
    {
        string method = call[0].GetString()!;
        var arguments = new List<object>();
        foreach (JsonElement given in call.Items().AsSpan(1))
        {
            string? name = given.ValueKind == JsonValueKind.String ? given.GetString() : null;
            if (name != null && arguments.Count == 0 && method is "To" or "Punch" or "Shake")
            {
                arguments.AddRange(variables[name].Accessors);
            }
            else if (name != null && method is "Append" or "Join" or "Insert" or "Prepend")
            {
                arguments.Add(tweens[name]);
                reported.Remove(name);
            }
            else
            {
                arguments.Add(name ?? Plain(given));
            }
        }
        return [.. arguments];
    }

    private object Plain(JsonElement given) => given.ValueKind switch
    {
        JsonValueKind.Number => given.Float(),
        JsonValueKind.Array => given.Floats(),
        JsonValueKind.Object => Callback(given),
        _ => given.GetBoolean(),
    };

    private Action Callback(JsonElement given)
    {
        string label = given.Text("log");
        JsonElement[] once = given.Find("once")?.Items() ?? [];
        return () =>
        {
            log.Add(label);
            (JsonElement[] commands, once) = (isOver ? [] : once, []);
            Array.ForEach(commands, Run);
        };
    }

    private void Set(ICell cell, JsonElement given)
    {
        Type type = cell.Value.GetType();
        cell.Value = (type.Name == "Quaternion"
            ? engine.Methods.Call(type, "Euler", given.Floats())
            : Methods.Converted(Plain(given), type)) ?? throw new MissingMethodException(type.Name, type.Name);
    }

    private static MemberInfo Member(object owner, string name) => owner.GetType().GetMember(
            name, MemberTypes.Field | MemberTypes.Property, BindingFlags.Public | BindingFlags.Instance | BindingFlags.IgnoreCase)
        is [var member, ..] ? member : throw new MissingMemberException(owner.GetType().Name, name);

    private static object GetMember(object owner, string name)
    {
        MemberInfo member = Member(owner, name);
        return (member is FieldInfo field ? field.GetValue(owner) : ((PropertyInfo)member).GetValue(owner))!;
    }

    private static void SetMember(object owner, string name, float value)
    {
        MemberInfo member = Member(owner, name);
        (member as FieldInfo)?.SetValue(owner, value);
        (member as PropertyInfo)?.SetValue(owner, value);
    }

    /// <summary>Names and labels hold nothing that JSON would escape.</summary>
    private string Frame(string[] queries)
    {
        var frame = new StringBuilder("{\"log\":\"").AppendJoin(' ', log).Append('"');
        foreach ((string name, ICell cell) in variables)
        {
            frame.Append(",\"").Append(name).Append("\":").Append(Spelled(cell.Value));
        }
        foreach (string name in queries.Length > 0 ? reported : [])
        {
            string[] state = Array.ConvertAll(queries, query => Spelled(engine.Methods.Call(tweens[name], query)!));
            frame.Append(",\"").Append(name).Append("\":[").AppendJoin(',', state).Append(']');
        }
        return frame.Append('}').ToString();
    }

    private static string Spelled(object value) => value switch
    {
        bool flag => flag ? "true" : "false",
        int number => Json.Spelling(number),
        float number => Json.Spelling(number),
        double number => Json.Spelling(number),
        _ => value.GetType().Name switch
        {
            "Quaternion" => Spelled(GetMember(value, "eulerAngles")),
            "Color" => Components(value, "r", "g", "b", "a"),
            "Vector2" => Components(value, "x", "y"),
            _ => Components(value, "x", "y", "z"),
        },
    };

    private static string Components(object value, params string[] names) =>
        $"[{string.Join(',', Array.ConvertAll(names, name => Spelled(GetMember(value, name))))}]";

    private sealed class Cell<T> : ICell where T : struct
    {
        private T held;

        public object[] Accessors => [new Func<T>(() => held), new Action<T>(next => held = next)];

        public object Value
        {
            get => held;
            set => held = (T)value;
        }
    }
}
