using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Easecheck.Compiling;

/// <summary>
/// Puts traps in the place of code that does not compile. A member with a trap keeps its signature, so that no call
/// falls to another overload. It is also marked as obsolete, so that in the next round the compiler itself reports
/// each use of it, and those get traps too.
/// </summary>
internal sealed class Repair(SemanticModel model)
{
    private const string Mark = "[global::System.Obsolete(";
    private const string Unknown = "global::Easecheck.Unknown";

    private readonly Edits edits = new(model.SyntaxTree);
    private readonly HashSet<SyntaxNode> trapped = [];

    public static SyntaxTree Of(SemanticModel model, IEnumerable<Diagnostic> errors)
    {
        var repair = new Repair(model);
        foreach (Diagnostic error in errors)
        {
            repair.Mend(error);
        }
        return repair.edits.Apply();
    }

    private static string Throw(Diagnostic error) =>
        $"throw global::Easecheck.Trap.At({Compiler.Quoted(Compiler.Describe(error))})";

    private static AttributeListSyntax? MarkOf(MemberDeclarationSyntax member) =>
        member.AttributeLists.FirstOrDefault(list => list.ToString().StartsWith(Mark, StringComparison.Ordinal));

    /// <summary>The code of a member, apart from its signature.</summary>
    private static IEnumerable<SyntaxNode> CodeOf(MemberDeclarationSyntax member)
    {
        static bool IsCode(SyntaxNode node) =>
            node is BlockSyntax or ArrowExpressionClauseSyntax or EqualsValueClauseSyntax
                or ConstructorInitializerSyntax;
        return member.DescendantNodes(node => !IsCode(node) && node is not ParameterSyntax).Where(IsCode);
    }

    private void Mend(Diagnostic error)
    {
        TextSpan place = error.Location.SourceSpan;
        SyntaxNode[] around =
            [.. model.SyntaxTree.GetRoot().FindNode(place, getInnermostNodeForTie: true).AncestorsAndSelf()];
        MemberDeclarationSyntax? member = around.OfType<MemberDeclarationSyntax>().FirstOrDefault();
        if (around.FirstOrDefault(node =>
            node is UsingDirectiveSyntax or ExternAliasDirectiveSyntax or AttributeListSyntax
            or TypeParameterConstraintClauseSyntax) is { } spare && (member == null || spare != MarkOf(member)))
        {
            edits.Remove(spare.Span);
        }
        else if (member is TypeDeclarationSyntax { BaseList: { } bases } && error.Id != "CS0101")
        {
            BaseTypeSyntax faulty = around.OfType<BaseTypeSyntax>().FirstOrDefault() ?? bases.Types[0];
            string rest = string.Join(", ", bases.Types.Remove(faulty).Select(type => type.NormalizeWhitespace()));
            edits.Replace(bases.Span, rest == "" ? " " : ": " + rest);
        }
        else if (member is null or BaseTypeDeclarationSyntax or BaseNamespaceDeclarationSyntax
            or EnumMemberDeclarationSyntax)
        {
            throw Compiler.Refusal(error);
        }
        else if (CodeOf(member).Any(code => code.Span.Contains(place)) && MarkOf(member) == null)
        {
            if (!around.Any(node => TrapBranch(node, error)))
            {
                TrapMember(member, error);
            }
        }
        else
        {
            MendSignature(member, around, error);
        }
    }

    private void MendSignature(MemberDeclarationSyntax member, SyntaxNode[] around, Diagnostic error)
    {
        if (error.Id is "CS0246" or "CS0234" or "CS0426"
            && around.TakeWhile(node => node is NameSyntax).LastOrDefault() is { } type)
        {
            edits.Replace(type.Span, Unknown);
            // A caller that leaves an argument out need not know its type.
            if (MarkOf(member) == null && !around.OfType<ParameterSyntax>().Any(parameter => parameter.Default != null))
            {
                TrapMember(member, error);
            }
        }
        else if (MarkOf(member) == null)
        {
            TrapMember(member, error);
        }
        else if (Slice.IsCurve(member) && !member.ToString().Contains(Unknown) && error.Id != "CS0115")
        {
            throw Compiler.Refusal(error);
        }
        else
        {
            edits.Remove(member.Span); // Its users get their traps in this round.
        }
    }

    /// <summary>
    /// A branch that an enum or a null selects is taken at all times of a curve or at none. So it can have a trap of
    /// its own, and the other curves of its method still run.
    /// </summary>
    private bool TrapBranch(SyntaxNode node, Diagnostic error)
    {
        (TextSpan Span, string End)? branch = node switch
        {
            SwitchSectionSyntax { Parent: SwitchStatementSyntax choice } section when IsEnum(choice.Expression) =>
                (section.Statements.Span, ";"),
            SwitchExpressionArmSyntax { Parent: SwitchExpressionSyntax choice } arm
                when IsEnum(choice.GoverningExpression) => (arm.Expression.Span, ""),
            IfStatementSyntax choice when IsTimeless(choice.Condition) => (choice.Statement.Span, ";"),
            ExpressionSyntax { Parent: ConditionalExpressionSyntax choice }
                when node != choice.Condition && IsTimeless(choice.Condition) => (node.Span, ""),
            _ => null,
        };
        if (branch is not var (span, end) || !span.Contains(error.Location.SourceSpan)
            || model.SyntaxTree.GetText().ToString(span).StartsWith("throw global::", StringComparison.Ordinal))
        {
            return false;
        }
        if (trapped.Add(node))
        {
            edits.Replace(span, Throw(error) + end);
        }
        return true;
    }

    private bool IsEnum(ExpressionSyntax value) => model.GetTypeInfo(value).Type?.TypeKind == TypeKind.Enum;

    private bool IsTimeless(ExpressionSyntax condition) => condition switch
    {
        BinaryExpressionSyntax test when test.IsKind(SyntaxKind.LogicalAndExpression) =>
            IsTimeless(test.Left) && IsTimeless(test.Right),
        BinaryExpressionSyntax test => IsEnum(test.Left) || test.Right.IsKind(SyntaxKind.NullLiteralExpression),
        IsPatternExpressionSyntax test => IsEnum(test.Expression),
        _ => false,
    };

    private void TrapMember(MemberDeclarationSyntax member, Diagnostic error)
    {
        if (!trapped.Add(member))
        {
            return;
        }
        if (member is ConstructorDeclarationSyntax { Parent: TypeDeclarationSyntax type }
            && member.Modifiers.Any(SyntaxKind.StaticKeyword)
            && type.Modifiers.All(modifier => !modifier.IsKind(SyntaxKind.PartialKeyword)))
        {
            // A trap here would stop every method of the class. Only what the constructor could have set is lost.
            edits.Remove(member.Span);
            foreach (MemberDeclarationSyntax state in type.Members.Where(other => MarkOf(other) == null
                && other.Modifiers.Any(SyntaxKind.StaticKeyword)
                && other is FieldDeclarationSyntax or PropertyDeclarationSyntax { AccessorList: not null }))
            {
                TrapMember(state, error);
            }
            return;
        }
        edits.Precede(member, $"{Mark}{Compiler.Quoted(Compiler.Describe(error))}, true)]");
        foreach (SyntaxNode code in CodeOf(member))
        {
            edits.Replace(code.Span, code switch
            {
                BlockSyntax => $"{{ {Throw(error)}; }}",
                ArrowExpressionClauseSyntax => "=> " + Throw(error),
                EqualsValueClauseSyntax => "= default",
                _ => " ",
            });
        }
    }
}
