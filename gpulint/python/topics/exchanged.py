"""The tensors that are handed to a collective: their identity, and their length on each rank."""

import re
from dataclasses import dataclass

from gpulint.python.queries import constant, integer, is_none, parts, same
from gpulint.python.tables import names
from gpulint.python.topics import collectives, rank_tests
from gpulint.python.topics.collectives import Collective
from gpulint.python.tracing import call_sites, lineage, roots
from gpulint.python.values import (
    Attr,
    Call,
    Changed,
    Choice,
    Comprehension,
    Const,
    Element,
    Item,
    Op,
    Param,
    Seq,
    Store,
    Value,
    earlier_states,
    last_name,
)

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


@dataclass(frozen=True)
class Evidence:
    source: Value
    why: str
    sure: bool = True


def is_listed(value: Value, key: str) -> bool:
    return isinstance(value, Call) and value.verb in names("exchanged", key)


def indices_of(item: Item) -> list[Value]:
    return item.index.items if isinstance(item.index, Seq) and item.index.kind == "tuple" else [item.index]


def is_slice(index: Value) -> bool:
    return isinstance(index, Op) and index.op == "slice"


def keeps_all(index: Value) -> bool:
    if isinstance(index, Const):
        return index.value is ...
    return is_slice(index) and all(map(is_none, index.inputs))


# Identity


def repeated_buffer(buffers: Value) -> Value | None:
    """Where a list is made whose entries are all one tensor."""
    trail = lineage(buffers)
    if any(isinstance(value, Changed) and isinstance(value.by, Store) for value in trail):
        return None
    for value in trail:
        match value:
            case Op(op="*", operands=[Seq(items=[entry]), count] | [count, Seq(items=[entry])]):
                if not is_none(entry) and integer(count) != 1:
                    return value
            case Comprehension(element=entry, loops=[loop]) if loop not in entry.context.loops and not is_none(entry):
                return value
            case Changed(by=Call(verb="append", args=[entry]) as append) if append.context.loops:
                if append.context.loops[-1] not in entry.context.loops and isinstance(entry, Call | Param):
                    return append
    return None


# Length


def measured(value: Value) -> Value | None:
    """The tensor or list that `value` is the length of."""
    match value:
        case (
            Call(verb="len" | "numel" | "nelement" | "size", operands=[of, *_]) | Item(base=Attr(name="shape", base=of))
        ):
            return of
    return None


def _same_length(value: Value) -> list[Value] | None:
    """Continues a trace through what leaves the first dimension as it is."""
    if is_listed(value, "same-shape") or is_listed(value, "copies"):
        return value.inputs[:1]
    if isinstance(value, Op) and value.op in ("+", "-", "*", "/", *_COMPARISONS):
        return [operand for operand in value.operands if not isinstance(operand, Const)]
    return value.items if isinstance(value, Seq) and value.kind == "tuple" else None


def _is_mask(index: Value) -> bool:
    def through(value: Value) -> list[Value]:
        combines = isinstance(value, Choice) or (isinstance(value, Op) and value.op in ("~", "&", "|"))
        return value.inputs if combines else _unflattened(value) or []

    def is_boolean(root: Value) -> bool:
        compares = isinstance(root, Op) and root.op in _COMPARISONS
        return compares or is_listed(root, "masks") or last_name(root).endswith("mask")

    return all(map(is_boolean, roots(index, through)))


def _unflattened(value: Value) -> list[Value] | None:
    return value.inputs[:1] if isinstance(value, Call) and value.verb in ("view", "reshape", "flatten") else None


def selection(tensor: Value, *, far: bool = True) -> Value | None:
    """The step that gives `tensor` a length which depends on the values in it. `far` looks in other functions too."""

    def through(value: Value) -> list[Value] | None:
        if isinstance(value, Item) and not _selects(value) and (_selects(value.base) or _is_mask_free_slice(value)):
            return [value.base]
        return _same_length(value) or (None if far or isinstance(value, Choice) else [])

    return next(filter(_selects, lineage(tensor, through)), None)


def _is_mask_free_slice(item: Item) -> bool:
    return keeps_all(indices_of(item)[0])


def _selects(value: Value) -> bool:
    if isinstance(value, Item):
        return not value.unpacked and any(map(_is_mask, indices_of(value)))
    is_where = isinstance(value, Call) and value.is_to("torch.where") and len(value.inputs) == 1
    return is_where or is_listed(value, "selections")


def filtering_append(items: Value) -> Call | None:
    """Where a loop adds to a list under a condition."""

    for change in (value.by for value in lineage(items, earlier_states) if isinstance(value, Changed)):
        in_loop = isinstance(change, Call) and change.verb == "append" and change.context.loops
        if in_loop and isinstance(change, Call) and set(rank_tests.choices(change)) - set(items.context.guards):
            return change
    return None


def is_batch(value: Value) -> bool:
    """Whether `value` is this rank's share of the data."""
    if isinstance(value, Param):
        return value.name in names("rank_tests", "batches")
    return isinstance(value, Element) and not value.counter and _is_loader(value.of)


def _is_loader(iterated: Value) -> bool:
    def unwrapped(value: Value) -> list[Value] | None:
        return value.args[:1] if isinstance(value, Call) and value.verb in ("tqdm", "enumerate") else None

    called = (value.verb if isinstance(value, Call) else last_name(value) for value in lineage(iterated, unwrapped))
    return any("loader" in name.lower() for name in called)


def _kept_results(sent: Value) -> Evidence | None:
    for value in lineage(sent, _same_length):
        joined = value.inputs[:1] if isinstance(value, Call) and value.verb in ("tensor", "cat", "stack") else []
        for append in filter(None, map(filtering_append, joined)):
            if any(loop.over and _is_loader(loop.over) for loop in append.context.loops):
                return Evidence(append, "each rank keeps a different number of results")
    return None


def uneven(found: Collective) -> Evidence | None:
    """Why the tensor that `found` sends may have another shape on each rank."""
    evidence = _may_differ(found.sent, found) if found.sent else None
    return evidence if evidence and not _sizes_are_exchanged(found) else None


def _may_differ(sent: Value, found: Collective) -> Evidence | None:
    if not found.has("equal"):
        return _unlike_receivers(sent) if found.op == "broadcast" else None
    if selected := selection(sent):
        return Evidence(selected, "its length depends on the values that each rank selects")
    return _kept_results(sent) or share_of_rank(sent) or _sequences(sent, found) or _any_callers_tensor(sent, found)


def _sizes_are_exchanged(found: Collective) -> bool:
    if constant(found.call.argument("use_gather_object", 1)) is True and found.call.verb == "gather_for_metrics":
        return True
    earlier = [call for call in found.call.scope.calls if call.order < found.call.order]
    given = (part for other in collectives.within(earlier) for value in other.start.inputs for part in parts(value))
    sent = lineage(found.sent, _same_length) if found.sent else []
    return any(
        (measured(part) or (part.base if last_name(part) == "shape" and isinstance(part, Attr) else None)) in sent
        for part in given
    )


def share_of_rank(sent: Value) -> Evidence | None:
    for value in lineage(sent, _same_length):
        match value:
            case Item(index=Op(op="slice", operands=[start, stop, step])) if not is_none(step) and is_none(stop):
                if rank_tests.is_rank(start):
                    return Evidence(value, "the ranks' shares differ in length unless they divide evenly", sure=False)
            case Call(args=[size, *_]) if is_listed(value, "factories") and value.name.startswith(("torch.", "numpy.")):
                sizes = (
                    size.items
                    if isinstance(size, Seq)
                    else [size]
                    if value.verb != "arange" or len(value.args) == 1
                    else []
                )
                terms = (
                    term for one in sizes for term in lineage(one, lambda v: v.inputs if isinstance(v, Op) else [])
                )
                if any(map(rank_tests.is_rank, terms)):
                    return Evidence(value, "its length depends on the rank")
    return None


def _sequences(sent: Value, found: Collective) -> Evidence | None:
    """Token sequences, which each rank pads to the longest of its own batch."""

    def through(value: Value) -> list[Value] | None:
        match value:
            case Item(base=Item(base=whole, index=Op(op="slice", operands=[Const(value=None), *_])), unpacked=True):
                return [value.derive(Item(whole, value.index, unpacked=True))]
        if isinstance(value, Item) and all(is_slice(index) or keeps_all(index) for index in indices_of(value)):
            return [value.base]
        return value.inputs[:1] if isinstance(value, Call) and value.verb == "argmax" else _same_length(value)

    if found.op != "gather":
        return None
    trail = lineage(sent, through)
    shifted = any(isinstance(value, Item) and any(map(_drops_one_step, indices_of(value)[1:])) for value in trail)
    for value in trail:
        name = value.verb if isinstance(value, Call) else last_name(value)
        maybe = name in names("exchanged", "maybe-sequences") and (
            shifted or (name == "logits" and _only_summed(found))
        )
        if maybe or name in names("exchanged", "sequences"):
            fixed = name != "generate" and found.call.scope.module.mentions(_FIXED_LENGTH)
            return Evidence(
                value, "each rank pads its sequences to a length of its own", sure=not (fixed or found.group)
            )
    return None


_FIXED_LENGTH = re.compile(r"""padding\s*=\s*["']max_length|pad_to_max_length""")


def _drops_one_step(index: Value) -> bool:
    return is_slice(index) and (integer(index.inputs[0]) == 1 or integer(index.inputs[1]) == -1)


def _only_summed(found: Collective) -> bool:
    """Whether the gathered tensor is at once reduced to one number."""
    value: Value = found.call
    while len(users := [user for user in value.scope.users(value) if isinstance(user, Call)]) == 1:
        value = users[0]
        if not is_listed(value, "same-shape"):
            return users[0].verb in ("sum", "mean", "nanmean") and len(value.inputs) == 1
    return False


def _unlike_receivers(sent: Value) -> Evidence | None:
    """The source builds its tensor from a list that it grew, and the others allocate a size of their own."""
    options = sent.options if isinstance(sent, Choice) and sent.test and not sent.loop else []
    made = [root for option in options for root in roots(option, lambda v: _same_length(v) or _unflattened(v))]
    for source in made:
        for buffer in made:
            if not (isinstance(source, Call) and source.is_to("torch.tensor", "torch.as_tensor") and source.inputs):
                continue
            if not (is_listed(buffer, "factories") and buffer.inputs and rank_tests.dividing(buffer)):
                continue
            content, size = parts(source.inputs[0]), buffer.inputs[0]
            grown = any(isinstance(part, Choice) and part.loop for part in lineage(source.inputs[0]))
            sized = any(
                same(part, one) for part in content for one in (size.items if isinstance(size, Seq) else [size])
            )
            if grown and not sized and not collectives.depends_on_exchange(size):
                return Evidence(source, f"the source sends a list of any length, and the others expect `{size.code}`")
    return None


def _any_callers_tensor(sent: Value, found: Collective) -> Evidence | None:
    buffers = found.filled
    if found.op != "gather" or buffers is None or collectives.depends_on_exchange(buffers):
        return None
    param = open_parameter(roots(sent, _same_length, callers=False))
    if param is None:
        return None
    return Evidence(param, "the helper takes any tensor, and sizes every buffer like its own", sure=False)


def open_parameter(candidates: list[Value]) -> Param | None:
    """One that is a parameter of a public function which other files may call."""
    for param in candidates:
        function = param.scope.function
        if (
            isinstance(param, Param)
            and function
            and not (function.owner or function.parent.function or param.scope.caller)
        ):
            in_script = function.parent.module.mentions("__main__")
            if not function.name.startswith("_") and not (in_script and call_sites(function)):
                return param
    return None
