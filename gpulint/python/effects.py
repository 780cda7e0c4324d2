"""What a body does and in which order, also through the project's helpers."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from gpulint.python.imports import ProjectFile, imported_files
from gpulint.python.module import Module, load
from gpulint.python.queries import conditions, may_both_run
from gpulint.python.scopes import Function, Scope
from gpulint.python.text import Word
from gpulint.python.tracing import expansions, targets
from gpulint.python.values import Call, Const, Op, Value


@dataclass(frozen=True)
class Step:
    value: Value
    via: tuple[Call, ...] = ()
    """The calls that lead to it, outermost first."""

    @property
    def path(self) -> tuple[Value, ...]:
        return (*self.via, self.value)

    def seen_from(self, module: Module) -> Value:
        """The last place on the way to it that lies in `module`."""
        return [place for place in self.path if place.scope.module.source is module.source][-1]

    def may_run_with(self, other: "Step") -> bool:
        for mine, theirs in zip(self.path, other.path, strict=False):
            if mine is not theirs:
                return may_both_run(mine, theirs)
        return True


def steps(
    scope: Scope, words: Sequence[Word], _via: tuple[Call, ...] = (), *, after: Value | None = None
) -> Iterator[Step]:
    """The values of `scope` in order, each call followed by those of the helpers that may reach one of `words`.

    Helpers are evaluated with their arguments bound. Resolving every call is costly: use it where a rule has cause to.
    """
    for value in scope.values[after.order + 1 if after else 0 :]:
        yield Step(value, _via)
        if isinstance(value, Call) and any(reaches(function, words) for function in targets(value)):
            for body in expansions(value):
                yield from steps(body, words, (*_via, value))


def reaches(function: Function, words: Sequence[Word], depth: int = 2) -> bool:
    """Whether `function`, or a helper up to `depth` calls below it, mentions one of `words`."""
    if function.piece.mentions(function.parent.module.with_aliases(words)):
        return True
    answers: dict[Function, bool] = function.parent.module.project.remember(("reaches", *words, depth), dict)
    if depth and function not in answers:
        below = (helper for call in function.scope.calls for helper in targets(call))
        answers[function] = any(reaches(helper, words, depth - 1) for helper in below)
    return answers.get(function, False)


def runs_as_script(value: Value) -> bool:
    """Whether `value` lies under `if __name__ == "__main__"`."""
    return any(
        isinstance(guard.test, Op)
        and guard.holds == (guard.test.op == "==")
        and any(isinstance(side, Const) and side.value == "__main__" for side in guard.test.operands)
        for guard in conditions(value)
    )


def imported_modules(module: Module, *words: Word, direct: bool = False) -> Iterator[Module]:
    """The project files that `module` imports, if not `direct` also through others, and that mention one of `words`."""
    files = imported_files(module.source, module.project, direct=direct)
    return _loaded((file for file in files if file.mentions(words)), module)


def modules_with_helpers(module: Module, named: Set[str], *words: Word) -> Iterator[Module]:
    """The `imported_modules` that define a function or class which is `named`, and use one of `words`."""
    plain = named - {"__init__"}
    files = imported_files(module.source, module.project) if plain else []
    return _loaded((file for file in files if not file.defined.isdisjoint(plain) and file.uses(words)), module)


def _loaded(files: Iterable[ProjectFile], importer: Module) -> Iterator[Module]:
    return filter(None, (load(file.source.path, importer.project) for file in files))
