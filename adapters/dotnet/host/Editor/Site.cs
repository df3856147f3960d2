namespace Easecheck.Editor;

/// <summary>Where a node of the editor keeps a parameter. Paths are of properties.</summary>
/// <param name="Selector">The enum that chooses between a fixed value, easing and the rest.</param>
/// <param name="Choice">The selector's value for this kind of parameter.</param>
/// <param name="Parameter">The parameter.</param>
/// <param name="FixedSize">The bytes that follow the selector in an export when it is 0.</param>
/// <param name="Conditions">What else must be set for the site to be exported.</param>
internal sealed record Site(
    string Selector, int Choice, string Parameter, int FixedSize, params (string Path, object Value)[] Conditions)
{
    private const string Drawing = "DrawingValues/";
    private const string Ring = Drawing + "Ring/";
    private const string Common = "RendererCommonValues/";
    private const string Advanced = "AdvancedRendererCommonValuesValues/";
    private const string Cutoff = Advanced + "AlphaCutoffParam";
    private const string Blend = Advanced + "BlendTextureParams/";

    private static readonly (string, object) IsSprite = (Drawing + "Type", 2);
    private static readonly (string, object) IsRibbon = (Drawing + "Type", 3);
    private static readonly (string, object) IsRing = (Drawing + "Type", 4);
    private static readonly (string, object) IsModel = (Drawing + "Type", 5);
    private static readonly (string, object) IsTrack = (Drawing + "Type", 6);
    private static readonly (string, object) IsCrescent = (Ring + "RingShape/Type", 1);
    private static readonly (string, object) HasGpuParticles = ("GpuParticles/Enabled", true);

    /// <summary>The places of each site's easing: today's, then that of editors before 1.70 if it has moved.</summary>
    public static readonly Dictionary<string, Site[]> Places = new()
    {
        ["location"] = [Grouped("LocationValues", 20)],
        ["rotation"] = [Grouped("RotationValues", 20)],
        ["scale"] = [Grouped("ScalingValues", 20)],
        ["rotation_axis"] = [new("RotationValues/Type", 4, "RotationValues/AxisEasing", 20)],
        ["scale_single"] = [new("ScalingValues/Type", 4, "ScalingValues/SingleEasing", 20)],
        ["alpha_cutoff"] = [Grouped(Cutoff, 12, (Cutoff + "/Enabled", true))],
        ["ring_start_angle"] = [Suffixed(Ring + "RingShape/Crescent/StartingAngle", 4, IsRing, IsCrescent)],
        ["ring_end_angle"] = [Suffixed(Ring + "RingShape/Crescent/EndingAngle", 4, IsRing, IsCrescent)],
        ["ring_center_ratio"] = [Suffixed(Ring + "CenterRatio", 4, IsRing)],
        ["ring_viewing_angle"] = [Suffixed(Ring + "ViewingAngle", 4, IsRing)],
        ["ring_outer"] = [Suffixed(Ring + "Outer", 8, IsRing)],
        ["ring_inner"] = [Suffixed(Ring + "Inner", 8, IsRing)],
        ["ring_outer_color"] = [Suffixed(Ring + "OuterColor", 4, IsRing)],
        ["ring_center_color"] = [Suffixed(Ring + "CenterColor", 4, IsRing)],
        ["ring_inner_color"] = [Suffixed(Ring + "InnerColor", 4, IsRing)],
        ["sprite_color"] = MovedColor("ColorAll", "Sprite/ColorAll", IsSprite),
        ["model_color"] = MovedColor("ColorAll", "Model/Color", IsModel),
        ["ribbon_color"] = [Suffixed(Drawing + "Ribbon/ColorAll", 4, IsRibbon)],
        ["track_left_color"] = TrackColor("Left"),
        ["track_left_middle_color"] = TrackColor("LeftMiddle"),
        ["track_center_color"] = TrackColor("Center"),
        ["track_center_middle_color"] = TrackColor("CenterMiddle"),
        ["track_right_color"] = TrackColor("Right"),
        ["track_right_middle_color"] = TrackColor("RightMiddle"),
        ["fade_in"] = [new(Common + "FadeInType", 1, Common + "FadeIn", 0)],
        ["fade_out"] = [new(Common + "FadeOutType", 1, Common + "FadeOut", 0)],
        ["fade_out_after_removed"] = [new(Common + "FadeOutType", 2, Common + "FadeOut", 0)],
        ["custom_data1"] = [new(Common + "CustomData1/CustomData", 22, Common + "CustomData1/Easing", 0)],
        ["custom_data2"] = [new(Common + "CustomData2/CustomData", 22, Common + "CustomData2/Easing", 0)],
        ["gpu_scale"] = [Grouped("GpuParticles/Scale", 32, HasGpuParticles) with { SelectorSize = 1 }],
        ["gpu_color"] = [Grouped("GpuParticles/RenderColor/ColorAll", 5, HasGpuParticles) with { SelectorSize = 1 }],
    };

    public int SelectorSize { get; init; } = 4;
    public string Kind { get; init; } = "easing";

    /// <summary>Of a UV: the image in whose pixels it is given.</summary>
    public string? Texture { get; init; }

    /// <summary>The places of an F-curve, a gradient or a four-point cutoff. Most lie beside the easing.</summary>
    public static Site[] KeyedPlaces(string name, string kind)
    {
        Site[] Beside(string eased, int choice, string parameter) => Array.ConvertAll(
            Places.GetValueOrDefault(eased) ?? throw new InvalidDataException($"there is no site {name}"),
            place => place with
            {
                Choice = choice,
                Parameter = place.Parameter[..^"Easing".Length] + parameter,
                Kind = kind,
            });
        return (name, kind) switch
        {
            (_, "gradient") => Beside(name, 4, "Gradient"),
            (_, "four_point") => Beside(name, 1, "FourPointInterpolation"),
            ("location", _) => Beside(name, 3, "LocationFCurve/FCurve"),
            ("rotation", _) => Beside(name, 5, "RotationFCurve/FCurve"),
            ("scale", _) => Beside(name, 5, "FCurve/FCurve"),
            ("scale_single", _) => Beside(name, 6, "FCurve"),
            ("alpha_cutoff", _) => Beside(name, 3, "FCurve"),
            ("custom_data1" or "custom_data2", _) => Beside(name, 23, "FCurve"),
            ("custom_data1_color" or "custom_data2_color", _) => Beside(name[..^"_color".Length], 53, "FCurveColor"),
            ("uv", _) => Uv(Common, "ColorTexture"),
            ("uv_alpha", _) => Uv(Advanced + "AlphaTextureParam/", "Texture", Advanced + "AlphaTextureParam/Enabled"),
            ("uv_distortion", _) => Uv(
                Advanced + "UVDistortionTextureParam/", "Texture", Advanced + "UVDistortionTextureParam/Enabled"),
            ("uv_blend", _) => Uv(Blend + "BlendTextureParam/", "Texture", Blend + "Enabled"),
            ("uv_blend_alpha", _) => Uv(
                Blend + "BlendAlphaTextureParam/", "Texture", Blend + "Enabled", Blend + "EnableBlendAlphaTexture"),
            ("uv_blend_distortion", _) => Uv(Blend + "BlendUVDistortionTextureParam/", "Texture", Blend + "Enabled",
                Blend + "EnableBlendUVDistortionTexture"),
            _ => Beside(name, 3, "FCurve/FCurve"),
        };
    }

    private static Site[] Uv(string group, string texture, params string[] switches) =>
    [
        new(group + "UV", 4, group + "UVFCurve", 0, [.. switches.Select(path => (path, (object)true))])
        {
            Kind = "fcurve",
            Texture = group + texture,
        },
    ];

    private static Site Grouped(string group, int fixedSize, params (string, object)[] conditions) =>
        new(group + "/Type", 2, group + "/Easing", fixedSize, conditions);

    private static Site Suffixed(string selector, int fixedSize, params (string, object)[] conditions) =>
        new(selector, 2, selector + "_Easing", fixedSize, conditions);

    private static Site[] MovedColor(string group, string oldSelector, (string, object) renderer) =>
        [Grouped(Drawing + group, 4, renderer), Suffixed(Drawing + oldSelector, 4, renderer)];

    private static Site[] TrackColor(string part) => MovedColor("TrailColor" + part, "Track/Color" + part, IsTrack);
}
