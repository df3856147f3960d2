namespace Effekseer.Data;

public class FloatEasingParamater
{
    [Key(key = "Easing_TYpe")] public Choice<EasingType> Type;
    [Key(key = "Easing_Middle")] public Bounds Middle;
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}

public class ColorEasingParamater
{
    public Swatch First, Last;
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}

public class Vector2DEasingParamater
{
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}

public class FadeInParamater
{
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}

public class FadeOutParamater
{
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}
