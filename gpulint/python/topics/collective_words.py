"""What the text of a file says about collectives. These gates decide which functions are worth parsing."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any

from gpulint.python.effects import modules_with_helpers
from gpulint.python.imports import imports_in
from gpulint.python.module import Module
from gpulint.python.outline import Piece
from gpulint.python.scopes import Function
from gpulint.python.tables import is_library, names, table
from gpulint.python.text import Near, Text, Word, as_callee

Row = Mapping[str, Any]

_IMPORTED = re.compile(r"import\b\s*+(\([^()]*+\)|(?:\\\n|.)*+)")
_CALLED_OR_KEPT = re.compile(r"(?<![\w.])(?<!def )(?:(\w++)\.(?:\w++\.)*+)?(\w++)(?=\s*+\(|[ \t]*+\n)")
_ASSIGNED = re.compile(r"\s*+(?:\w++\.)?(\w++)\s*+=(.*)")
_UNCALLED = re.compile(r"\b(\w++)(?!\s*[(.])")
SUGGESTIVE = re.compile(r"reduce|gather|sync|barrier|broadcast|everyone|across|checkpoint|evaluate|validate")
SUGGESTIVE_CALL = Near(SUGGESTIVE.pattern.replace("|", " "), rf"(?:{SUGGESTIVE.pattern})\w*\(")
_COMMUNICATES = re.compile(r"reduce|gather|sync|barrier|broadcast")
_ALONG_A_DIMENSION = r"(?:gather|scatter)\(\s*+(?:(?:dim|index)\s*=|-?\d\s*,\s*+(?!root|\d))"
MODEL_WRAPPERS = ("FullyShardedDataParallel", "DistributedDataParallel")


@functools.cache
def verbs(trait: str = "") -> tuple[str, ...]:
    """The names that collectives go by; with `trait`, only those that have it."""
    facts = table("collectives")
    groups = [*facts["functions"].values(), *(kind["methods"] for kind in facts["objects"].values())]
    found = {verb for rows in groups for verb, row in rows.items() if not trait or trait in row.get("traits", ())}
    return tuple(sorted(found if trait else {*found, *facts["wrappers"], "full_tensor"}))


@functools.cache
def taking(parameter: str) -> tuple[str, ...]:
    """The functions whose parameter of this name can be given by position."""
    rows = (entry for rows in table("collectives")["functions"].values() for entry in rows.items())
    return tuple(verb for verb, row in rows if parameter in row.get("takes", ()))


@functools.cache
def rare_verbs() -> tuple[str, ...]:
    """Those that mean a collective in any file."""
    return tuple(verb for verb in verbs() if verb not in names("collectives", "common-verbs"))


@functools.cache
def all_verbs() -> frozenset[str]:
    return frozenset(verbs())


def words(module: Module) -> list[str]:
    """Words without which a function of `module` makes no collective call itself."""

    def choose() -> list[str]:
        facts = table("collectives")
        rows = [rows for prefix, rows in facts["functions"].items() if _mentions_all(module, prefix.split(".")[-2:])]
        rows += [kind["methods"] for kind in facts["objects"].values() if may_hold(module, kind)]
        found = {row.get("only-if", verb) for known in rows for verb, row in known.items()}
        if module.mentions("dist", "hvd"):
            found |= {"gather", "reduce", "scatter"}
        if module.mentions(*facts["gradient-wrappers"], *facts["wrapper-members"], "DDP"):
            found.add("backward")
        return sorted({*found, *rare_verbs()})

    return module.project.share(("collective words", module.source), choose)


def _mentions_all(module: Module, wanted: list[str]) -> bool:
    return all(map(module.mentions, wanted))


def may_hold(module: Module, kind: Row) -> bool:
    named = module.mentions(*kind.get("names", ())) and ("needs" not in kind or module.mentions(*kind["needs"]))
    return named or module.mentions(*kind["types"])


def calls(module: Module) -> list[Word]:
    """`words`, as a gate that `torch.gather`, `json.load` and a string such as "train" do not open."""
    present = module.project.share(("collective calls", module.source), lambda: module.outline.mentioned(words(module)))
    return [as_call(str(word)) for word in present]


@functools.cache
def as_call(verb: str) -> Word:
    return _as_callee(verb) if verb in names("collectives", "common-verbs") else verb


def _as_callee(name: str) -> Word:
    return as_callee(name, _means_something_else())


@functools.cache
def _means_something_else() -> re.Pattern[str]:
    owners = (rf"(?<=\b{owner}\.)" for owner in sorted(names("collectives", "quiet-owners")))
    return re.compile("|".join([*owners, _ALONG_A_DIMENSION]))


def helpers(module: Module) -> frozenset[str]:
    """The names of the functions in `module` that mention a collective, or a function that does. Parses nothing."""

    def search() -> frozenset[str]:
        pieces = _using(module, calls(module))
        pieces += _using(module, [*map(_as_callee, _called_as(module, [piece.name for piece in pieces]))])
        return _called_as(module, [name for piece in set(pieces) for name in (piece.name, *piece.defined)])

    return module.project.share(("collective helpers", module.source), search)


def helper_calls(module: Module) -> list[Word]:
    """`helpers`, as a gate. One that is nested in another function is called there, which has a collective anyway."""
    outermost = {"apply", *(piece.name for piece in module.outline.pieces)}
    return [*map(_as_callee, helpers(module) & outermost)]


def _using(module: Module, wanted: list[Word]) -> list[Piece]:
    return [piece for piece in module.outline.pieces if piece.uses(wanted)] if wanted else []


def _called_as(module: Module, defined: list[str]) -> frozenset[str]:
    is_autograd = "forward" in defined and module.mentions("Function")
    return frozenset(name for name in (*defined, *["apply"] * is_autograd) if not name.startswith("__"))


def imported(module: Module) -> list[str]:
    """The names that `module` imports from its project, and that suggest a collective."""

    def choose() -> list[str]:
        own = (dotted for dotted in imports_in(module.outline.skeleton.text) if not is_library(dotted))
        return [name for dotted in own if _COMMUNICATES.search(name := dotted.rpartition(".")[2])]

    return module.project.remember((imported, module), choose)


def imported_helpers(module: Module, pieces: Sequence[Piece]) -> set[str]:
    """The `helpers` of other project files that `pieces` may call: by name, through an import, or on `self`."""
    owners = {"", "self", "cls", *Text(" ".join(_IMPORTED.findall(module.outline.text))).words}
    own = module.outline.defined
    calls = (call for piece in pieces for call in _CALLED_OR_KEPT.findall(piece.code.text))
    called = {name for owner, name in calls if owner in owners and not (owner == "self" and name in own)}
    called = module.with_originals(called)
    others = modules_with_helpers(module, called, *rare_verbs(), "gather", "reduce")
    return {name for other in others for name in helpers(other) & called}


def wraps_model(module: Module) -> bool:
    return module.mentions(*MODEL_WRAPPERS, *names("collectives", "preparing"))


def stand_ins(module: Module, wanted: Sequence[str]) -> list[str]:
    """The names that a library's function among `wanted` is assigned to, uncalled."""

    def search() -> list[tuple[str, frozenset[str]]]:
        present = module.outline.words.intersection(rare_verbs())
        lines = (line for verb in present for line in module.outline.lines_with(verb))
        return [(found[1], present & {*_UNCALLED.findall(found[2])}) for found in map(_ASSIGNED.match, lines) if found]

    assignments = module.project.remember((stand_ins, module), search)
    return [name for name, held in assignments if not held.isdisjoint(wanted)]


def uses_library(module: Module) -> bool:
    return module.mentions(*names("collectives", "libraries"))


def may_communicate(function: Function) -> bool:
    module = function.parent.module

    def signs() -> list[Word]:
        return [*module.with_aliases(calls(module)), *helpers(module), SUGGESTIVE_CALL]

    return function.piece.mentions(module.project.remember((may_communicate, module), signs))
