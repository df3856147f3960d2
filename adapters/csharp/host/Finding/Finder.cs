using System.Collections;

namespace Easecheck.Finding;

/// <summary>Finds the tables of curves in a library, by the names and signatures of its members.</summary>
internal sealed class Finder
{
    private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static
        | BindingFlags.Instance | BindingFlags.DeclaredOnly;

    private readonly string selection;
    private readonly List<(string Owner, Entry Entry)> entries = [];
    private readonly List<(bool IsPrivate, Table Table)> lookups = [];

    public Finder(Assembly library, string selection)
    {
        this.selection = selection;
        Type?[] types;
        try
        {
            types = library.GetTypes();
        }
        catch (ReflectionTypeLoadException error)
        {
            types = error.Types;
            Unloaded = error.LoaderExceptions.FirstOrDefault()?.Message.Trim();
        }
        bool isCompiled = library.GetName().Name == Trap.Compiled;
        foreach (Type type in types.OfType<Type>().Where(type => !type.ContainsGenericParameters && !type.IsEnum
            && !type.IsInterface && !type.Name.Contains('<')
            && !(isCompiled && type.IsDefined(typeof(BorrowedAttribute)))))
        {
            Table.Attempt(() => ReadClassOfOneCurve(type));
            foreach (var members in type.GetMembers(Declared).Where(member => !member.Name.Contains('<'))
                .GroupBy(member => member.Name))
            {
                Read(type, members.Key, [.. members]);
            }
        }
    }

    /// <summary>Why some types of the library could not be loaded.</summary>
    public string? Unloaded { get; }

    /// <summary>For each class, its functions that are no curves.</summary>
    public List<(string Owner, string Name)> Others { get; } = [];

    /// <summary>The methods that look like lookups, but whose signatures do not compile.</summary>
    public List<(string Path, string Error)> BrokenLookups { get; } = [];

    /// <summary>Private ones last, and otherwise the one with the most curves first.</summary>
    public IEnumerable<Table> Lookups => lookups
        .OrderBy(one => (one.IsPrivate, -one.Table.Entries.Count, !one.Table.Convention.TakesShape))
        .Select(one => one.Table);

    /// <summary>The largest first. A lone Linear is seldom a table of easing curves.</summary>
    public IEnumerable<Table> Tables => entries
        .GroupBy(one => one.Owner, one => one.Entry, (owner, all) => new Table(owner, all))
        .Where(table => selection != "" || table.Entries.Any(names => names.Key > Spelling.Linear))
        .OrderByDescending(table => (table.Entries.Count, table.Compiles));

    public static bool IsLookupName(string path) => Regex.IsMatch(
        path.Split('.')[^1],
        "^(get|find|from|to|apply|calculate)?(eas(e|ing)|curve|eval|interpol|func|$)(?!.*deriv)", RegexOptions.IgnoreCase);

    private static string PathOf(Type type) => type.FullName!.Replace('+', '.');

    private static string OuterOf(Type type) => type.DeclaringType is { } outer ? PathOf(outer) : type.Namespace ?? "";

    private static bool IsPrivate(MemberInfo member) => member switch
    {
        MethodInfo method => method.IsPrivate || method.IsFamily,
        FieldInfo field => field.IsPrivate,
        _ => ((PropertyInfo)member).GetMethod!.IsPrivate,
    };

    private static bool TakesUnknown(MemberInfo member) => member is MethodInfo method
        && method.GetParameters().Any(parameter => !parameter.IsOptional && parameter.ParameterType == typeof(Unknown));

    private static Type? TypeOf(MemberInfo member) => member switch
    {
        MethodInfo { IsSpecialName: false, IsAbstract: false } method => method.ReturnType,
        FieldInfo field => field.FieldType,
        PropertyInfo { GetMethod: not null } property when property.GetIndexParameters().Length == 0 =>
            property.PropertyType,
        _ => null,
    };

    private static bool IsCurveType(Type? type) =>
        type is { IsPrimitive: false } && Callable.Evaluators(type).Length > 0;

    private static MemberInfo Closed(MemberInfo member) =>
        member is MethodInfo { IsGenericMethodDefinition: true } generic
            ? Table.Attempt(() => generic.MakeGenericMethod(typeof(float))) ?? member
            : member;

    /// <summary>A method that computes a curve, or a member that gives one and needs no arguments for that.</summary>
    private static bool HoldsCurve(MemberInfo member) => TypeOf(member) is { } type && (member is MethodInfo method
        ? Callable.Computes(method)
            || (IsCurveType(type) && method.GetParameters().All(parameter => parameter.IsOptional))
        : IsCurveType(type));

    private static object? TargetOf(MemberInfo member)
    {
        Type type = member.ReflectedType!;
        if (Trap.ErrorOf(member) is { } error)
        {
            throw new HostException(error);
        }
        bool isStatic = member is FieldInfo { IsStatic: true } or MethodInfo { IsStatic: true }
            or PropertyInfo { GetMethod.IsStatic: true };
        return isStatic ? null
            : type.IsValueType || (!type.IsAbstract && type.GetConstructor(Declared & ~BindingFlags.Static, []) != null)
                ? Activator.CreateInstance(type, nonPublic: true)
                : throw new HostException($"{PathOf(type)}.{member.Name} needs an object, which needs arguments");
    }

    private static object? ValueOf(MemberInfo member, object[] keys) => Trap.Watch(() => member switch
    {
        MethodInfo method => method.Invoke(TargetOf(member), Callable.Arguments(method, keys)),
        FieldInfo field => field.GetValue(TargetOf(member)),
        _ => ((PropertyInfo)member).GetValue(TargetOf(member)),
    });

    private static Callable[] Open(MemberInfo member, object[] keys) =>
        member is MethodInfo method && Callable.IsNumber(method.ReturnType)
            ? [new(method, TargetOf(method), keys)]
            : Callable.Of(ValueOf(member, keys), $"{member.Name} {string.Join(' ', keys)}".TrimEnd());

    private static IEnumerable<(string Name, object Key)> MembersOf(Type type) =>
        type.GetFields(BindingFlags.Public | BindingFlags.Static).Select(field => (field.Name, field.GetValue(null)!));

    private bool Selects(string path) => selection == "" || $".{path}.".Contains($".{selection.TrimEnd('*', '.')}.");

    private void Add(string owner, string name, int ease, MemberInfo[] members, Func<Callable[]>? open = null)
    {
        string path = $"{owner}.{name}".TrimStart('.');
        MemberInfo[] visible =
            Array.TrueForAll(members, IsPrivate) ? members : Array.FindAll(members, one => !IsPrivate(one));
        Standing standing = IsPrivate(visible[0]) ? Standing.Private
            : Array.TrueForAll(visible, TakesUnknown) ? Standing.TakesUnknown : Standing.Visible;
        if (Selects(path))
        {
            entries.Add((owner,
                new(name, path, ease, standing, new(open ?? (() => [.. visible.SelectMany(one => Open(one, []))])))));
        }
    }

    private bool ReadClassOfOneCurve(Type type)
    {
        // Linear.In and Flash.Out are found as members.
        if (Spelling.OrdinalOf(type.Name) is not { } ease
            || type.GetMembers(Declared).Any(member => Spelling.OrdinalOf(type.Name, member.Name) != null)
            || Callable.Evaluators(type, BindingFlags.Instance | BindingFlags.Static) is not [_, ..] methods)
        {
            return false;
        }
        Add(OuterOf(type), type.Name, ease, methods);
        return true;
    }

    private void Read(Type type, string name, MemberInfo[] members)
    {
        string path = $"{PathOf(type)}.{name}";
        bool isPartOfName = Spelling.IsPart(type.Name) || Spelling.OrdinalOf(type.Name) != null;
        (string Owner, string Name, int Ease)? place =
            isPartOfName && Spelling.OrdinalOf(type.Name, name) is { } joint
                ? (OuterOf(type), $"{type.Name}.{name}", joint)
            : Spelling.OrdinalOf(name) is { } own ? (isPartOfName ? OuterOf(type) : PathOf(type), name, own) : null;
        MemberInfo[] usable = [.. members.Select(Closed).Where(member => Table.Attempt(() => HoldsCurve(member)))];
        if (place is var (owner, key, ease))
        {
            // A curve whose signature does not compile is not a curve that the port lacks.
            MemberInfo[] found = usable.Length > 0
                ? usable : Array.FindAll(members, one => Trap.ErrorOf(one) != null && TypeOf(one) != null);
            if (found.Length > 0 && (usable.Length > 0 || !Spelling.IsNone(name)))
            {
                Add(owner, key, ease, found);
            }
            return;
        }
        if (usable.Length > 0 && !IsPrivate(usable[0]))
        {
            Others.Add((PathOf(type), name));
        }
        foreach (MemberInfo member in Selects(path) && !selection.EndsWith('*') ? members : [])
        {
            Table.Attempt(() => member is MethodInfo method ? ReadLookup(path, method) : ReadDictionary(path, member));
        }
    }

    /// <summary>A method with one enum for the curve, or with one for its form and one for its direction.</summary>
    private bool ReadLookup(string path, MethodInfo method)
    {
        Type[] parameters = [.. method.GetParameters()
            .Where(one => !one.IsOptional || one.ParameterType.IsEnum).Select(one => one.ParameterType)];
        Type[] enums = [.. parameters.Where(type => type.IsEnum && MembersOf(type).Any(
            member => Spelling.OrdinalOf(member.Name) > Spelling.Linear || Spelling.IsPart(member.Name)))];
        if (enums.Length == 0 && TakesUnknown(method) && IsLookupName(path) && Trap.ErrorOf(method) is { } error
            && (Callable.Computes(method, 1) || IsCurveType(method.ReturnType)))
        {
            BrokenLookups.Add((path, error));
        }
        bool givesCurve = (IsCurveType(TypeOf(method)) || method.ReturnType == typeof(Unknown))
            && parameters.All(type => type.IsEnum);
        if (TypeOf(method) == null || method.ContainsGenericParameters
            || !(givesCurve || Callable.Computes(method, enums.Length))
            || method.GetParameters().Any(one =>
                one.ParameterType.IsEnum && !one.IsOptional && !enums.Contains(one.ParameterType)))
        {
            return false;
        }
        IEnumerable<(string Name, int? Ease, object[] Keys)> keys = enums switch
        {
            [var only] => MembersOf(only).Select(one => (one.Name, Spelling.OrdinalOf(one.Name), new[] { one.Key })),
            [var first, var second] => MembersOf(first).SelectMany(_ => MembersOf(second), (one, other) =>
                ($"{one.Name} {other.Name}", Spelling.OrdinalOf(one.Name, other.Name), new[] { one.Key, other.Key })),
            _ => [],
        };
        return AddLookup(path, method, keys.Select(one =>
            (one.Name, one.Ease, (Func<Callable[]>)(() => Open(method, one.Keys)))));
    }

    private bool ReadDictionary(string path, MemberInfo member)
    {
        if (TypeOf(member)?.GenericTypeArguments is not [var key, var curve]
            || !(key.IsEnum || key == typeof(string)) || !IsCurveType(curve))
        {
            return false;
        }
        if (Trap.ErrorOf(member) is { } error)
        {
            BrokenLookups.Add((path, error));
        }
        return ValueOf(member, []) is IDictionary curves && AddLookup(path, member, curves.Keys.Cast<object>().Select(
            one => ($"{one}", Spelling.OrdinalOf($"{one}"),
                (Func<Callable[]>)(() => Callable.Of(curves[one], $"{path}[{one}]")))));
    }

    private bool AddLookup(
        string path, MemberInfo member, IEnumerable<(string Name, int? Ease, Func<Callable[]> Open)> keys)
    {
        Entry[] found = [.. keys.Where(key => key.Ease != null)
            .Select(key =>
                new Entry(key.Name, $"{path}({key.Name})", key.Ease!.Value, Standing.Visible, new(key.Open)))];
        if (found.Length == 0)
        {
            return false;
        }
        Others.AddRange(keys.Where(key => key.Ease == null).Select(key => (path, key.Name)));
        lookups.Add((IsPrivate(member), new(path, found, isLookup: true)));
        return true;
    }
}
