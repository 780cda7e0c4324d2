"""A Python file: the way in for rules, and the way out to the files that it imports."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from gpulint.model import InputError
from gpulint.python.imports import locate
from gpulint.python.outline import Outline, Piece
from gpulint.python.scopes import Scope
from gpulint.python.tables import is_library, usual_name
from gpulint.python.text import Text, Word, as_callee
from gpulint.python.values import Call, Ref, Value
from gpulint.sources.project import Project
from gpulint.sources.source import Language, Source

_Has = Callable[[Text, Sequence[Word]], bool]

_MAX_REEXPORTS = 6
_RENAMED = re.compile(r"(?<!\w)(\w++)\s++as\s+(\w+)")
_ALIASED = re.compile(r"\n[ \t]*+(\w++)[ \t]*+=[\s(]*+(?:\w++\.)*+(\w++)[ \t)]*+(?=[#;\n])")
_GLOBAL = re.compile(r"global[ \t]+([\w, \t]+)")


@dataclass(frozen=True)
class Deployment:
    """What a launcher says about how a program runs. None where it does not say."""

    processes_per_node: int | None = None
    nodes: int | None = None
    one_gpu_per_process: bool = False
    """Each process sees only its own GPU, as device 0."""

    @property
    def shares_gpus(self) -> bool:
        """Several processes see the same GPUs, so each must choose its own."""
        return (self.processes_per_node or 1) > 1 and not self.one_gpu_per_process


class Module:
    def __init__(
        self, source: Source, project: Project, deployment: Deployment | None = None, outline: Outline | None = None
    ) -> None:
        """Raises `InputError` when the file is not Python."""
        self.source = source
        self.project = project
        self.deployment = deployment or Deployment()
        self.outline = outline or Outline(source)
        self.star_imports: list[str] = []

    @cached_property
    def top(self) -> Scope:
        from gpulint.python.flow import Flow

        scope = Scope(self, self.outline.skeleton)
        Flow(scope).run_module(scope.piece.tree)
        return scope

    # Queries. Each names the words that the code it is after must contain; other functions are never parsed.

    def mentions(self, *words: Word) -> bool:
        """Whether the text holds any of these anywhere, comments and strings included. Parses nothing."""
        return self.outline.mentions(words)

    def scopes(self, *words: Word, also: Sequence[Word] = ()) -> Iterator[Scope]:
        """The top level and the functions that mention one of `words` (all, if none is given) and one of `also`.

        Other scopes may be included: the words save time, and must never be what decides a finding.
        """
        return self._gated((Text.mentions, words), (Text.mentions, also))

    def scopes_using(self, *words: Word, also: Sequence[Word] = ()) -> Iterator[Scope]:
        """Like `scopes`, for words that count only where they act: see `Text.code`."""
        return self._gated((Text.uses, words), (Text.uses, also))

    def calls(self, *names: str, also: Sequence[Word] = ()) -> Iterator[Call]:
        """The calls to any of `names`, as `Call.is_to` takes them."""
        verbs = _verbs(names)
        words = self._present(verbs) if self.project.settings.gated else verbs
        callees = [as_callee(str(word)) for word in words]
        for scope in self._gated((Text.uses, callees), (Text.mentions, also)) if words else ():
            yield from calls_in(scope, *names)

    def _gated(self, *gates: tuple[_Has, Sequence[Word]]) -> Iterator[Scope]:
        pieces = everything = self.outline.all_pieces
        for has, words in gates if self.project.settings.gated else ():
            if words and pieces:
                present = self._present(words) if pieces is everything else self.with_aliases(words)
                pieces = [piece for piece in pieces if has(piece, present)] if present else []
        if pieces:
            yield from _scopes_under(self.top, set(pieces))

    def _present(self, words: Sequence[Word]) -> list[Word]:
        known = self.outline.words
        possible = [word for word in words if word in known or type(word) is not str]
        return self.outline.mentioned(self.with_aliases(possible)) if possible else []

    def with_aliases(self, words: Sequence[Word]) -> list[Word]:
        """`words`, and the names that the top level gives to any of them."""
        wanted = dict.fromkeys(words)
        patterns = [word for word in words if not isinstance(word, str)] if self._aliases else []
        for original, alias in self._aliases:
            if original in wanted or (patterns and any(pattern.fullmatch(original) for pattern in patterns)):
                wanted[alias] = None
        return list(wanted)

    def with_originals(self, names: set[str]) -> set[str]:
        """`names`, and those that any of them is an alias of."""
        return names | {original for original, alias in self._aliases if alias in names}

    @cached_property
    def _aliases(self) -> list[tuple[str, str]]:
        """Pairs of a name and another that stands for it, from `import a as b` and `b = x.a`."""
        text = self.outline.skeleton.text
        return [*_RENAMED.findall(text), *((original, alias) for alias, original in _ALIASED.findall("\n" + text))]

    @cached_property
    def reassigned_globals(self) -> frozenset[str]:
        declared = _GLOBAL.findall(self.outline.text) if self.mentions("global") else []
        return frozenset(name.strip() for names in declared for name in names.split(","))

    # Imports

    def canonical(self, ref: Ref) -> str:
        """The usual name of what `ref` stands for, through this project's re-exports and the library's own aliases."""
        found = None if is_library(ref.dotted) else self.resolve(ref.dotted)
        return usual_name(found.dotted if isinstance(found, Ref) else ref.dotted)

    def resolve(self, dotted: str, hops: int = 0) -> Value | None:
        """The value of an imported name in the project file that defines it. None when there is no such file."""
        found = self.find(dotted) if hops < _MAX_REEXPORTS else None
        if found is None:
            return None
        module, attributes = found
        # A package may re-export a function under the name of the file that defines it.
        name, *rest = attributes or [dotted.rpartition(".")[2]]
        value = module.top.variables.get(name) or module.star_imported(name, hops + 1)
        if isinstance(value, Ref):
            onward = ".".join([value.dotted, *rest])
            if is_library(onward):
                return value.derive(Ref(onward))
            return value.scope.module.resolve(onward, hops + 1)
        return None if rest else value

    def star_imported(self, name: str, hops: int = 0) -> Value | None:
        for prefix in reversed(self.star_imports):
            found = self.find(prefix + name)
            worth_parsing = found and (found[0].mentions(name) or "import *" in found[0].outline.text)
            if worth_parsing and (value := self.resolve(prefix + name, hops)):
                return value
        return None

    def find(self, dotted: str) -> "tuple[Module, list[str]] | None":
        """The project file for the longest leading part of `dotted`, and the parts left over."""
        found: dict[str, tuple[Module, list[str]] | None] = self.project.remember(("found", self), dict)
        if dotted not in found:
            located = locate(dotted, self.source.path, self.project)
            module = load(located[0], self.project) if located else None
            found[dotted] = (module, located[1]) if located and module else None
        return found[dotted]


def _scopes_under(scope: Scope, pieces: set[Piece]) -> Iterator[Scope]:
    yield scope
    for function in scope.functions:
        if function.piece is scope.piece or function.piece in pieces:
            yield from _scopes_under(function.scope, pieces)


@cache
def _verbs(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({name.rpartition(".")[2]: None for name in names})


def calls_in(scope: Scope, *names: str) -> list[Call]:
    verbs = _verbs(names)
    return [call for call in scope.calls if call.verb in verbs and call.is_to(*names)]


def analyse(source: Source, project: Project) -> Module:
    module = project.share_if_room(("module", source), lambda: Module(source, project))
    module.project = project
    return module


def load(path: Path, project: Project, deployment: Deployment | None = None) -> Module | None:
    """Another file of the project. None when it is missing or is not Python.

    Its scopes depend on its text alone, so they are kept for the next file that imports it. Everything that looks
    beyond the file is remembered in `project`, which is new for each.
    """
    source = project.source(path, Language.PYTHON)
    if source is None:
        return None
    try:
        module = project.share(("module", source), lambda: analyse(source, project))
    except InputError:
        return None
    return Module(source, project, deployment, module.outline) if deployment else analyse(source, project)
