using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.Json;

namespace Easecheck.Editor;

/// <summary>The ops of Effekseer's editor, answered by its core library.</summary>
internal sealed class EditorOps(Assembly library)
{
    public static Implementation Open(Assembly library)
    {
        object node = new Project(library).Node;
        var ops = new EditorOps(library);
        object? version = library.Require("Effekseer.Core").GetField("Version")?.GetValue(null);
        var host = new Implementation($"Effekseer editor {version}");
        host.Ops["effekseer.enums"] = ops.Enums;
        host.Ops["effekseer.speed"] = ops.Speed;
        host.Ops["effekseer.export"] = ops.Export;
        host.Ops["effekseer.export_effect"] = ops.ExportEffect;
        string[] missing = [.. Site.Places.Keys.Where(site => Site.Find(site, node) == null)];
        if (missing.Length > 0)
        {
            host.Notes.Add($"left out, because this editor lacks them: the sites {string.Join(", ", missing)}");
        }
        return host;
    }

    private void Enums(JsonElement input, Utf8JsonWriter output)
    {
        Type type = library.Require("Effekseer.Data." + input.Text("enum"));
        // Tokens follow the order of declaration, which reflection does not promise to keep.
        var members = type.GetFields(BindingFlags.Public | BindingFlags.Static).OrderBy(field => field.MetadataToken);
        output.WriteArray("members", members, member =>
        {
            object? key = member.GetCustomAttributes(false).FirstOrDefault(a => a.GetType().Name == "KeyAttribute");
            output.WriteStartObject();
            output.WriteString("name", member.Name);
            output.WriteNumber("value", Convert.ToInt64(member.GetRawConstantValue(), null));
            output.WriteString("key", key?.Find("key") as string ?? "");
            output.WriteEndObject();
        });
    }

    private void Speed(JsonElement input, Utf8JsonWriter output)
    {
        Type math = library.Require("Effekseer.Utils.MathUtl", "Effekseer.Utl.MathUtl");
        object? coefficients = math.Call("Easing", input.Field("start").Float(), input.Field("end").Float());
        output.WriteFloats("coefficients", (float[])coefficients!);
    }

    private void Export(JsonElement input, Utf8JsonWriter output)
    {
        var project = new Project(library);
        output.WriteBytes("bytes", input.Text("site") == "direct"
            ? ExportDirectly(project, input)
            : project.ExportBlock(project.Place(input), Magnification(input)));
    }

    /// <summary>Calls the routine that all common sites share, on a parameter that belongs to no node.</summary>
    private byte[] ExportDirectly(Project project, JsonElement input)
    {
        bool scalar = input.Text("layout") == "float";
        object parameter = library.Require($"Effekseer.Data.{(scalar ? "Float" : "Vector3D")}EasingParamater").Create();
        new ParameterForm(project, input).Fill(parameter);

        var pieces = new List<byte[]>();
        Type utils = library.Require("Effekseer.Binary.Utils");
        // Editor 1.62 is also told which version to write.
        object[] version = [.. utils.GetMember("ExportEasing", Reflection.Any).OfType<MethodInfo>().First()
            .GetParameters().Where(p => p.ParameterType.IsEnum).Select(p => Enum.Parse(p.ParameterType, "Latest"))];
        object[] sized = scalar ? [input.Find("size_prefix")?.GetBoolean() ?? true] : [];
        utils.Call("ExportEasing", [parameter, Magnification(input), pieces, .. version, .. sized]);
        return [.. pieces.SelectMany(piece => piece)];
    }

    private void ExportEffect(JsonElement input, Utf8JsonWriter output)
    {
        var project = new Project(library);
        object life = project.Node.Get("CommonValues/Life");
        life.Call("SetMax", input.Field("life").Integer());
        life.Call("SetMin", input.Field("life").Integer());
        foreach (JsonElement parameter in input.Field("parameters").Items())
        {
            project.Place(parameter);
        }
        output.WriteBytes("bytes", project.Export(Magnification(input)));
    }

    private static float Magnification(JsonElement input) => input.Find("magnification")?.Float() ?? 1;
}
