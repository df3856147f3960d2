"""mutate.py ROOT OUT: copies the model into OUT with every fault in it, as one translation unit."""

import re
import sys
from pathlib import Path

from faults import Mutator
from source import Source

MUTATED = [
    "reference/include/reference/css/bezier.hpp",
    "reference/include/reference/css/linear.hpp",
    "reference/include/reference/css/steps.hpp",
    "reference/src/css/linear.cpp",
    "reference/src/css/parse.cpp",
    "reference/include/reference/dotween/*.hpp",
    "reference/include/reference/effekseer/*.hpp",
    "reference/include/reference/penner/*.hpp",
    "reference/src/dotween/*.cpp",
    "reference/src/effekseer/*pp",
    "vectors/src/effekseer/runtime/abi.cpp",
]

# The way from a request to the model. All else is taken from the program that loads the library.
COPIED = [
    "reference/src/css/scanner.hpp",
    "vectors/src/format/op.cpp",
    "vectors/src/format/expectation.cpp",
    "vectors/src/effekseer/*_json.cpp",
    "vectors/src/effekseer/*/*.cpp",
    "vectors/src/dotween/*.cpp",
    "vectors/src/dotween/shared.hpp",
    "vectors/src/css/*.cpp",
    "vectors/src/penner/*.cpp",
]


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def main(root: Path, out: Path) -> None:
    def matching(patterns: list[str]) -> list[Path]:
        paths = (path for pattern in patterns for path in sorted(root.glob(pattern)))
        left_out = r"_cases|_bounds|_laws|defects?$|^family$"
        return [path for path in paths if not re.search(left_out, path.stem)]

    mutants: list[str] = []
    units: list[str] = []
    ops: list[str] = []
    mutated = matching(MUTATED)
    for path in dict.fromkeys(mutated + matching(COPIED)):
        text = path.read_text(encoding="utf-8")
        if path in mutated:
            source = Source(f"{path.parent.name}/{path.name}", text)
            Mutator(source, mutants).run()
            text = source.rewritten()
        # The library is never asked for cases or bounds, so they need not be compiled.
        text = re.sub(r"\.(bounds|aim|vary|probe|draw) = \w+", r".\1 = nullptr", text)
        # These are made of mutated constants, which get their values only when the library is loaded.
        text = text.replace("constexpr CurveParameters", "const CurveParameters")
        write(out / path.relative_to(root), text)
        if "const Op op{" in text:
            ops += re.findall(r"^namespace (easecheck::\w+::\w+_op) \{", text, re.M)
        if path.suffix == ".cpp":
            units.append(f'#include "{path.relative_to(root).as_posix()}"\n')
    # The families' descriptors would bring every other reading with them, so the library lists its own ops.
    units.append(f"#define MUTATED_OPS {', '.join(f'&{op}::op' for op in ops)}\n")
    write(out / "model.inc", "".join(units))
    write(out / "mutants.txt", "".join(line + "\n" for line in mutants))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
