namespace Easecheck.Editor;

/// <summary>Types an input of effekseer.export_keyed into an F-curve, a gradient or a four-point cutoff.</summary>
internal static class KeyedForm
{
    private static readonly string[] Channels = ["S", "X", "Y", "Z", "R", "G", "B", "A"];

    public static void Fill(Project project, Site site, JsonElement input)
    {
        object parameter = project.Node.Get(site.Parameter);
        if (site.Kind == "gradient")
        {
            object state = parameter.Call("GetValue")!.Call("Clone")!;
            JsonElement given = input.Field("gradient");
            SetMarkers(
                state, "ColorMarkers", given.Field("colors"), "Position", "ColorR", "ColorG", "ColorB", "Intensity");
            SetMarkers(state, "AlphaMarkers", given.Field("alphas"), "Position", "Alpha");
            parameter.Call("SetValue", state);
        }
        else if (site.Kind == "four_point")
        {
            FillFourPoints(parameter, input.Field("four_points"));
        }
        else
        {
            FillGroups(site.Texture == null ? [parameter] : [parameter.Get("Start"), parameter.Get("Size")], input);
        }
        if (site.Texture != null && input.Find("texture")?.Items() is [var width, var height])
        {
            // The other textures of a blend count only beside the blend texture itself.
            if (input.Text("site").StartsWith("uv_blend", StringComparison.Ordinal))
            {
                project.SetTexture(Site.KeyedPlaces("uv_blend", site.Kind)[0].Texture!, 1, 1);
            }
            project.SetTexture(site.Texture, width.Integer(), height.Integer());
        }
        if (input.Text("site") == "gpu_color" && input.Find("life") is { } life)
        {
            project.Node.Get("GpuParticles/Basic/LifeTime").Call("SetMax", life.Float());
            project.Node.Get("GpuParticles/Basic/LifeTime").Call("SetMin", 1f);
        }
    }

    private static void FillGroups(object[] groups, JsonElement input)
    {
        foreach ((object group, string key) in groups.Zip(["timeline", "size_timeline"]))
        {
            group.FieldNamed("Timeline").GetValue(group)!.Call("SetValue", input.Field(key).Integer());
        }
        IEnumerable<object> curves = groups.SelectMany(group => Channels.Select(group.Find).OfType<object>());
        foreach ((object curve, JsonElement given) in curves.Zip(input.Field("curves").Items()))
        {
            curve.Get("Sampling").Call("SetValue", given.Field("sampling").Integer());
            curve.Get("StartType").Call("SetValue", given.Field("start_edge").Integer());
            curve.Get("EndType").Call("SetValue", given.Field("end_edge").Integer());
            curve.Get("OffsetMax").Call("SetValue", given.Field("offset").Field("max").Float());
            curve.Get("OffsetMin").Call("SetValue", given.Field("offset").Field("min").Float());
            foreach (JsonElement key in given.Field("keys").Items())
            {
                AddKey(curve, key);
            }
        }
    }

    /// <summary>As a project is loaded. The setters of the UI would turn one handle with the other.</summary>
    private static void AddKey(object curve, JsonElement given)
    {
        Type type = curve.Methods("AddKeyDirectly")[0].GetParameters()[0].ParameterType;
        object value = Convert.ChangeType(given.Field("value").Float(), type.GenericTypeArguments[0], null);
        object key = Activator.CreateInstance(type, given.Field("frame").Integer(), value)!;
        key.Call("SetLeftDirectly", [.. given.Field("left").Floats()]);
        key.Call("SetRightDirectly", [.. given.Field("right").Floats()]);
        Type kinds = key.Get("InterpolationType").GetType();
        key.Call("SetInterpolationType", Enum.ToObject(kinds, given.Field("interpolation").Integer()));
        curve.Call("AddKeyDirectly", key);
    }

    private static void SetMarkers(object state, string list, JsonElement given, params string[] fields)
    {
        Type type = state.FieldNamed(list).FieldType.GetElementType()!;
        var markers = Array.CreateInstance(type, given.GetArrayLength());
        for (int i = 0; i < markers.Length; ++i)
        {
            object marker = Activator.CreateInstance(type)!;
            foreach ((string field, float value) in fields.Zip(given[i].Floats()))
            {
                marker.FieldNamed(field).SetValue(marker, value);
            }
            markers.SetValue(marker, i);
        }
        state.FieldNamed(list).SetValue(state, markers);
    }

    private static void FillFourPoints(object parameter, JsonElement given)
    {
        void Set(string property, JsonElement range, Func<JsonElement, object> convert)
        {
            parameter.Get(property).Call("SetMax", convert(range.Field("max")));
            parameter.Get(property).Call("SetMin", convert(range.Field("min")));
        }
        string[] thresholds = ["BeginThreshold", "No2Threshold", "No3Threshold", "EndThreshold"];
        foreach ((string property, JsonElement range) in thresholds.Zip(given.Field("thresholds").Items()))
        {
            Set(property, range, bound => bound.Float());
        }
        Set("TransitionFrameNum", given.Field("frames_in"), bound => bound.Integer());
        Set("TransitionFrameNum2", given.Field("frames_out"), bound => bound.Integer());
    }
}
