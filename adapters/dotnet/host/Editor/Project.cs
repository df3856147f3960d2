using System.Buffers.Binary;
using System.Collections;

namespace Easecheck.Editor;

/// <summary>A new project with one node. The editor's state is static, so it replaces the one before.</summary>
internal sealed class Project : IDisposable
{
    private readonly Assembly library;
    private readonly Type core;
    private readonly Lazy<DirectoryInfo> folder = new(() => Directory.CreateTempSubdirectory("easecheck-"));

    public Project(Assembly library)
    {
        this.library = library;
        core = library.Require("Effekseer.Core");
        core.Call("New");
    }

    public object Node => core.Get("Root/Children").Call("get_Item", 0)!;

    /// <summary>The binary version that the editor writes.</summary>
    public int Version =>
        Convert.ToInt32(Enum.Parse(library.Require("Effekseer.Binary.ExporterVersion"), "Latest"), null);

    /// <summary>
    /// The place of a site. A released editor from 1.70 on keeps the older place too, only to read old projects.
    /// </summary>
    public Site Find(string name, string? kind = null)
    {
        Site[] places = kind != null
            ? Site.KeyedPlaces(name, kind)
            : Site.Places.GetValueOrDefault(name) ?? throw new InvalidDataException($"there is no site {name}");
        return Version >= 1710
            ? places[0]
            : places.FirstOrDefault(place => Node.Find(place.Parameter) != null, places[0]);
    }

    /// <summary>The value that holds a parameter's easing type, whatever it is called. Null if it has none.</summary>
    public object? TypeOf(object parameter)
    {
        Type easingType = library.Require("Effekseer.Data.EasingType");
        return parameter.GetType().GetProperties(Reflection.Any).OrderBy(property => property.MetadataToken)
            .FirstOrDefault(property => property.PropertyType.GenericTypeArguments.Contains(easingType))
            ?.GetValue(parameter);
    }

    /// <summary>Fills in the parameter that the input of an export describes, and selects it.</summary>
    public Site Place(JsonElement input)
    {
        Site site = Find(input.Text("site"), input.Find("kind")?.GetString());
        Type choices = Node.Get(site.Selector + "/Value").GetType();
        if (!choices.IsEnumDefined(Enum.ToObject(choices, site.Choice)))
        {
            throw new InvalidDataException(
                $"{site.Selector} does not offer {site.Kind}, which is its value {site.Choice}");
        }
        foreach ((string path, object value) in site.Conditions)
        {
            Node.Get(path).Call("SetValue", value);
        }
        Node.Get(site.Selector).Call("SetValue", site.Choice);
        if (site.Kind == "easing")
        {
            new ParameterForm(this, input).Fill(Node.Get(site.Parameter));
        }
        else
        {
            KeyedForm.Fill(this, site, input);
        }
        return site;
    }

    /// <summary>Gives the node a new image. The editor reads no more of a PNG file than its size.</summary>
    public void SetTexture(string property, int width, int height)
    {
        byte[] header = [0x89, .. "PNG\r\n\u001a\n\0\0\0\rIHDR"u8, .. new byte[17]];
        BinaryPrimitives.WriteInt32BigEndian(header.AsSpan(16), width);
        BinaryPrimitives.WriteInt32BigEndian(header.AsSpan(20), height);
        string path = Path.Combine(folder.Value.FullName, $"{width}x{height}.png");
        File.WriteAllBytes(path, header);
        Node.Get(property).Call("SetAbsolutePath", path);
    }

    public void Open(string path)
    {
        if (core.Call("LoadFrom", path) is false)
        {
            throw new InvalidDataException("it is no project");
        }
    }

    /// <summary>Saves the project, starts a new one so that nothing is left of it, and opens it again.</summary>
    public void Reopen()
    {
        string path = Path.Combine(folder.Value.FullName, "saved.efkefc");
        core.Call("SaveTo", path);
        core.Call("New");
        Open(path);
    }

    public void Dispose()
    {
        if (folder.IsValueCreated)
        {
            folder.Value.Delete(recursive: true);
        }
    }

    /// <summary>The editor ignores a reference to an equation that does not exist. It holds at most 16.</summary>
    public void AddEquationsUpTo(int index)
    {
        object equations = core.Get("Dynamic/Equations");
        for (int count = ((ICollection)equations.Get("Values")).Count; count <= Math.Min(index, 15); ++count)
        {
            equations.Call("New");
        }
    }

    /// <summary>The whole .efk file.</summary>
    public byte[] Export(float magnification) =>
        (byte[])library.Require("Effekseer.Binary.Exporter").Create().Call("Export", core.Get("Root"), magnification)!;

    /// <summary>
    /// The bytes after a site's selector. The file has no index, so it is compared with one whose selector is
    /// 0: they first differ at the selector, and only the block changes their length.
    /// </summary>
    public byte[] ExportBlock(Site site, float magnification)
    {
        byte[] eased = Export(magnification);
        Node.Get(site.Selector).Call("SetValue", 0);
        byte[] plain = Export(magnification);
        int start = eased.AsSpan().CommonPrefixLength(plain) + site.SelectorSize;
        int size = eased.Length - plain.Length + site.FixedSize;
        if (size < 0 || start + size > eased.Length)
        {
            throw new InvalidDataException($"setting {site.Selector} to {site.Choice} exports no {site.Kind} block");
        }
        // The runtime reads the selector to know what follows, so a wrong one loses the parameter.
        int selector = site.SelectorSize == 1 ? eased[start - 1] : BitConverter.ToInt32(eased, start - 4);
        return selector == site.Choice
            ? eased[start..(start + size)]
            : throw new InvalidDataException($"{site.Selector} is {site.Choice} but is exported as {selector}");
    }
}
