using System.Numerics;
using System.Runtime.InteropServices;

namespace Easecheck;

/// <summary>The bulk transport of sweeps (docs/sweep.md), for values that are float or double.</summary>
internal static class Bulk<T> where T : unmanaged, INumberBase<T>
{
    private static readonly T[] Piece = new T[1 << 16];

    /// <summary>Replaces each time by the curve's value.</summary>
    public delegate void Evaluate(Span<T> samples);

    public static JsonObject Answer(JsonElement request, Evaluate evaluate)
    {
        int first = request.Field("first").Integer();
        int count = request.Field("count").Integer();
        using var file = File.OpenHandle(request.Text("file"), FileMode.Open, FileAccess.Write, FileShare.ReadWrite);
        int size = Marshal.SizeOf<T>();
        for (int done = 0; done < count; done += Piece.Length)
        {
            Span<T> samples = Piece.AsSpan(0, Math.Min(Piece.Length, count - done));
            for (int i = 0; i < samples.Length; ++i)
            {
                samples[i] = T.CreateTruncating(BitConverter.Int32BitsToSingle(first + done + i));
            }
            evaluate(samples);
            RandomAccess.Write(file, MemoryMarshal.AsBytes(samples), (long)done * size);
        }
        return new() { ["format"] = $"binary{8 * size}" };
    }
}
