"""Which ranks run a piece of code.

Tests are evaluated for every process of an imagined job on two nodes. So `rank == 0`, `not rank`, `rank in (-1, 0)`
and a helper that returns one of them all come out the same.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from gpulint.python.scopes import Function, Scope
from gpulint.python.tables import is_library, names, table
from gpulint.python.topics import environment, ranks
from gpulint.python.tracing import expansions, lineage, roots, sources, targets
from gpulint.python.values import (
    Attr,
    Call,
    Choice,
    Const,
    Defined,
    Exit,
    Global,
    Guard,
    Item,
    Op,
    Param,
    Ref,
    Seq,
    Value,
    last_name,
)

_PER_NODE, _SIZE = 8, 16
_MAX_DEPTH = 40
_LONGEST_HELPER = 2500
"""Characters. A function that tells the rank is short, and evaluating long ones is slow."""
_TELLING = re.compile(r"rank|main|master|primary|chief|lead|root|zero|first|proc|world|dist|gpu_id|should", re.I)
_UNSURE: Any = object()
EVERYONE = frozenset(range(_SIZE))

Ranks = frozenset[int]
_Row = tuple[Any, ...]
"""What a value is on each rank."""


def _same(value: object) -> _Row:
    return (value,) * _SIZE


_NO_IDEA = _same(_UNSURE)
_RANK = tuple(range(_SIZE))
_RANK_ON_NODE = tuple(rank % _PER_NODE for rank in _RANK)
_MEANINGS: dict[str, _Row] = {
    "first": tuple(rank == 0 for rank in _RANK),
    "first-on-node": tuple(rank == 0 for rank in _RANK_ON_NODE),
    "last": tuple(rank == _SIZE - 1 for rank in _RANK),
    "rank": _RANK,
    "rank-on-node": _RANK_ON_NODE,
    "size": _same(_SIZE),
    "several": _same(True),
}
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "is": operator.is_, "is not": operator.is_not, "+": operator.add, "-": operator.sub, "%": operator.mod,
    "//": operator.floordiv,
}  # fmt: skip


def passing(guard: Guard) -> Ranks:
    """The ranks on which `guard` may hold."""
    if (row := _row(guard.test)) == _NO_IDEA:
        return EVERYONE
    return frozenset(rank for rank in _RANK if row[rank] is _UNSURE or bool(row[rank]) == guard.holds)


def is_decided(guard: Guard) -> bool:
    """Whether the outcome of `guard` is known on every rank."""
    return _UNSURE not in _row(guard.test)


def choices(place: Value) -> list[Guard]:
    """The guards around `place`, without those that only reject a wrong call."""
    return [guard for guard in place.context.guards if guard.kind not in ("assert", "raise")]


def running(*places: Value) -> Ranks:
    """The ranks that may get to all of `places`."""
    return EVERYONE.intersection(*(passing(guard) for place in places for guard in choices(place)))


def is_some(found: Ranks) -> bool:
    return bool(found) and found != EVERYONE


def dividing(place: Value) -> Guard | None:
    """The outermost test that keeps some ranks away from `place`."""
    return next((guard for guard in choices(place) if is_some(passing(guard))), None)


def is_rank(value: Value) -> bool:
    return _row(value) in (_RANK, _RANK_ON_NODE)


def describe(found: Ranks) -> str:
    if found == {0}:
        return "one rank"
    return "one rank of each node" if found == {0, _PER_NODE} else "some ranks"


def restricting_decorator(function: Function) -> tuple[Value, Ranks] | None:
    """The decorator that runs `function` on some ranks alone, and those ranks."""
    for decorator in function.decorators:
        named = decorator.callee if isinstance(decorator, Call) else decorator
        if meaning := table("rank_tests")["decorators"].get(last_name(named)):
            return decorator, frozenset(rank for rank in _RANK if _MEANINGS[meaning][rank])
        for root in roots(named, callers=False):
            if isinstance(root, Defined) and isinstance(root.what, Function):
                callers = frozenset[int]().union(*map(running, _calls_to_parameters(root.what.scope)))
                if is_some(callers):
                    return decorator, callers
    return None


def _calls_to_parameters(scope: Scope) -> Iterator[Call]:
    for inner in scope.functions:
        yield from (call for call in inner.scope.calls if call.callee in scope.params)
        yield from _calls_to_parameters(inner.scope)


# Evaluation


def _row(value: Value) -> _Row:
    project = value.scope.module.project
    rows: dict[Value, _Row] = project.remember(_row, dict)
    pending: list[Value] = project.remember((_row, "pending"), list)
    if value not in rows:
        if len(pending) > _MAX_DEPTH:
            return _NO_IDEA
        rows[value] = _NO_IDEA
        pending.append(value)
        try:
            rows[value] = _evaluate(value)
        finally:
            pending.pop()
    return rows[value]


def _varies(row: _Row) -> bool:
    return row != _same(row[0])


def _evaluate(value: Value) -> _Row:
    match value:
        case Const(value=held):
            return _same(int(held) if isinstance(held, str) and held in ("0", "-1") else held)
        case Op():
            return _operation(value)
        case Choice(loop=None):
            return _choice(value)
        case Choice():
            return _carried(value)
        case Call(args=[argument]) if value.is_to("int", "bool", "str"):
            return _row(argument)
        case Call() | Attr() | Param() | Global() | Ref() | Item():
            traced = _traced(value)
            return traced if _varies(traced) else _by_library(value) or _by_name(value) or traced
    return _NO_IDEA


def _traced(value: Value) -> _Row:
    if not _is_worth_tracing(value):
        return _NO_IDEA
    if isinstance(value, Call):
        return _returned(value)
    # A collective may have rewritten a list, as `broadcast_object_list` does.
    if isinstance(value, Item) and not value.unpacked:
        return _NO_IDEA
    found = [source for source in sources(value) if source is not value]
    merged = _merge([(source, source) for source in found], by_place=False)
    # Whatever else is seen stored in an attribute or passed for a parameter, unseen code may give it another value.
    return merged if _varies(merged) or isinstance(value, Ref) else _NO_IDEA


def _is_worth_tracing(value: Value) -> bool:
    """Tracing every test would parse most of a project. What lies in another object or file needs a telling name."""
    named = value.callee if isinstance(value, Call) else value
    if isinstance(named, Ref) and is_library(named.dotted):
        return False
    if isinstance(named, Attr | Ref) and not _TELLING.search(last_name(named)):
        return isinstance(value, Call) and isinstance(named, Ref) and not value.args
    return True


def returns(call: Value) -> list[Exit]:
    """The `return` statements behind `call`, if it is to a helper that may tell the rank."""
    if not (isinstance(call, Call) and _is_worth_tracing(call)):
        return []
    if not all(len(function.piece.text) < _LONGEST_HELPER for function in targets(call)):
        return []
    return [leave for body in expansions(call) for leave in body.all(Exit) if leave.kind == "return"]


def _returned(call: Call) -> _Row:
    exits = returns(call)
    if not all(leave.value for leave in exits):
        return _NO_IDEA
    return _merge([(leave, leave.value) for leave in exits if leave.value], by_place=True)


def _by_library(value: Value) -> _Row | None:
    if environment.variable_read(value) == "WORLD_SIZE":
        return _same(_SIZE)
    kind = ranks.kind(value)
    return None if kind is None else _RANK if kind is ranks.Rank.GLOBAL else _RANK_ON_NODE


def _by_name(value: Value) -> _Row | None:
    name = (value.verb if isinstance(value, Call) else last_name(value)).lstrip("_").lower()
    if isinstance(value, Attr) and last_name(value.base).endswith("args") and name in names("rank_tests", "saves"):
        return _MEANINGS["first"]
    return next((row for meaning, row in _MEANINGS.items() if name in names("rank_tests", meaning)), None)


def _choice(choice: Choice) -> _Row:
    test = _row(choice.test) if choice.test and len(choice.options) == 2 else _NO_IDEA
    if test == _NO_IDEA:
        return _merge([(option, option) for option in choice.options], by_place=False)
    then, otherwise = map(_row, choice.options)
    return tuple(
        _common([then[rank], otherwise[rank]]) if held is _UNSURE else then[rank] if held else otherwise[rank]
        for rank, held in enumerate(test)
    )


def _carried(variable: Choice) -> _Row:
    """A variable that a loop changes keeps its first value on the ranks that never assign to it."""
    first = variable.options[0]
    if not isinstance(first, Const):
        return _NO_IDEA
    trail = lineage(variable, lambda value: value.options if isinstance(value, Choice) else [])
    assigned = (value for value in trail if value is not first and not isinstance(value, Choice))
    changing = frozenset[int]().union(*map(running, assigned))
    return tuple(_UNSURE if rank in changing else first.value for rank in _RANK)


def _merge(options: Sequence[tuple[Value, Value]], *, by_place: bool) -> _Row:
    """One of several values, each given with the place that chooses it."""
    live = [(who, _row(value)) for place, value in options if (who := running(place) if by_place else EVERYONE)]
    varying = [(who, row) for who, row in live if _varies(row) or who != EVERYONE]
    # Beside a value that depends on the rank, a constant is the fallback for a single process.
    if varying and all(who == EVERYONE and (_varies(row) or row != _NO_IDEA) for who, row in live):
        live = varying
    return tuple(_common(row[rank] for who, row in live if rank in who) for rank in _RANK)


def _common(candidates: Iterable[Any]) -> Any:
    distinct = set(candidates)
    return distinct.pop() if len(distinct) == 1 else _UNSURE


def _operation(value: Op) -> _Row:
    match value.op, value.operands:
        case "process-index", _:
            return _RANK_ON_NODE
        case "not", [operand]:
            return tuple(held if held is _UNSURE else not held for held in _row(operand))
        case "and" | "or", operands:
            return tuple(_short_circuit(held, value.op == "or") for held in zip(*map(_row, operands), strict=True))
        case "in" | "not in", [member, Seq(items=items)]:
            columns = zip(_row(member), *map(_row, items), strict=True)
            return tuple(
                _UNSURE if _UNSURE in held else (held[0] in held[1:]) == (value.op == "in") for held in columns
            )
        case op, [left, right] if op in _OPERATORS:
            return _binary(op, _row(left), _row(right))
    return _NO_IDEA


def _short_circuit(operands: Sequence[Any], stops_at: bool) -> Any:
    deciding = [held for held in operands if held is not _UNSURE and bool(held) == stops_at]
    return deciding[0] if deciding else _UNSURE if _UNSURE in operands else operands[-1]


def _binary(op: str, left: _Row, right: _Row) -> _Row:
    if left == _NO_IDEA and op in ("==", "!="):
        left, right = right, left
    # Which rank is singled out, or how many share a node, makes no difference to whether all take part.
    if right == _NO_IDEA and left in (_RANK, _RANK_ON_NODE) and op in ("==", "!=", "%"):
        right = _same(_PER_NODE if op == "%" else 0)
    return tuple(_apply(op, one, other) for one, other in zip(left, right, strict=True))


def _apply(op: str, left: Any, right: Any) -> Any:
    numbers = isinstance(left, int | float) and isinstance(right, int | float)
    if left is _UNSURE or right is _UNSURE or not (numbers or op in ("==", "!=", "is", "is not")):
        return _UNSURE
    try:
        return _OPERATORS[op](left, right)
    except ArithmeticError:
        return _UNSURE
