"""Cut a file into a skeleton and its functions, so that libcst parses only the parts that a query can use.

The interpreter's own parser is six times faster than libcst. It checks the syntax and finds where functions start
and end. A file in syntax newer than the interpreter is left whole.
"""

import ast
import warnings
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from gpulint.model import InputError, Span
from gpulint.python import trees
from gpulint.python.text import Text
from gpulint.sources import python2
from gpulint.sources.source import Source

STUB = "_gpulint_piece_"
Line = tuple[int, str]
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class Piece(Text):
    """Lines that parse on their own."""

    def __init__(self, source: Source, lines: Sequence[Line], name: str = "") -> None:
        self.name = name
        """What a call of it says, if it is a function: for a constructor, the name of its class."""
        self._source = source
        self._line_numbers, self._lines = zip(*lines, strict=True)
        super().__init__("\n".join(self._lines) + "\n")

    @cached_property
    def tree(self) -> Any:
        import libcst

        try:
            return trees.parse(self.text)
        except libcst.ParserSyntaxError as error:
            line = self._line_numbers[min(error.raw_line, len(self._line_numbers)) - 1]
            raise InputError(f"not valid Python: {error.message.splitlines()[0]}", line) from None
        except (libcst.CSTValidationError, libcst.CSTLogicError, SyntaxError, ValueError) as error:
            raise InputError(f"not valid Python: {error}", self._line_numbers[0]) from None

    @cached_property
    def _positions(self) -> Any:
        from libcst.metadata import MetadataWrapper, PositionProvider

        return MetadataWrapper(self.tree, unsafe_skip_copy=True).resolve(PositionProvider)

    def span(self, node: object) -> Span:
        where = self._positions[node]
        return self._source.span(*self._place(where.start), *self._place(where.end))

    def _place(self, position: Any) -> tuple[int, int]:
        index = min(position.line, len(self._lines)) - 1
        line = self._line_numbers[index]
        parsed, written = self._lines[index], self._source.lines[line - 1]
        widened = _indent(parsed) - _indent(written) if "\t" in written[: _indent(written)] else 0
        return line, max(position.column - widened, 0) + 1


class Outline(Text):
    """Its text is the code alone: docstrings and comment lines would only open gates and slow the parse."""

    def __init__(self, source: Source) -> None:
        """Raises `InputError` when the file is not Python."""
        text, tree, refusal = _accepted_form(source.text)
        lines = ["", *text.split("\n")]
        definitions = list(_definitions(tree.body)) if tree else []
        for documented in [tree, *definitions] if tree else ():
            _blank_docstring(documented, lines)
        kept = _code_lines(lines)
        super().__init__("\n".join([line for _, line in kept]) + "\n")

        def code(first: int, last: int) -> list[Line]:
            return kept[bisect_left(kept, (first,)) : bisect_left(kept, (last + 1,))]

        owners = {member: node.name for node in definitions if isinstance(node, ast.ClassDef) for member in node.body}
        self.pieces: list[Piece] = []
        skeleton: list[Line] = []
        next_line = 1
        for function in (node for node in definitions if not isinstance(node, ast.ClassDef)):
            first, last = function.lineno, function.end_lineno or function.lineno
            indent = lines[first][: function.col_offset]
            if indent.strip() or "\f" in indent or lines[last].endswith("\\"):
                continue
            skeleton += [
                *code(next_line, first - 1),
                (first, f"{indent}def {function.name}(): {STUB}{len(self.pieces)}"),
            ]
            name = owners.get(function, function.name) if function.name == "__init__" else function.name
            self.pieces.append(Piece(source, [*([(first, "if 1:")] if indent else []), *code(first, last)], name))
            next_line = last + 1
        self.skeleton = Piece(source, [*skeleton, *code(next_line, len(lines) - 1)] or [(1, "")])
        self.all_pieces = [self.skeleton, *self.pieces]
        if refusal:
            self._try_as_newer_syntax(refusal)

    def _try_as_newer_syntax(self, refusal: SyntaxError) -> None:
        try:
            _ = self.skeleton.tree
        except InputError as error:
            # The interpreter words it better, unless it stopped earlier at syntax that is merely new.
            stopped_early = (error.line or 0) > (refusal.lineno or 0) + 2 and "never closed" not in refusal.msg
            if stopped_early and refusal.msg.startswith(("invalid syntax", "expected '('", "f-string")):
                raise
            raise InputError(f"not valid Python: {refusal.msg}", refusal.lineno) from None


def _accepted_form(text: str) -> tuple[str, ast.Module | None, SyntaxError | None]:
    try:
        return text, _parse(text), None
    except SyntaxError as error:
        refusal = error
    old = python2.rewrite(text)
    for candidate in (old, python2.expand_indentation(old)):
        try:
            return candidate, _parse(candidate), None
        except SyntaxError as error:
            refusal = max(refusal, error, key=lambda found: found.lineno or 0)
    return text, None, refusal


def _parse(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        if error.msg.startswith("too many"):
            raise InputError(f"nested too deeply: {error.msg}", error.lineno) from None
        raise
    except (RecursionError, MemoryError):
        raise InputError("nested too deeply: Python itself cannot parse it") from None
    except ValueError as error:
        raise InputError(f"not valid Python: {error}") from None


def _definitions(body: Sequence[ast.AST]) -> Iterator[Definition]:
    """Classes, functions and methods that are not inside a function, in source order."""
    for node in body:
        if isinstance(node, Definition):
            yield node
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Assign | ast.Expr | ast.AnnAssign):
            for block in ("body", "handlers", "orelse", "finalbody"):
                yield from _definitions(getattr(node, block, ()))


def _blank_docstring(documented: ast.Module | Definition, lines: list[str]) -> None:
    """Only where it has its lines to itself, so that no other position moves."""
    match documented.body[:1]:
        case [ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last), col_offset=start, end_col_offset=end)]:
            after = lines[last].encode(errors="replace")[end:].partition(b"#")[0]
            if not lines[first][:start].strip() and not after.strip():
                lines[first : last + 1] = [lines[first][:start] + "pass", *[""] * (last - first)]


def _code_lines(lines: list[str]) -> list[Line]:
    return [
        (number, line)
        for number, line in enumerate(lines[1:], 1)
        if ((start := line.lstrip()) and (start[0] != "#" or _may_end_string(line))) or lines[number - 1][-1:] == "\\"
    ]


def _may_end_string(line: str) -> bool:
    """A line that looks like a comment may lie in a string. Leaving it out is harmless unless it ends that string."""
    return '"""' in line or "'''" in line or line[-1] in "\"'\\"


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
