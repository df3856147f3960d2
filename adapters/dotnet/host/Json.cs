using System.Globalization;

namespace Easecheck;

/// <summary>Values as cases spell them.</summary>
internal static class Json
{
    public static JsonElement? Find(this JsonElement input, string key) =>
        input.TryGetProperty(key, out JsonElement value) ? value : null;

    public static JsonElement Field(this JsonElement input, string key) =>
        input.Find(key) ?? throw new InvalidDataException($"the request has no \"{key}\"");

    public static string Text(this JsonElement input, string key) => input.Field(key).GetString() ?? "";

    public static int Integer(this JsonElement value) => checked((int)value.GetDouble());

    public static float Float(this JsonElement value) => (float)value.Double();

    public static double Double(this JsonElement value) => value.ValueKind != JsonValueKind.String
        ? value.GetDouble()
        : value.GetString() switch
        {
            "nan" => double.NaN,
            "inf" => double.PositiveInfinity,
            "-inf" => double.NegativeInfinity,
            var text => throw new InvalidDataException($"expected a number, found \"{text}\""),
        };

    /// <summary>The items of an array, or a lone value as one item.</summary>
    public static JsonElement[] Items(this JsonElement value) =>
        value.ValueKind == JsonValueKind.Array ? value.EnumerateArray().ToArray() : [value];

    public static float[] Floats(this JsonElement value) => Array.ConvertAll(value.Items(), Float);

    public static JsonArray ToJson<T>(this IEnumerable<T> items, Func<T, JsonNode> convert) =>
        new([.. items.Select(convert)]);

    public static JsonNode? ToJson(this IEnumerable<float> values) => values.Select(value => (double)value).ToJson();

    public static JsonNode? ToJson(this IEnumerable<double> values) =>
        JsonNode.Parse($"[{string.Join(',', values.Select(Spelling))}]");

    public static string ToHex(this byte[] bytes) => Convert.ToHexString(bytes).ToLowerInvariant();

    public static string Spelling(double value) => value switch
    {
        double.NaN => "\"nan\"",
        double.PositiveInfinity => "\"inf\"",
        double.NegativeInfinity => "\"-inf\"",
        0 when double.IsNegative(value) => "-0.0", // Many readers take "-0" for the integer 0.
        // The shortest form that .NET writes for some powers of two reads back as the number below.
        _ => value.ToString("G17", CultureInfo.InvariantCulture),
    };
}
