"""What a `torch.load` loads, and for whom."""

import re
from collections.abc import Iterator

from gpulint.python.effects import modules_with_helpers
from gpulint.python.module import Module, calls_in
from gpulint.python.queries import is_none, may_both_run, parts, same
from gpulint.python.text import as_callee
from gpulint.python.topics import devices, processes, ranks
from gpulint.python.tracing import expansions, targets
from gpulint.python.values import Call, Choice, Const, Defined, Item, Param, Value, last_name

_OTHER_LOAD = re.compile(r"(?<=json\.)|(?<=pickle\.)|(?<=np\.)|(?<=yaml\.)|(?<=tl\.)|.*map_location")
_LOAD = as_callee("load", _OTHER_LOAD)
_HAS_GPU = re.compile(r"is_available|(^|_)(cuda|cpu)($|_)|(use|has|on)_gpu", re.IGNORECASE)
_MODEL_STATE = re.compile(r"ckpt|checkpoint|snapshot|resume|state_?dict|weights|model|optim", re.IGNORECASE)


def unmapped(module: Module) -> Iterator[Call]:
    """The loads that restore tensors onto the GPU that saved them, in every process that runs them."""
    for load in module.calls("torch.load"):
        if _is_unmapped_on_gpu(load.argument("map_location")) and not is_per_rank(load) and not is_fallback(load):
            yield load


def _is_unmapped_on_gpu(location: Value | None) -> bool:
    """There is none, or as in `None if cuda else "cpu"`, only where there is no GPU."""
    if isinstance(location, Choice) and location.test and _asks_for_gpu(location.test):
        return any(map(is_none, location.options)) and all(is_none(way) or _is_host(way) for way in location.options)
    return is_none(location)


def _asks_for_gpu(test: Value) -> bool:
    """Whether a GPU is used at all, not whether one was chosen."""
    return any(_HAS_GPU.search(part.verb if isinstance(part, Call) else last_name(part)) for part in parts(test))


def _is_host(location: Value) -> bool:
    is_lambda = isinstance(location, Defined) and not location.what.name.isidentifier()
    return is_lambda or {device.kind for device in devices.named_by(location, callers=False)} == {devices.Kind.HOST}


def unmapped_in_helpers(module: Module) -> Iterator[tuple[Call, Call]]:
    """Calls to imported helpers with such a load, where only this file shows the several processes."""
    for other in modules_with_helpers(module, module.outline.words, _LOAD) if processes.several(module) else ():
        for load in unmapped(other) if _names_a_loader(module, other) else ():
            helper = load.scope.function
            if not helper or helper.name == "__init__" or not module.mentions(helper.name):
                continue
            if holds_model_state(load) and not dropped_location(load) and not processes.may_be_several(other):
                calls = (call for scope in module.scopes(helper.name) for call in scope.calls)
                for call in (call for call in calls if call.verb == helper.name and helper in targets(call)):
                    as_called = (own for body in expansions(call) for own in body.calls if own.node is load.node)
                    if not any(map(is_per_rank, as_called)) and not ranks.at_most_one_process(call):
                        yield call, load


def _names_a_loader(module: Module, other: Module) -> bool:
    pieces = other.outline.pieces
    return not pieces or any(module.mentions(piece.name) and piece.uses([_LOAD]) for piece in pieces)


def is_per_rank(load: Call) -> bool:
    """Each rank loads a file of its own, or only one rank loads."""
    path = load.argument("f")
    return bool(path and any(map(_is_rank, parts(path)))) or ranks.at_most_one_process(load)


def is_fallback(load: Call) -> bool:
    """The other side of a branch loads the same file with a `map_location`, and not merely for want of a GPU."""
    path = load.argument("f")
    others = (other for other in calls_in(load.scope, "torch.load") if not may_both_run(load, other))
    twins = (other for other in others if path and same(path, other.argument("f") or other))
    locations = [location for twin in twins if (location := twin.argument("map_location"))]
    by_hardware = any(_asks_for_gpu(guard.test) for guard in load.context.guards)
    return any(not (by_hardware and _is_host(location)) for location in locations)


def _is_rank(value: Value) -> bool:
    return bool(ranks.kind(value)) or last_name(value).lower().endswith("rank")


def dropped_location(load: Call) -> Param | None:
    """A `map_location` parameter of the surrounding function that nothing uses."""
    scope = load.scope
    return next((param for param in scope.params if param.name == "map_location" and not scope.users(param)), None)


def holds_model_state(load: Call) -> bool:
    """It reaches `load_state_dict`, or its file, keys or function are named like a checkpoint."""
    reached: list[Value] = [load]
    for value in reached:
        reached += [user for user in load.scope.users(value) if user not in reached and len(reached) < 50]
    if any(isinstance(value, Call) and value.verb == "load_state_dict" for value in reached):
        return True
    path = load.argument("f")
    words = [str(part.value) if isinstance(part, Const) else last_name(part) for part in (parts(path) if path else [])]
    words += [last_name(value) for value in load.scope.users(load) if isinstance(value, Item)]
    words += [load.scope.function.name] if load.scope.function else []
    return any(map(_MODEL_STATE.search, words))
