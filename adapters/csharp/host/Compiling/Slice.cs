using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Easecheck.Compiling;

/// <summary>
/// The declarations that the curves and the tweens may need. A name in kept code keeps every type and member of
/// that name, and not only the one that it means. That keeps too much, but no name can come to mean something else.
/// </summary>
internal sealed class Slice
{
    /// <summary>The language or the runtime calls these where the code does not name them.</summary>
    private static readonly string[] Implicit =
    [
        "Add", "Compare", "CompareTo", "Count", "Current", "Deconstruct", "Dispose", "Equals", "GetEnumerator",
        "GetHashCode", "GetPinnableReference", "Length", "MoveNext", "Reset", "Slice", "ToString",
    ];

    private readonly HashSet<string> ownTypes;
    private readonly ILookup<string, MemberDeclarationSyntax> declarations;
    private readonly HashSet<string> mentioned = [.. Implicit];
    private readonly HashSet<MemberDeclarationSyntax> kept = [];
    private readonly Queue<MemberDeclarationSyntax> unread = [];

    public Slice(SyntaxTree[] ownFiles, SyntaxTree[] context)
    {
        MemberDeclarationSyntax[] owned = [.. ownFiles.SelectMany(Declarations)];
        ownTypes = [.. owned.Where(IsType).Select(FullName)];
        // A neighbour that declares one of the own types again is another version of the file, and no part of it.
        HashSet<string> whole = [.. owned.Where(type => IsType(type) && !IsPartial(type)).Select(FullName)];
        SyntaxTree[] files = [.. ownFiles, .. context.Where(tree => !Declarations(tree).Where(IsType).Any(
            type => (IsPartial(type) ? whole : ownTypes).Contains(FullName(type))))];
        declarations = files.SelectMany(Declarations)
            .SelectMany(NamesOf, (member, name) => (member, name))
            .ToLookup(pair => pair.name, pair => pair.member);

        UsingDirectiveSyntax[] global = [.. files.SelectMany(tree => tree.GetCompilationUnitRoot().Usings)
            .Where(directive => directive.GlobalKeyword != default)];
        Mention(global.SelectMany(directive => directive.DescendantTokens()));
        foreach (MemberDeclarationSyntax part in owned.Where(IsType)
            .SelectMany(type => declarations[NamesOf(type).First()].Where(other => FullName(other) == FullName(type)))
            .Distinct().OfType<TypeDeclarationSyntax>().SelectMany(type => type.Members)
            .Where(member => IsCurve(member) || MayLookUp(member)))
        {
            Keep(part);
        }
        foreach (TypeDeclarationSyntax engine in owned.OfType<TypeDeclarationSyntax>().Where(MakesTweens))
        {
            Keep(engine);
            Mention(declarations.Select(named => named.Key).Where(Tweens.Names.Contains)
                .Select(SyntaxFactory.Identifier));
        }
        while (unread.TryDequeue(out MemberDeclarationSyntax? next))
        {
            Read(next);
        }

        HashSet<SyntaxTree> used = [.. kept.Concat<SyntaxNode>(global).Select(node => node.SyntaxTree)];
        Files = [.. files.Where(tree => used.Contains(tree) || (ownFiles is [var only] && only == tree))];
        // After a syntax error, a curve may have become a part of the member before it.
        foreach (SyntaxTree tree in Files.Union(ownFiles))
        {
            if (Compiler.Errors(tree.GetDiagnostics()) is [var error, ..]
                && (Files.Contains(tree) || CurvesNamedIn(tree.GetRoot()) > 0))
            {
                throw Compiler.Refusal(error);
            }
        }
    }

    /// <summary>The files of which something is kept.</summary>
    public SyntaxTree[] Files { get; }

    /// <summary>Whether a member's name, or that and the name of its class, spell a curve.</summary>
    public static bool IsCurve(MemberDeclarationSyntax member) =>
        member.Parent is TypeDeclarationSyntax { Identifier.ValueText: var owner } && GivesValue(member)
        && (Spelling.OrdinalOf(owner) != null
            || NamesOf(member).Any(name => (Spelling.OrdinalOf(name) ?? Spelling.OrdinalOf(owner, name)) != null));

    /// <summary>
    /// A file with only its kept declarations, and without directives, which later edits could cut apart.
    /// </summary>
    public SyntaxTree Cut(SyntaxTree tree)
    {
        var edits = new Edits(tree);
        CompilationUnitSyntax root = tree.GetCompilationUnitRoot();
        foreach (SyntaxTrivia trivia in root.DescendantTrivia()
            .Where(trivia => trivia.IsDirective || trivia.IsKind(SyntaxKind.DisabledTextTrivia)))
        {
            edits.Remove(trivia.Span);
        }
        foreach (MemberDeclarationSyntax member in Declarations(tree))
        {
            if (!kept.Contains(member))
            {
                edits.Remove(member.Span);
            }
            else if (member is TypeDeclarationSyntax && !ownTypes.Contains(FullName(member)))
            {
                edits.Precede(member, "[global::Easecheck.Borrowed]");
            }
        }
        // Repair has a use of its own for Obsolete.
        foreach (AttributeListSyntax list in root.DescendantNodes().OfType<AttributeListSyntax>().Where(list =>
            list.Parent == root
                || list.Attributes.Any(one => one.Name.GetLastToken().Text is "Obsolete" or "ObsoleteAttribute")))
        {
            edits.Remove(list.Span);
        }
        return edits.Apply();
    }

    private static IEnumerable<MemberDeclarationSyntax> Declarations(SyntaxTree tree) => tree.GetRoot()
        .DescendantNodes(node =>
            node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or TypeDeclarationSyntax)
        .OfType<MemberDeclarationSyntax>().Where(member => member is not BaseNamespaceDeclarationSyntax);

    private static bool IsType(SyntaxNode node) => node is BaseTypeDeclarationSyntax or DelegateDeclarationSyntax;

    private static bool MakesTweens(TypeDeclarationSyntax type) => Tweens.IsMaker(type.Members
        .OfType<MethodDeclarationSyntax>()
        .Select(method => (method.Identifier.ValueText, method.ParameterList.Parameters.Count)));

    private static bool IsPartial(MemberDeclarationSyntax type) => type.Modifiers.Any(SyntaxKind.PartialKeyword);

    private static IEnumerable<string> NamesOf(SyntaxNode node) => node switch
    {
        BaseNamespaceDeclarationSyntax space => [space.Name.ToString()],
        BaseTypeDeclarationSyntax type => [type.Identifier.ValueText],
        DelegateDeclarationSyntax type => [type.Identifier.ValueText],
        MethodDeclarationSyntax method => [method.Identifier.ValueText],
        PropertyDeclarationSyntax property => [property.Identifier.ValueText],
        EventDeclarationSyntax one => [one.Identifier.ValueText],
        BaseFieldDeclarationSyntax field => field.Declaration.Variables.Select(one => one.Identifier.ValueText),
        _ => [],
    };

    private static string FullName(SyntaxNode type) =>
        string.Join('.', type.AncestorsAndSelf().Reverse().SelectMany(NamesOf));

    private static TypeSyntax? TypeOf(MemberDeclarationSyntax member) => member switch
    {
        MethodDeclarationSyntax method => method.ReturnType,
        PropertyDeclarationSyntax property => property.Type,
        FieldDeclarationSyntax field => field.Declaration.Type,
        _ => null,
    };

    private static bool IsNumber(TypeSyntax? type) =>
        type?.GetLastToken().Text is "float" or "double" or "Single" or "Double";

    private static bool GivesValue(MemberDeclarationSyntax member) => TypeOf(member) is { } type
        && (type is not PredefinedTypeSyntax || (IsNumber(type) && member is MethodDeclarationSyntax));

    /// <summary>
    /// Whether a member may run though no code names it. The host may call a method of an object that is a curve, a
    /// static field's initial value may fill a table, and constructors and operators have no name.
    /// </summary>
    private static bool RunsUnnamed(MemberDeclarationSyntax member) => member switch
    {
        MethodDeclarationSyntax method => !method.Modifiers.Any(SyntaxKind.StaticKeyword)
            && IsNumber(method.ReturnType) && method.ParameterList.Parameters.Any(one => IsNumber(one.Type)),
        FieldDeclarationSyntax field => field.Modifiers.Any(SyntaxKind.StaticKeyword)
            && field.Declaration.Variables.Any(one => one.Initializer?.Value is InvocationExpressionSyntax),
        _ => !NamesOf(member).Any(),
    };

    private static int CurvesNamedIn(SyntaxNode node) => node.DescendantTokens()
        .Where(token => token.IsKind(SyntaxKind.IdentifierToken) || token.IsKind(SyntaxKind.StringLiteralToken))
        .Select(token => token.ValueText).Distinct().Count(name => Spelling.OrdinalOf(name) > Spelling.Linear);

    /// <summary>
    /// Whether it may lead from an enum to curves. A method that gives back its own class is a setter.
    /// </summary>
    private bool MayLookUp(MemberDeclarationSyntax member) => GivesValue(member) && member switch
    {
        MethodDeclarationSyntax method => method.TypeParameterList == null
            && !NamesOf(member.Parent!).Contains(method.ReturnType.GetFirstToken().Text)
            && (method.ParameterList.Parameters.Any(parameter => NamesEnumOfCurves(parameter.Type))
                || CurvesNamedIn(method) > 1),
        _ => TypeOf(member)!.DescendantNodes().OfType<TypeArgumentListSyntax>().Any(list =>
            list.Arguments is [var key, _] && (NamesEnumOfCurves(key) || CurvesNamedIn(member) > 1)),
    };

    private bool NamesEnumOfCurves(TypeSyntax? type) => declarations[type?.GetLastToken().ValueText ?? ""]
        .OfType<EnumDeclarationSyntax>().SelectMany(one => one.Members, (_, member) => member.Identifier.ValueText)
        .Any(name => Spelling.OrdinalOf(name) > Spelling.Linear || Spelling.IsPart(name));

    private void Keep(MemberDeclarationSyntax member)
    {
        if (kept.Add(member))
        {
            unread.Enqueue(member);
        }
    }

    private void Read(MemberDeclarationSyntax member)
    {
        if (member.Parent is TypeDeclarationSyntax owner)
        {
            Keep(owner);
        }
        else
        {
            // An alias or a static import names a type that the member need not name.
            Mention(member.Ancestors().SelectMany(scope => scope.ChildNodes()).OfType<UsingDirectiveSyntax>()
                .Where(directive => directive.Alias != null || directive.StaticKeyword != default)
                .SelectMany(directive => directive.DescendantTokens()));
        }
        Mention(member.DescendantTokens(node => node is not AttributeListSyntax
            && (node == member || node is not MemberDeclarationSyntax || member is EnumDeclarationSyntax)));
        foreach (MemberDeclarationSyntax inner in (member as TypeDeclarationSyntax)?.Members ?? [])
        {
            if (RunsUnnamed(inner) || NamesOf(inner).Any(mentioned.Contains))
            {
                Keep(inner);
            }
        }
    }

    private void Mention(IEnumerable<SyntaxToken> tokens)
    {
        foreach (MemberDeclarationSyntax member in tokens
            .Where(token => token.IsKind(SyntaxKind.IdentifierToken) && mentioned.Add(token.ValueText))
            .SelectMany(token => declarations[token.ValueText]))
        {
            bool isExtension = member is MethodDeclarationSyntax { ParameterList.Parameters: [var first, ..] }
                && first.Modifiers.Any(SyntaxKind.ThisKeyword);
            if (member.Parent is TypeDeclarationSyntax owner ? kept.Contains(owner) || isExtension : IsType(member))
            {
                Keep(member);
            }
        }
    }
}
