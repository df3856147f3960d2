"""A C++ file as tokens, with text to be put around them. It relies on clang-format's spacing."""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""(?P<space>(?:\s|//.*|/\*.*?\*/|^\#.*)*)
        (?P<text>"(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d(?:[eEp][-+]|[\w.'])* | \w+
                | :: | -> | \+\+ | -- | && | \|\| | << | >> | [-+*/|<>=!]= | \S)""",
    re.VERBOSE | re.MULTILINE,
)
SCOPE = re.compile(r"\b(namespace( [\w:]+)?|(?<!enum )(struct|class) \w+( : [\w<>]+)?) \{$")
CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Token:
    text: str
    space: str  # What precedes it, with comments and directives.
    partner: int | None = None  # Of a bracket.
    parent: int | None = None  # The bracket that it stands in.
    replacement: str | None = None
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def rewritten(self) -> str:
        return "".join(self.before) + (self.replacement or self.text) + "".join(self.after)


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.tokens: list[Token] = []
        self.heads: dict[int, str] = {}
        opened: list[int] = []
        for index, match in enumerate(TOKEN.finditer(text + "\0")):
            token = Token(match["text"].strip("\0"), match["space"])
            if token.text in CLOSERS.values():
                token.partner = opened.pop()
                self.tokens[token.partner].partner = index
            token.parent = opened[-1] if opened else None
            if token.text in CLOSERS:
                opened.append(index)
            self.tokens.append(token)

    def text(self, index: int | None) -> str:
        return self.tokens[index].text if index is not None and 0 <= index < len(self.tokens) else ""

    def spelling(self, first: int, last: int) -> str:
        """The tokens from `first` to `last`, on one line."""
        return "".join(" " * bool(each.space) + each.text for each in self.tokens[first:last + 1]).strip()

    def is_binary(self, index: int) -> bool:
        """Unary operators and the brackets of templates lack a space on one side."""
        return bool(self.tokens[index].space and self.tokens[index + 1].space)

    def reach(self, index: int, step: int, stops: set[str]) -> int:
        """The last token from `index` in one direction, before one of `stops` or the bracket around it."""
        while True:
            partner = self.tokens[index].partner
            if partner is not None and (partner - index) * step > 0:
                index = partner
            following = self.tokens[index + step]
            leaves = following.partner is not None and (following.partner - index - step) * step < 0
            if following.text in stops or not following.text or leaves:
                return index
            index += step

    def wrap(self, first: int, last: int, opening: str, closing: str) -> None:
        """Later calls go around earlier ones."""
        self.tokens[first].before.insert(0, opening)
        self.tokens[last].after.append(closing)

    def declaration(self, index: int) -> str:
        """The name of the function, member or table that a token belongs to."""
        parent = self.tokens[index].parent
        while parent is not None and not self.holds_declarations(parent):
            index, parent = parent, self.tokens[parent].parent
        while self.text(index - 1) not in ("", ";", "{") and not self.ends_definition(index - 1):
            index = min(index - 1, self.tokens[index - 1].partner or index)
        while self.text(index + 1) not in ("(", "=", "[", "{", ";", ""):
            index += 1
        return self.text(index)

    def head(self, bracket: int) -> str:
        """The statement up to an opening bracket."""
        if bracket not in self.heads:
            self.heads[bracket] = self.spelling(self.reach(bracket - 1, -1, {";", "}"}), bracket)
        return self.heads[bracket]

    def holds_declarations(self, bracket: int | None) -> bool:
        return bracket is not None and self.text(bracket) == "{" and bool(SCOPE.search(self.head(bracket)))

    def ends_definition(self, index: int) -> bool:
        return self.text(index) == "}" and "\n" in self.tokens[index + 1].space

    def rewritten(self) -> str:
        return "".join(each.space + each.rewritten() for each in self.tokens)
