namespace Effekseer.Data;

public class EasingParams
{
    public Choice<EasingStart> StartSpeed;
    public Choice<EasingEnd> EndSpeed;
}
