namespace Easecheck.Editor;

/// <summary>Types an input of effekseer.export into a parameter, through the setters that the UI uses.</summary>
internal sealed class ParameterForm(Project project, JsonElement input)
{
    private static readonly string[] Scalar = [""];
    private static readonly string[] Axes = ["X", "Y", "Z"];
    private static readonly string[] Channels = ["R", "G", "B", "A"];

    public void Fill(object parameter)
    {
        switch (input.Text("layout"))
        {
            case "float":
            case "legacy_float":
                FillCommon(parameter, Scalar, ["RandomGroupA"], ["Type_A"]);
                break;
            case "vector3":
                FillCommon(parameter, Axes,
                    ["RandomGroupX", "RandomGroupY", "RandomGroupZ"], ["TypeX", "TypeY", "TypeZ"]);
                break;
            case "axis_float":
                SetRange(parameter.Get("Axis"), "axis", Axes);
                parameter = parameter.Get("Easing");
                goto case "float";
            case "legacy_vector2":
                SetRange(parameter.Get("Start"), "start", Axes[..2]);
                SetRange(parameter.Get("End"), "end", Axes[..2]);
                SetGainedType(parameter);
                break;
            case "legacy_color" or "gpu_color":
                SetColor(parameter.Get("Start"), "start");
                SetColor(parameter.Get("End"), "end");
                SetGainedType(parameter);
                break;
            case "fade":
                parameter.Get("Frame").Call("SetValue", input.Field("frames").Float());
                SetGainedType(parameter);
                break;
            case "gpu_scale":
                SetRange(parameter.Get("InitialSingleScale"), "start_single", Scalar);
                SetRange(parameter.Get("InitialXYZScale"), "start_xyz", Axes);
                SetRange(parameter.Get("TerminalSingleScale"), "end_single", Scalar);
                SetRange(parameter.Get("TerminalXYZScale"), "end_xyz", Axes);
                break;
            default:
                throw new InvalidDataException($"there is no layout {input.Text("layout")}");
        }
        SetValues(parameter, "start_speed", "StartSpeed");
        SetValues(parameter, "end_speed", "EndSpeed");
    }

    /// <summary>For a site that upstream plays with the speed cubic alone.</summary>
    private void SetGainedType(object parameter)
    {
        if (input.Find("type") is { } type)
        {
            object holder = project.TypeOf(parameter)
                ?? throw new InvalidDataException($"{parameter.GetType().Name} has no EasingType property");
            holder.Call("SetValue", type.Integer());
        }
    }

    private void FillCommon(object parameter, string[] components, string[] groups, string[] types)
    {
        foreach (string point in new[] { "Start", "End", "Middle" })
        {
            string key = point.ToLowerInvariant();
            SetRange(parameter.Get(point), key, components);
            if (input.Find(key + "_eq") is { } references)
            {
                SetEquation(parameter.Get(point + "/DynamicEquationMax"), references.Field("max").Integer());
                SetEquation(parameter.Get(point + "/DynamicEquationMin"), references.Field("min").Integer());
            }
        }
        SetValues(parameter, "type", "Type");
        SetValues(parameter, "middle_enabled", "IsMiddleEnabled");
        SetValues(parameter, "random_group_enabled", "IsRandomGroupEnabled");
        SetValues(parameter, "random_groups", groups);
        SetValues(parameter, "individual_enabled", "IsIndividualTypeEnabled");
        SetValues(parameter, "individual_types", types);
    }

    /// <summary>Sets one property for each integer or flag under the key. An absent key leaves the defaults.</summary>
    private void SetValues(object parameter, string key, params string[] properties)
    {
        JsonElement[] values = input.Find(key)?.Items() ?? [];
        for (int i = 0; i < values.Length; ++i)
        {
            object value = values[i].ValueKind == JsonValueKind.Number ? values[i].Integer() : values[i].GetBoolean();
            parameter.Get(properties[i]).Call("SetValue", value);
        }
    }

    private void SetEquation(object reference, int index)
    {
        if (index >= 0)
        {
            project.AddEquationsUpTo(index);
            reference.Call("SetValueWithIndex", index);
        }
    }

    private void SetColor(object color, string key)
    {
        object space = Enum.ToObject(
            color.Get("ColorSpace").GetType(), input.Find(key + "_color_space")?.Integer() ?? 0);
        color.Call("SetColorSpace", space, false, false);
        SetRange(color, key, Channels);
    }

    /// <summary>Each setter moves the other bound if it is in the way, so the order counts: maximum first.</summary>
    private void SetRange(object range, string key, string[] components)
    {
        if (input.Find(key) is not { } bounds)
        {
            return;
        }
        foreach ((string setter, string bound) in new[] { ("SetMax", "max"), ("SetMin", "min") })
        {
            JsonElement[] values = bounds.Field(bound).Items();
            for (int i = 0; i < components.Length; ++i)
            {
                object component = components == Scalar ? range : range.Get(components[i]);
                component.Call(setter, components == Channels ? (object)values[i].Integer() : values[i].Float());
            }
        }
    }
}
