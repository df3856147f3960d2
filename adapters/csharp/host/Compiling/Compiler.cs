using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Easecheck.Compiling;

/// <summary>Makes a library of the part of some sources that their curves need.</summary>
internal static class Compiler
{
    private const int RoundLimit = 200;

    /// <summary>What the SDK's projects take for granted.</summary>
    private const string ImplicitUsings =
        "global using System; global using System.Collections.Generic; global using System.Linq;";

    /// <summary>Curves are looked for in the own files. The context is there for what those use.</summary>
    public static void Compile(string[] own, string[] context, string output)
    {
        var slice = new Slice(Array.ConvertAll(own, Parse), Array.ConvertAll(context, Parse));
        string preamble = ImplicitUsings + string.Concat(NotesOn(slice).Select(
            note => $"[assembly: System.Reflection.AssemblyMetadata(\"note\", {Quoted(note)})]"));
        var compilation = CSharpCompilation.Create(
            Trap.Compiled,
            [CSharpSyntaxTree.ParseText(preamble), .. slice.Files.Select(slice.Cut)],
            References().Select(file => MetadataReference.CreateFromFile(file)),
            new(OutputKind.DynamicallyLinkedLibrary, optimizationLevel: OptimizationLevel.Release, allowUnsafe: true));

        for (int round = 0; ; ++round)
        {
            Diagnostic[] errors = Errors(compilation.GetDiagnostics());
            if (errors.Length == 0)
            {
                using FileStream library = File.Create(output);
                errors = Errors(compilation.Emit(library).Diagnostics);
            }
            if (errors.Length == 0)
            {
                return;
            }
            CSharpCompilation faulty = round < RoundLimit ? compilation : throw Refusal(errors[0]);
            foreach (var group in errors.GroupBy(error => error.Location.SourceTree ?? throw Refusal(error)))
            {
                compilation =
                    compilation.ReplaceSyntaxTree(group.Key, Repair.Of(faulty.GetSemanticModel(group.Key), group));
            }
        }
    }

    public static Diagnostic[] Errors(IEnumerable<Diagnostic> all) =>
        [.. all.Where(one => one.Severity == DiagnosticSeverity.Error).OrderBy(one => one.Location.SourceSpan.Start)];

    public static string Quoted(string text) => SymbolDisplay.FormatLiteral(text, quote: true);

    public static HostException Refusal(Diagnostic error) => new(Describe(error));

    /// <summary>A use of a member that does not compile is described by that member's own error.</summary>
    public static string Describe(Diagnostic error)
    {
        string message = error.GetMessage(System.Globalization.CultureInfo.InvariantCulture);
        return error.Id == "CS0619" && message.Split(" is obsolete: '", 2) is [_, var cause]
            ? cause[..^1]
            : $"{PlaceOf(error.Location)}: error {error.Id}: {message}";
    }

    private static string PlaceOf(Location location) =>
        $"{location.SourceTree?.FilePath}:{location.GetLineSpan().StartLinePosition.Line + 1}";

    /// <summary>The only symbols that are defined are those which ask for a recent Unity, .NET or C#.</summary>
    private static SyntaxTree Parse(string path)
    {
        using FileStream file = File.OpenRead(path);
        var text = SourceText.From(file);
        SyntaxTree tree = CSharpSyntaxTree.ParseText(text, path: path);
        string[] symbols = [.. Directives(tree).OfType<ConditionalDirectiveTriviaSyntax>()
            .SelectMany(directive => directive.Condition.DescendantTokens())
            .Select(token => token.Text)
            .Where(name =>
                Regex.IsMatch(name, @"^(UNITY_|CSHARP_|NET(COREAPP|STANDARD)?)\d+_(\d+_)?OR_(NEWER|GREATER)$"))];
        return symbols.Length == 0 ? tree : CSharpSyntaxTree.ParseText(text, new(preprocessorSymbols: symbols), path);
    }

    private static IEnumerable<DirectiveTriviaSyntax> Directives(SyntaxTree tree)
    {
        for (var one = tree.GetCompilationUnitRoot().GetFirstDirective(); one != null; one = one.GetNextDirective())
        {
            yield return one;
        }
    }

    private static IEnumerable<string> NotesOn(Slice slice)
    {
        if (slice.Files.Length > 1)
        {
            yield return "compiled from "
                + Spelling.Listed(slice.Files.Select(tree => Path.GetFileName(tree.FilePath)));
        }
        string inactive = Spelling.Listed(slice.Files.SelectMany(Directives)
            .Where(directive => directive is BranchingDirectiveTriviaSyntax { IsActive: true, BranchTaken: false })
            .Select(directive => $"{directive.ToString().Trim()} at {PlaceOf(directive.GetLocation())}"));
        if (inactive != "")
        {
            yield return "left out: the code under " + inactive;
        }
    }

    /// <summary>
    /// The stand-ins, and the parts of .NET that arithmetic may use. Each further one slows the start.
    /// </summary>
    private static IEnumerable<string> References()
    {
        string[] parts =
        [
            "Private.CoreLib", "Runtime", "Runtime.Numerics", "Runtime.InteropServices", "Numerics.Vectors", "Memory",
            "Collections", "Collections.Concurrent", "Collections.Immutable", "Linq", "Linq.Expressions", "Console",
            "ComponentModel.Primitives", "Threading",
        ];
        string runtime = Path.GetDirectoryName(typeof(object).Assembly.Location)!;
        return parts.Select(part => Path.Combine(runtime, $"System.{part}.dll")).Append(typeof(Trap).Assembly.Location);
    }
}
