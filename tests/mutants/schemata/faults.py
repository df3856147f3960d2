"""Puts every fault into a source at once, each behind its own number. switches.hpp has the other half."""

import re

from source import Source

ARITHMETIC = {"+": "-", "-": "+", "*": "/", "/": "*"}
COMPARISONS = {
    "<": (">=", "<="), "<=": (">", "<"), ">": ("<=", ">="), ">=": ("<", ">"), "==": ("!=",), "!=": ("==",),
}
FUNCTIONS = {
    "sin": "cos", "cos": "sin", "floor": "ceil", "ceil": "floor", "trunc": "floor",
    "std::trunc": "std::floor", "std::min": "std::max", "std::max": "std::min",
    "abs": "", "clamp": "", "std::clamp": "",
}
FIELDS = {"min": "max", "max": "min", "start": "end", "end": "start", "middle": "end"}
SIZES = {"ease_count"}  # Of arrays.
RELEASES = ["v1_62", "v1_70", "v1_80"]
KEYWORDS = {"if", "for", "while", "switch", "return", "throw", "case", "default", "using", "explicit"}
EITHER_IS_RIGHT = re.compile(r"!?model_?\.has\(\w+\)|other_platform<R>\(\)")
ENDS_OF_A_CONDITION = {"?", ":", ",", ";", "=", "return"}


def nudged(literal: str) -> str:
    value = float.fromhex(literal) if "x" in literal else float(literal)
    return f"{value * 1.001 or 0.001:.9g}"


class Mutator:
    def __init__(self, source: Source, mutants: list[str]) -> None:
        """Appends a line to `mutants` for each fault. Its position there is its number."""
        self.source = source
        self.mutants = mutants

    def run(self) -> None:
        indices = range(len(self.source.tokens) - 1)
        for index in indices:
            self.unfreeze(index)
        mutable = [index for index in indices if not self.is_exempt(index)]
        # Small spans come first, since each goes around the earlier ones.
        for kind in (self.constant, self.release, self.operator, self.sign, self.function, self.field,
                     self.operands, self.branch, self.statement):
            for index in mutable:
                kind(index)

    def add(self, first: int, last: int, change: str) -> int:
        source = self.source
        tokens = source.tokens
        begin = next(i for i in range(first, -1, -1) if i == 0 or "\n" in tokens[i].space)
        end = next(i for i in range(last + 1, len(tokens)) if "\n" in tokens[i].space) - 1
        marked = f"[{source.spelling(first, last)} => {change}]"
        lead = source.spelling(begin, first - 1) + " " * bool(tokens[first].space)
        rest = " " * bool(tokens[last + 1].space) + source.spelling(last + 1, end)
        self.mutants.append(f"{source.path} {source.declaration(first)}: {(lead + marked + rest).strip()}")
        return len(self.mutants) - 1

    def unfreeze(self, index: int) -> None:
        """Constants get their values when the library is loaded."""
        source = self.source
        if source.text(index) != "constexpr" or source.text(index - 1) == "if" or self.is_exempt(index + 1):
            return
        token = source.tokens[index]
        is_function = source.text(source.reach(index, 1, {"(", "=", "{"}) + 1) == "("
        is_member = source.text(index - 1) == "static" and source.holds_declarations(token.parent)
        token.replacement = "inline" if is_function else "inline const" if is_member else "const"

    def is_exempt(self, index: int) -> bool:
        """What must be known when compiling, a member that starts empty, and what only sets a tolerance."""
        source = self.source
        parent = source.tokens[index].parent
        ends_template = source.text(index + 1) == ">" and not source.is_binary(index + 1)
        if ends_template or source.text(index - 1) == "case":
            return True
        if source.holds_declarations(parent):
            is_empty = re.fullmatch(r"= (0|0\.0|false);", source.spelling(index - 1, index + 1)) is not None
            return source.declaration(index) in SIZES or (is_empty and "constexpr" not in source.head(index))
        while parent is not None:
            is_scale = source.text(parent - 1) == "at_scale" and index > source.reach(parent + 1, 1, {","})
            if is_scale or (source.text(parent) == "{" and "enum" in source.head(parent).split()):
                return True
            parent = source.tokens[parent].parent
        return False

    def in_loop_header(self, index: int) -> bool:
        parent = self.source.tokens[index].parent
        return parent is not None and self.source.text(parent - 1) == "for"

    def choose(self, index: int, others: list[str]) -> None:
        token = self.source.tokens[index]
        for other in others:
            number = self.add(index, index, other)
            token.replacement = f"mutation::either({number}, {token.replacement or token.text}, {other})"

    def constant(self, index: int) -> None:
        source = self.source
        text = source.text(index)
        if text in ("true", "false"):
            self.choose(index, ["false" if text == "true" else "true"])
        elif whole := re.fullmatch(r"(0x[\da-f]+|\d+)U?", text):
            context = source.declaration(index) + source.spelling(index - 2, index)
            is_version = re.search("from|since|version", context)
            is_bound = self.in_loop_header(index) and source.text(index - 1) == "<"
            steps = [-1] if is_bound else [1, -1] if is_version and text != "0" else [1]
            self.choose(index, [str(int(whole[1], 0) + step) for step in steps])
        elif text[:1].isdigit():
            self.choose(index, [nudged(text)])

    def release(self, index: int) -> None:
        if self.source.text(index) not in RELEASES:
            return
        position = RELEASES.index(self.source.text(index))
        for other in RELEASES[max(position - 1, 0):position] + RELEASES[position + 1:position + 2]:
            number = self.add(index, index, other)
            self.source.wrap(index - 2, index, f"mutation::either({number}, ", f", Release::{other})")

    def operator(self, index: int) -> None:
        """`a + b` becomes `a + Infix{...} + b`, which has the same precedence and so needs no parsing."""
        source = self.source
        text = source.text(index)
        others = COMPARISONS.get(text) or tuple(ARITHMETIC.get(text, ""))
        if not others or not source.is_binary(index) or self.in_loop_header(index):
            return
        numbers = [self.add(index, index, other) for other in others] + [-1] * (2 - len(others))
        for side in (index - 1, index + 1):
            literal = source.text(side)
            numbers.append(self.add(side, side, nudged(literal)) if literal.isdigit() else -1)
        source.tokens[index].replacement = f"{text} mutation::Infix{{{', '.join(map(str, numbers))}}} {text}"

    def sign(self, index: int) -> None:
        if self.source.text(index) == "-" and not self.source.is_binary(index):
            self.source.tokens[index].replacement = f"mutation::Minus{{{self.add(index, index, '+')}}}->*"

    def function(self, index: int) -> None:
        source = self.source
        first = index - 2 if source.text(index - 1) == "::" else index
        name = source.spelling(first, index)
        if name not in FUNCTIONS or source.text(index + 1) != "(" or source.text(first - 1) == ".":
            return
        number = self.add(first, index, FUNCTIONS[name] or "nothing")
        other = f"MUTATION_CALL({FUNCTIONS[name] or 'mutation::first'})"
        source.wrap(first, index, f"mutation::either_call({number}, MUTATION_CALL(", f"), {other})")

    def field(self, index: int) -> None:
        source = self.source
        stem, underscore, rest = source.text(index).partition("_")
        if stem not in FIELDS or source.text(index - 1) != "." or source.text(index + 1) == "(":
            return
        first = index
        while source.text(first - 1) == "." and not source.tokens[first - 1].space:
            first -= 2
        if first == index or not source.text(first).isidentifier() or (stem == "middle" and rest):
            return
        other = FIELDS[stem] + underscore + rest
        # An exchange further left in the path is spliced into this one.
        path = "".join(each.rewritten() for each in source.tokens[first:index])
        number = self.add(index, index, other)
        source.wrap(first, index, f"mutation::exchanged({number}, {path}{other}, ", ")")

    def force(self, first: int, last: int, value: str) -> None:
        if not EITHER_IS_RIGHT.fullmatch(self.source.spelling(first, last)):
            number = self.add(first, last, value)
            self.source.wrap(first, last, f"mutation::either({number}, bool(", f"), {value})")

    def operands(self, index: int) -> None:
        source = self.source
        text = source.text(index)
        if text not in ("&&", "||") or not source.is_binary(index):
            return
        stops = ENDS_OF_A_CONDITION | {"&&", "||"}
        neutral = "true" if text == "&&" else "false"
        first = source.reach(index - 1, -1, stops)
        if source.text(first - 1) != text:
            self.force(first, index - 1, neutral)
        self.force(index + 1, source.reach(index + 1, 1, stops), neutral)

    def branch(self, index: int) -> None:
        source = self.source
        if source.text(index) == "?":
            self.force(source.reach(index - 1, -1, ENDS_OF_A_CONDITION), index - 1, "false")
        elif source.text(index) == "if" and source.text(index + 1) == "(":
            last = source.reach(index + 2, 1, {"="})
            if source.text(last + 1) != "=":
                self.force(index + 2, last, "false")

    def statement(self, index: int) -> None:
        """A call or an assignment that stands alone is dropped."""
        source = self.source
        parent = source.tokens[index].parent
        opening = source.tokens[index - 1].partner
        in_loop = source.text(index - 1) == ")" and opening is not None and source.text(opening - 1) == "for"
        if source.text(index - 1) not in (";", "{", "}") and not in_loop or source.text(index) in KEYWORDS:
            return
        if source.text(parent) != "{" or source.holds_declarations(parent):
            return
        last = source.reach(index, 1, {";"})
        is_simple = re.match(r"(std::)?[a-z][\w.\[\]]*(\(| \|?= )", source.spelling(index, last))
        if is_simple and source.text(last + 1) == ";":
            number = self.add(index, last, "nothing")
            source.wrap(index, last, f"if (mutation::takes({number})) {{}} else ", "")
