// A complete adapter. Check it with:
//   dotnet build examples/csharp --artifacts-path build/csharp -o build/csharp/out
//   easecheck run "exec:dotnet build/csharp/out/Adapter.dll" --waivers examples/few-curves.json
// Code that only has curves needs none of this: give it as csharp:FILE.
using System.Text.Json;
using System.Text.Json.Nodes;

var curves = new Dictionary<string, Func<double, double>>
{
    ["Linear"] = t => t,
    ["OutSine"] = t => Math.Sin(t * Math.PI / 2),
    ["InQuad"] = t => t * t,
    ["OutQuad"] = t => 1 - (1 - t) * (1 - t),
    ["InExpo"] = t => t == 0 ? 0 : Math.Pow(2, 10 * (t - 1)),
};
string[] ops = ["dotween.curve"];

// JSON has no NaN or infinity.
object Spell(double value) => double.IsFinite(value) ? value : value > 0 ? "inf" : value < 0 ? "-inf" : "nan";

object Answer(JsonNode request) => (string?)request["op"] switch
{
    "hello" => new { @out = new { name = "C# example", ops } },
    "dotween.curve" when curves.TryGetValue((string)request["name"]!, out var curve) =>
        new { @out = new { value = request["in"]!["t"]!.AsArray().Select(t => Spell(curve((double)t!))) } },
    _ => new { unsupported = true },
};

while (Console.ReadLine() is { } line)
{
    Console.WriteLine(JsonSerializer.Serialize(Answer(JsonNode.Parse(line)!)));
}
