"""The operations in which a new tensor meets one from another device."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gpulint.python.module import Module
from gpulint.python.queries import comparisons, conditions, constant, may_both_run, parts
from gpulint.python.scopes import Scope
from gpulint.python.tables import names
from gpulint.python.topics import devices, residence, tensors
from gpulint.python.topics.residence import Place, Residence, of
from gpulint.python.tracing import call_sites, expansions, roots
from gpulint.python.values import (
    Attr,
    Call,
    Changed,
    Choice,
    Const,
    Defined,
    Element,
    Item,
    Op,
    Seq,
    Store,
    Value,
    is_self,
    last_name,
)

_SETS_DEFAULT = ("set_default_device", "set_default_tensor_type")
_LOADS_DATA = ("__getitem__", "__iter__")
_ASKS_FOR_GPU = ("is_cuda", "is_available", "cuda", "use_cuda", "use_gpu")
_CURRENT_GPU = re.compile(r"""\.\s*cuda\s*(?:\((?:\s|#.*+)*+(?:\)|non_blocking)|\.\s*\w+Tensor)|["']cuda["']""")
_MAX_SLIPS = 5
_MAX_FOLLOWED = 60


@dataclass(frozen=True)
class Meeting:
    at: Value
    made: Residence
    other: Residence
    certain: bool = True
    """False when code that cannot be seen into gives the other tensor, or gets both."""


def scopes_with_host_tensors(module: Module) -> list[Scope]:
    """Those that make one, and those that get one from them through a return value or an attribute."""
    if module.mentions(*_SETS_DEFAULT) or not module.mentions("torch"):
        return []
    found = dict.fromkeys(module.scopes_using(*residence.host_factory_words(module)))
    for scope in (scopes := list(found)):
        for user in _receivers(scope) if not _loads_data(scope) else ():
            if user not in found:
                found[user] = None
                scopes.append(user)
    return [scope for scope in scopes if not _loads_data(scope)]


def _receivers(scope: Scope) -> Iterator[Scope]:
    if scope.function and residence.returns_host_tensor(scope):
        yield from (site.scope for site, _ in call_sites(scope.function))
    if scope.owner and "forward" in scope.owner.members:
        kept = [
            store.target.name
            for store in scope.all(Store)
            if isinstance(store.target, Attr) and is_self(store.target.base) and _is_at(store.value, Place.HOST)
        ]
        yield from (method.scope for method in scope.owner.methods if method.piece.mentions(kept))


def _is_at(value: Value, place: Place) -> bool:
    found = of(value)
    return found is not None and found.place is place


def _loads_data(scope: Scope) -> bool:
    in_dataset = scope.owner is not None and any(name in scope.owner.members for name in _LOADS_DATA)
    return in_dataset or (scope.function is not None and "collat" in scope.function.name.lower())


def is_model_code(scope: Scope) -> bool:
    """A `forward`, or a function that minds its inputs' device: these run on GPUs."""
    return residence.is_forward(scope) or any(
        read.name in ("device", "is_cuda") and residence.is_input(read.base) for read in scope.all(Attr)
    )


def find(scope: Scope, place: Place) -> list[Meeting]:
    """For each tensor that is made at `place`, the first operation that combines it with one from somewhere else."""
    found: dict[Value, Meeting] = {}
    for met in _meetings(scope, place):
        earlier = found.get(met.made.origin)
        if (not earlier or met.certain > earlier.certain) and _may_happen(met):
            found[met.made.origin] = met
    return list(found.values())


def _meetings(scope: Scope, place: Place) -> Iterator[Meeting]:
    for value in scope.values:
        if type(value) not in (Op, Call, Item):
            continue
        if met := _among(value, residence.combined(value), place):
            yield met
        elif isinstance(value, Item) and not value.unpacked:
            yield from _in_subscript(value, place)
        elif isinstance(value, Call) and (residence.calls_layer(value) or isinstance(value.callee, Defined | Call)):
            yield from _in_callee(value, place)


def _among(at: Value, operands: list[Value], place: Place) -> Meeting | None:
    if len(operands) < 2:
        return None
    found = [known for known in map(of, operands) if known]
    made = next((known for known in found if known.place is place and _is_new(known)), None)
    other = next((known for known in found if known.place is not place and known.is_tensor), None)
    if made and other:
        # A host tensor that meets one on the current GPU is one defect, and the host tensor's.
        return None if other.place is Place.HOST else Meeting(at, made, other)
    untraced = (operand for operand in operands if made and place is Place.HOST and not of(operand))
    source = next(filter(None, map(_computed_from, untraced)), None)
    return Meeting(at, made, source, certain=False) if made and source else None


def _computed_from(value: Value) -> Residence | None:
    """A tensor, not on the host, that goes into `value` by way of calls that cannot be seen into."""

    def through(part: Value) -> list[Value]:
        left = isinstance(part, Call) and (
            part.verb in names("tensors", "settling")
            or part.name.startswith(("numpy.", "math."))
            or "." not in (part.name or ".")
        )
        stops = left or isinstance(part, Attr) or tensors.measures_size(part) or residence.is_made(part) or of(part)
        return [] if stops else [part.base] if isinstance(part, Item) else part.inputs

    found = (of(root) for root in roots(value, through, callers=False))
    return next((known for known in found if known and known.is_tensor and known.place is not Place.HOST), None)


def _in_subscript(item: Item, place: Place) -> Iterator[Meeting]:
    """Host indices may select from a GPU tensor, but not the other way round."""
    made = of(item.base)
    if made and made.place is place and _is_new(made):
        indices = [index for index in residence.unpacked([item.index]) if not _may_be_scalar(index)]
        if met := _among(item, [item.base, *indices], place):
            yield met


def _may_be_scalar(index: Value) -> bool:
    if isinstance(index, Item):
        return not residence.keeps_a_dimension(index.index)
    if isinstance(index, Op) or tensors.operation(index) in ("long", "int"):
        return all(_may_be_scalar(part) or not of(part) for part in index.inputs)
    return isinstance(index, Element) or (
        tensors.operation(index) in names("tensors", "reducing") and len(index.inputs) < 2
    )


def _in_callee(call: Call, place: Place) -> Iterator[Meeting]:
    given = residence.unpacked([*call.args, *call.keywords.values()])
    made = [known for known in map(of, given) if known and known.place is place and _is_new(known)]
    if not made:
        return
    layers = [layer.verb for layer in tensors.layers_of(call)]
    beside = _among(call, given, place)
    if layers and residence.is_forward(call.scope) and names("tensors", "weighted-layers").issuperset(layers):
        yield beside or Meeting(call, made[0], Residence(Place.INPUT, call.callee))
    elif beside and layers and all(verb.endswith("Loss") and verb != "CTCLoss" for verb in layers):
        yield beside
    elif beside and residence.calls_layer(call):
        yield Meeting(call, beside.made, beside.other, certain=False)
    elif beside and not call.scope.caller:
        yield from (met for body in expansions(call) for met in _meetings(body, place) if met.made in made)


def _is_new(known: Residence) -> bool:
    origin = known.origin
    return (
        known.place is Place.HOST
        or any(map(residence.is_made, [origin, *origin.inputs[:1]]))
        or (isinstance(origin, Call) and origin.receiver is not None and _is_at(origin.receiver, Place.HOST))
    )


def _may_happen(met: Meeting) -> bool:
    apart = met.made.origin.scope is met.at.scope and not may_both_run(met.made.origin, met.at)
    return not (apart or known_off_gpu(met.at) or known_off_gpu(met.made.origin))


def known_off_gpu(place: Value) -> bool:
    tests = (guard.test for guard in conditions(place) if not guard.holds)
    if any(last_name(test.callee if isinstance(test, Call) else test) in _ASKS_FOR_GPU for test in tests):
        return True
    return any(op == "==" and constant(right, callers=False) == "cpu" for _, op, right in comparisons(place))


def mixed_lists(scope: Scope) -> Iterator[Meeting]:
    """A list is filled with host tensors, and only some of them are then replaced by results."""
    for change in scope.all(Changed):
        start = change.before.options[0] if isinstance(change.before, Choice) else change.before
        filled = start.operands[0] if isinstance(start, Op) and start.op == "*" else None
        if isinstance(change.by, Store) and isinstance(filled, Seq) and len(filled.items) == 1:
            made, inputs = of(filled.items[0]), [of(part) for part in parts(change.by.value)]
            other = next((known for known in inputs if known and known.place is Place.INPUT and known.is_tensor), None)
            if made and made.place is Place.HOST and other:
                yield Meeting(change.by, made, other)


def host_tensors_modelled_on_input(scope: Scope) -> Iterator[tuple[Call, Value]]:
    """Host tensors that are never moved, each with the input whose dtype or, in a `forward`, whose size it copies."""
    for call in filter(tensors.is_factory, scope.calls):
        if isinstance(call, Call) and _is_at(call, Place.HOST) and "pin_memory" not in call.keywords:
            sized = call.verb not in ("arange", "randperm", "randint", "tensor") and residence.is_forward(scope)
            model = _input_behind(call, "dtype") or (input_measured(call) if sized else None)
            if model and not _is_settled(call) and not known_off_gpu(call):
                yield call, model


def _is_settled(made: Value) -> bool:
    reached = [made]
    for value in reached:
        reached += [user for user in made.scope.users(value) if user not in reached and len(reached) < _MAX_FOLLOWED]
    return any(isinstance(value, Call) and value.verb in names("tensors", "settling") for value in reached)


def _input_behind(factory: Call, keyword: str) -> Value | None:
    """The input `x` of a `dtype=x.dtype` or a `device=x.device`."""
    given = factory.keywords.get(keyword)
    is_read = isinstance(given, Attr) and given.name == keyword
    return given.base if is_read and isinstance(given, Attr) and residence.is_input(given.base) else None


def input_measured(factory: Value) -> Value | None:
    """The input whose size is an argument of `factory`."""
    sizes = (part for given in factory.inputs for part in roots(given, _size_parts, callers=False))
    measured = (size.inputs[0] for size in sizes if tensors.measures_size(size) and size.inputs)
    return next((tensor for tensor in measured if residence.is_input(tensor) and _is_tensor(tensor)), None)


def _size_parts(value: Value) -> list[Value]:
    return value.inputs if isinstance(value, Seq | Item | Op) else []


def _is_tensor(value: Value) -> bool:
    found = of(value)
    return found is not None and found.is_tensor


def current_gpu_beside_input(scope: Scope) -> dict[Value, Value]:
    """New tensors on the current GPU, each with the input whose dtype it copies, or that it meets or sits beside."""
    met = find(scope, Place.CURRENT_GPU)
    found = {one.made.origin: one.other.origin for one in met if one.other.place is Place.INPUT}
    found = {made: beside for made, beside in found.items() if not _has_shared_device(made)}
    factories = [call for call in scope.calls if tensors.is_factory(call)]
    followed = next(filter(None, (_input_behind(call, "device") for call in factories)), None)
    for made in new_on_current_gpu(scope):
        factory = made if tensors.is_factory(made) else made.receiver
        copied = _input_behind(factory, "dtype") if isinstance(factory, Call) else None
        if beside := copied or (followed if factory is made else None) or _input_asked(made):
            found[made] = beside
    return {made: beside for made, beside in found.items() if not devices.follows_selection(made)}


def follows_inputs(scope: Scope) -> bool:
    """It asks an input for its device or dtype, and so means to work with whatever it is given."""
    return any(
        read.name in ("device", "is_cuda", "dtype") and residence.is_input(read.base) for read in scope.all(Attr)
    )


def counts_on_current_gpu(scope: Scope) -> bool:
    """It calls collectives, or its file keeps the current GPU up to date or names it out of habit."""
    if any(call.name.startswith("torch.distributed.") for call in scope.calls):
        return True
    if any(found.call.discarded and found.call.scope is not scope for found in devices.selections(scope.module)):
        return True
    return not follows_inputs(scope) and len(_CURRENT_GPU.findall(scope.module.outline.text)) > _MAX_SLIPS


def _input_asked(made: Value) -> Value | None:
    """The input `x` of a surrounding `if x.is_cuda`."""
    tests = (guard.test for guard in conditions(made) if guard.holds and guard.kind == "branch")
    asked = (test.base for test in tests if isinstance(test, Attr) and test.name == "is_cuda")
    return next(filter(residence.is_input, asked), None)


def new_on_current_gpu(scope: Scope) -> list[Call]:
    made = (call for call in scope.calls if residence.is_made(call) or devices.placement(call))
    found = ((call, of(call)) for call in made if not _has_shared_device(call))
    return [
        call
        for call, known in found
        if known and known.origin is call and known.place is Place.CURRENT_GPU and _is_new(known)
    ]


def _has_shared_device(made: Value) -> bool:
    """Its device is a `"cuda"` kept outside its function, which the makers of its inputs use too."""
    placed = devices.placement(made) if isinstance(made, Call) else None
    sources = (device.source for device in placed.devices(callers=False)) if placed else ()
    return any(isinstance(source, Const) and source.scope.piece is not made.scope.piece for source in sources)


def current_gpu_sized_by_input(scope: Scope) -> Iterator[tuple[Call, Value]]:
    """Not in a function that brings its inputs to the current GPU too."""
    moved = (found.call.receiver for found in devices.placements(scope) if _is_at(found.call, Place.CURRENT_GPU))
    if any(tensor and residence.is_input(tensor) for tensor in moved):
        return
    for made in new_on_current_gpu(scope):
        factory = made.receiver or made
        if tensors.is_factory(factory) and (by := input_measured(factory)) and not devices.follows_selection(made):
            yield made, by


def current_gpu_in_cache(scope: Scope) -> list[Call]:
    """New tensors on the current GPU, in a memoised function that is not told the device."""
    if not scope.function or not scope.function.decorator_names & {"cache", "lru_cache"}:
        return []
    if any("device" in param.name for param in scope.params):
        return []
    return [made for made in new_on_current_gpu(scope) if not devices.follows_selection(made)][:1]
