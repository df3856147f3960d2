using System.Linq.Expressions;
using System.Runtime.CompilerServices;

namespace Easecheck.Dotween;

/// <summary>
/// DOTween's public calls as typed delegates, so that a long array of times costs no reflection. Its enums
/// appear as int and its classes as object. Calls that only some ops need are bound on first use.
/// </summary>
internal sealed class Library
{
    private const string Engine = "DOTween";
    private const string Controls = "TweenExtensions";
    private const string Settings = "TweenSettingsExtensions";

    private readonly Assembly assembly;
    private readonly Type tween;
    private readonly Type getter;
    private readonly Type setter;
    private readonly Func<Delegate, Delegate, float, float, object> to;

    public Library(Assembly assembly)
    {
        this.assembly = assembly;
        Version = TypeNamed(Engine).GetField("Version")?.GetValue(null) as string ?? "";
        // Safe mode would swallow an exception and leave the last value in place.
        TypeNamed(Engine).GetField("useSafeMode")?.SetValue(null, false);
        // In some versions, such as 1.1.730, the manual clock is a method of a component that only Unity creates.
        if (assembly.GetType("DG.Tweening.Core.DOTweenComponent") is { } component
            && component.GetMethod("ManualUpdate", Reflection.Any) != null)
        {
            TypeNamed(Engine).GetField("instance", Reflection.Any)?.SetValue(null, RuntimeHelpers.GetUninitializedObject(component));
        }

        tween = TypeNamed("Tween");
        Ease = TypeNamed("Ease");
        getter = TypeNamed("Core.DOGetter`1").MakeGenericType(typeof(float));
        setter = TypeNamed("Core.DOSetter`1").MakeGenericType(typeof(float));
        Type single = typeof(float);
        to = Bind<Func<Delegate, Delegate, float, float, object>>(Engine, "To", getter, setter, single, single);
        Clear = Bind<Action<bool>>(Engine, "Clear", typeof(bool));
        Evaluate = Bind<Func<int, object?, float, float, float, float, float>>(
            "Core.Easing.EaseManager", "Evaluate", Ease, TypeNamed("EaseFunction"), single, single, single, single);
        Goto = Bind<Action<object, float, bool>>(Controls, "Goto", tween, single, typeof(bool));
        SetAutoKill = Bind<Action<object, bool>>(Settings, "SetAutoKill", tween, typeof(bool));
        SetLoops = Bind<Action<object, int, int>>(Settings, "SetLoops", tween, typeof(int), TypeNamed("LoopType"));
        SetEase = Bind<Action<object, int>>(Settings, "SetEase", tween, Ease);
    }

    public string Version { get; }
    public Type Ease { get; }
    public Action<bool> Clear { get; }
    public Func<int, object?, float, float, float, float, float> Evaluate { get; }
    public Action<object, float, bool> Goto { get; }
    public Action<object, bool> SetAutoKill { get; }
    public Action<object, int, int> SetLoops { get; }
    public Action<object, int> SetEase { get; }

    public bool HasManualClock => TypeNamed(Engine).GetMethod("ManualUpdate") != null;

    /// <summary>A tween of the variable, from its present value.</summary>
    public object To(Variable variable, float end, float duration) => to(
        Delegate.CreateDelegate(getter, variable, nameof(Variable.Read)),
        Delegate.CreateDelegate(setter, variable, nameof(Variable.Write)), end, duration);

    /// <summary>The overloads that also take an amplitude, or an amplitude and a period.</summary>
    public void SetEaseWith(object target, int ease, float[] shape) =>
        Invoke(Settings, "SetEase", target, [Enum.ToObject(Ease, ease), .. shape.Cast<object>()]);

    public void SetEaseThroughParams(object target, int ease, float[] shape)
    {
        object parameters = TypeNamed("TweenParams").Create();
        parameters.Call("SetEase", [Enum.ToObject(Ease, ease), .. shape.Cast<object>()]);
        Invoke(Settings, "SetAs", target, parameters);
    }

    public int LoopType(string name) => (int)Enum.Parse(TypeNamed("LoopType"), name, ignoreCase: true);

    public void UseManualClock(object target) =>
        Invoke(Settings, "SetUpdate", target, Enum.Parse(TypeNamed("UpdateType"), "Manual"));

    public void AdvanceManualClock(float step) => TypeNamed(Engine).Call("ManualUpdate", step, step);

    public int CompletedLoops(object target) => (int)Invoke(Controls, "CompletedLoops", target)!;

    public bool IsComplete(object target) => (bool)Invoke(Controls, "IsComplete", target)!;

    public Engine ScriptEngine()
    {
        Type factory = TypeNamed(Engine);
        Type? manager = assembly.GetType("DG.Tweening.Core.TweenManager");
        var methods = new Methods([TypeNamed(Settings), TypeNamed(Controls)]);
        FieldInfo? initialized = factory.GetField("initialized", Reflection.Any);
        FieldInfo? updating = manager?.GetField("isUpdateLoop", Reflection.Any);
        var doomed = manager?.GetField("_KillList", Reflection.Any)?.GetValue(null) as System.Collections.IList;
        bool manual = HasManualClock;
        void Reset()
        {
            updating?.SetValue(null, false); // An exception leaves an update unfinished.
            doomed?.Clear();
            Clear(false);
            initialized?.SetValue(null, true); // Kill does nothing until then.
        }
        void Adopt(object made)
        {
            if (manual)
            {
                methods.Call(made, "SetUpdate", "Manual");
            }
        }
        // Before DOTween had a manual clock, only Unity's frames called this update.
        void Advance(float step) => _ = manual
            ? methods.Call(factory, "ManualUpdate", step, step)
            : TypeNamed("Core.TweenManager").Call("Update", Enum.ToObject(TypeNamed("UpdateType"), 0), step, step);
        return new(factory, methods, name => typeof(Library).Assembly.Require("UnityEngine." + name), Reset, Adopt, Advance);
    }

    private Type TypeNamed(string name) => assembly.Require("DG.Tweening." + name);

    /// <summary>A static method by its parameters. The setters are generic in the kind of tween.</summary>
    private MethodInfo Method(string owner, string name, Type[] parameters) => TypeNamed(owner).GetMember(name)
        .OfType<MethodInfo>()
        .Select(method => owner == Settings && method.GetGenericArguments().Length == 1
            ? method.MakeGenericMethod(tween)
            : method)
        .FirstOrDefault(method => method.GetParameters().Select(p => p.ParameterType).SequenceEqual(parameters))
        ?? throw new MissingMethodException(owner, name);

    private object? Invoke(string owner, string name, object target, params object[] arguments) =>
        Method(owner, name, [tween, .. Type.GetTypeArray(arguments)]).Invoke(null, [target, .. arguments]);

    private T Bind<T>(string owner, string name, params Type[] parameters) where T : Delegate
    {
        ParameterExpression[] inputs = Array.ConvertAll(
            typeof(T).GetMethod("Invoke")!.GetParameters(), input => Expression.Parameter(input.ParameterType));
        Expression call = Expression.Call(
            Method(owner, name, parameters), inputs.Zip(parameters, Expression.Convert));
        return Expression.Lambda<T>(call, inputs).Compile();
    }
}

/// <summary>What a tween animates.</summary>
internal sealed class Variable(float value)
{
    public float Read() => value;

    public void Write(float next) => value = next;
}
