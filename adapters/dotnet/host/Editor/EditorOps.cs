namespace Easecheck.Editor;

/// <summary>The ops of Effekseer's editor, answered by its core library.</summary>
internal sealed class EditorOps(Assembly library)
{
    /// <summary>`renames` holds pairs of an old and a new name.</summary>
    public static Implementation Open(Assembly library, string[] renames)
    {
        foreach (string[] pair in renames.Chunk(2))
        {
            Reflection.Renames[pair[0]] = pair[1];
        }
        Reflection.Advice = name => Reflection.Renames.TryGetValue(name, out string? renamed)
            ? $", nor {renamed}, which the extension file renames it to"
            : $". If it was renamed, add to easecheck.curves: rename {name} NEW_NAME";
        new Project(library).Dispose(); // A library that is no editor is refused at once.
        var ops = new EditorOps(library);
        object? version = library.Require("Effekseer.Core").GetField("Version")?.GetValue(null);
        var host = new Implementation($"Effekseer editor {version}");
        host.Ops["effekseer.enums"] = ops.Enums;
        host.Ops["effekseer.speed"] = ops.Speed;
        host.Ops["effekseer.export"] = ops.Export;
        host.Ops["effekseer.export_keyed"] = ops.ExportKeyed;
        host.Extras["effekseer.export"] = new JsonArray("reopened");
        host.Extras["effekseer.export_keyed"] = new JsonArray("reopened");
        host.Ops["effekseer.export_effect"] = ops.ExportEffect;
        host.Ops["effekseer.export_project"] = ops.ExportProject;
        host.Ops["effekseer.typed_sites"] = ops.TypedSites;
        return host;
    }

    private JsonObject Enums(JsonElement input)
    {
        Type type = library.Require("Effekseer.Data." + input.Text("enum"));
        // Tokens follow the order of declaration, which reflection does not promise to keep.
        var members = type.GetFields(BindingFlags.Public | BindingFlags.Static).OrderBy(field => field.MetadataToken);
        return new() { ["members"] = members.ToJson(Describe) };
    }

    private static JsonObject Describe(FieldInfo member)
    {
        object? key = member.GetCustomAttributes(false).FirstOrDefault(
            attribute => Reflection.Spellings("KeyAttribute").Contains(attribute.GetType().Name));
        long value = Convert.ToInt64(member.GetRawConstantValue(), null);
        return new() { ["name"] = member.Name, ["value"] = value, ["key"] = key?.Find("key") as string ?? "" };
    }

    private JsonObject Speed(JsonElement input)
    {
        Type math = library.Require("Effekseer.Utils.MathUtl", "Effekseer.Utl.MathUtl");
        object? coefficients = math.Call("Easing", input.Field("start").Float(), input.Field("end").Float());
        return new() { ["coefficients"] = ((float[])coefficients!).ToJson() };
    }

    private JsonObject Export(JsonElement input)
    {
        using var project = new Project(library);
        byte[] block = input.Text("site") == "direct" ? ExportDirectly(project, input) : ExportAtSite(project, input);
        return new() { ["bytes"] = block.ToHex() };
    }

    private JsonObject ExportKeyed(JsonElement input)
    {
        using var project = new Project(library);
        byte[] block = ExportAtSite(project, input);
        if (input.Text("site") == "gpu_color")
        {
            block = block is [0, .. var pixels]
                ? pixels
                : throw new InvalidDataException("the colour space before the pixels is not RGBA");
        }
        return new() { ["bytes"] = block.ToHex() };
    }

    private static byte[] ExportAtSite(Project project, JsonElement input)
    {
        Site site = project.Place(input);
        if (input.Find("reopened")?.GetBoolean() ?? false)
        {
            project.Reopen();
        }
        return project.ExportBlock(site, Magnification(input));
    }

    /// <summary>The binary of a project file.</summary>
    private JsonObject ExportProject(JsonElement input)
    {
        using var project = new Project(library);
        project.Open(input.Text("path"));
        return new() { ["bytes"] = project.Export(1).ToHex() };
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
        object[] version = [.. utils.Methods("ExportEasing")[0]
            .GetParameters().Where(p => p.ParameterType.IsEnum).Select(p => Enum.Parse(p.ParameterType, "Latest"))];
        object[] sized = scalar ? [input.Find("size_prefix")?.GetBoolean() ?? true] : [];
        utils.Call("ExportEasing", [parameter, Magnification(input), pieces, .. version, .. sized]);
        return [.. pieces.SelectMany(piece => piece)];
    }

    private JsonObject ExportEffect(JsonElement input)
    {
        using var project = new Project(library);
        object life = project.Node.Get("CommonValues/Life");
        life.Call("SetMax", input.Field("life").Integer());
        life.Call("SetMin", input.Field("life").Integer());
        foreach (JsonElement parameter in input.Field("parameters").Items())
        {
            project.Place(parameter);
        }
        return new() { ["bytes"] = project.Export(Magnification(input)).ToHex() };
    }

    /// <summary>The class of each site's parameter, where that offers an easing type.</summary>
    private JsonObject TypedSites(JsonElement input)
    {
        using var project = new Project(library);
        JsonObject classes = new();
        foreach (string name in Site.Places.Keys)
        {
            if (project.Node.Find(project.Find(name).Parameter) is { } parameter && project.TypeOf(parameter) != null)
            {
                classes[name] = parameter.GetType().Name;
            }
        }
        return classes;
    }

    private static float Magnification(JsonElement input) => input.Find("magnification")?.Float() ?? 1;
}
