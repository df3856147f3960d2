namespace Effekseer.Data;

public record Bounds(float Max, float Min);
