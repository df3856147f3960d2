float EasingSpeed(float x, float3 k)
{
    return ((k.x * x + k.y) * x + k.z) * x;
}
