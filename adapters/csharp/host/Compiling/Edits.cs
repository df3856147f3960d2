using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Text;

namespace Easecheck.Compiling;

/// <summary>
/// Changes to the text of a file. They keep each line's number, so that errors name the user's lines.
/// </summary>
internal sealed class Edits(SyntaxTree tree)
{
    private readonly HashSet<TextChange> changes = [];

    public void Replace(TextSpan span, string text)
    {
        TextLineCollection lines = tree.GetText().Lines;
        changes.Add(new(span, text + new string('\n', lines.IndexOf(span.End) - lines.IndexOf(span.Start))));
    }

    public void Remove(TextSpan span) => Replace(span, " ");

    public void Precede(SyntaxNode node, string text) => changes.Add(new(new(node.SpanStart, 0), text));

    /// <summary>A change inside another one has no effect.</summary>
    public SyntaxTree Apply()
    {
        List<TextChange> outermost = [];
        foreach (TextChange change in changes.OrderBy(change =>
            (change.Span.Start, !change.Span.IsEmpty, -change.Span.End)))
        {
            if (outermost.Count == 0 || change.Span.Start >= outermost[^1].Span.End)
            {
                outermost.Add(change);
            }
        }
        return outermost.Count == 0 ? tree : tree.WithChangedText(tree.GetText().WithChanges(outermost));
    }
}
