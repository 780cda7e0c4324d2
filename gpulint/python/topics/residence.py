"""Where a tensor lives, as far as one file shows."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from gpulint.python.module import Module
from gpulint.python.queries import constant, is_none, parts
from gpulint.python.scopes import Function, Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near, Word, as_callee
from gpulint.python.topics import devices, tensors
from gpulint.python.topics.devices import Action, Kind, Placement
from gpulint.python.tracing import own_helper, sources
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
    Ref,
    Seq,
    Store,
    Value,
    is_self,
    last_name,
    unchanged,
)

_ELEMENTWISE = frozenset({"+", "-", "*", "/", "//", "%", "@", "**", "&", "|", "^", "<", "<=", ">", ">=", "==", "!="})
_LEAVES_DEVICE = ("type", "type_as", "cpu", "numpy", "tolist", "item", "from_numpy", "astype")
_KEEP_SHAPE = ("same-values", "same-values-and-shape", "same-shape", "same-device")
_TAKE_LISTS = ("cat", "concat", "concatenate", "stack", "hstack", "vstack", "einsum", "normal")
_ABOUT_DEVICES = re.compile(r"cuda|gpu|cpu|device|is_available", re.IGNORECASE)
_TENSOR_TYPE = re.compile(r"(\w+\.)*(Optional\[)?[\w.]*Tensor\]?( ?\| ?None)?")
_NESTED = r"\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\)"
_MOVED = rf"(?:\s*\.\s*\w+{_NESTED})*?\s*\.\s*(?:cuda|type_as|to(?=\s*\([\w.]*device\b))\b"
_NOT_ON_HOST = re.compile(
    r"(?<=np\.)|(?<=Parameter\(torch\.)|tensor\(-?[\d.e-]+[,)]|\w++(?!\s*\(|[ \t]*\n|\s+as\s)"
    rf"|\w++\s*\((?:(?:[^()]|{_NESTED})*?\bdevice\s*=|(?:[^()]++|{_NESTED})*+\){_MOVED})"
)
_MAX_DEPTH = 40


class Place(Enum):
    HOST = auto()
    """Made with no device."""
    CURRENT_GPU = auto()
    CHOSEN = auto()
    """Put on a device that the code names or is given."""
    INPUT = auto()
    """Wherever a parameter is, or the model's weights are."""


@dataclass(frozen=True)
class Residence:
    place: Place
    origin: Value
    is_tensor: bool = True
    """False for a parameter that may as well be a number."""


def factory_words() -> list[str]:
    return [
        *(verb for group in table("tensors")["factories"].values() for verb in group if verb != "Tensor"),
        "from_numpy",
    ]


def host_factory_words(module: Module) -> list[Word]:
    """A factory call with no `device` among its arguments, no move directly after it, and more than one number."""

    def words() -> list[Word]:
        verbs = module.outline.mentioned(module.with_aliases([*factory_words(), "Tensor"]))
        return [as_callee(str(verb), _NOT_ON_HOST) for verb in verbs] or ["from_numpy"]

    return module.project.remember(("host factories", module), words)


def is_forward(scope: Scope) -> bool:
    return scope.function is not None and scope.function.name in names("tensors", "model-methods")


def is_input(value: Value) -> bool:
    found = of(value)
    return found is not None and found.place is Place.INPUT


def is_made(value: Value) -> bool:
    """It makes a tensor out of sizes or host data."""
    return tensors.is_factory(value) or (
        isinstance(value, Call) and (value.is_to("torch.from_numpy") or _is_gpu_type(value))
    )


def _is_gpu_type(call: Call) -> bool:
    return call.verb.endswith("Tensor") and call.name == f"torch.cuda.{call.verb}"


def combined(value: Value) -> list[Value]:
    """The operands that must be on one device."""
    if isinstance(value, Op):
        return value.operands if value.op in _ELEMENTWISE else []
    if (
        isinstance(value, Call)
        and tensors.operation(value) in names("tensors", "combining")
        and not value.name.startswith("numpy.")
    ):
        return unpacked(value.inputs)
    return []


def unpacked(given: list[Value]) -> list[Value]:
    return [item for value in given for item in (value.items if isinstance(value, Seq) else [value])]


def calls_layer(call: Call) -> bool:
    """`self.name(...)` in a model, where `name` is not one of its methods."""
    owner = call.scope.owner
    return (
        isinstance(call.callee, Attr)
        and is_self(call.callee.base)
        and owner is not None
        and call.verb not in owner.members
        and not call.verb.startswith(("_", "get_", "register_"))
        and not names("tensors", "model-methods").isdisjoint(owner.members)
    )


def of(value: Value, _depth: int = 0) -> Residence | None:
    """None when it cannot be told, and for what combines with anything: numbers and 0-dimensional host tensors."""
    known: dict[Value, Residence | None] = value.scope.module.project.remember("residences", dict)
    if value not in known:
        known[value] = None
        known[value] = _work_out(value, _depth + 1) if _depth < _MAX_DEPTH else None
    return known[value]


def _work_out(value: Value, depth: int) -> Residence | None:
    match value:
        case Param() if not value.is_self:
            return Residence(Place.INPUT, value, _is_used_as_tensor(value))
        case Call():
            return _of_call(value, depth)
        case Attr() if is_self(value.base):
            return _of_attribute(value, depth)
        case Attr(base=Attr(base=holder), name="weight" | "bias") if is_self(holder) and is_forward(value.scope):
            return Residence(Place.INPUT, value)
        case (
            Op(op="neg" | "~", operands=[inner])
            | Changed(before=inner, by=Store())
            | Attr(base=inner, name="T" | "data" | "real" | "imag")
        ):
            return of(inner, depth)
        case Op() if value.op in _ELEMENTWISE:
            return _of_result(value.operands, depth)
        case Item(base=Call() as grids) if grids.is_to("torch.meshgrid"):
            return _of_result(unpacked(grids.args), depth)
        case Item(base=whole) | Element(of=whole, counter=False):
            found = of(whole, depth)
            keeps_dimensions = isinstance(value, Item) and keeps_a_dimension(value.index)
            if found and found.place is Place.INPUT and isinstance(value, Item) and isinstance(value.index, Seq):
                return Residence(Place.INPUT, found.origin)
            is_key = isinstance(value, Item) and isinstance(constant(value.index, callers=False), str)
            return found if found and not is_key and (found.place is not Place.HOST or keeps_dimensions) else None
        case Choice():
            return _of_choice(value, depth)
    return None


def _of_choice(choice: Choice, depth: int) -> Residence | None:
    options = choice.options[:1] if choice.loop and _stays(choice) else choice.options
    ways = [of(option, depth) for option in options]
    by_place = {way.place: way for way in reversed(ways) if way}
    if all(ways) and len(by_place) == 1:
        return ways[0]
    if choice.loop or choice.test is None:
        return None
    if _is_about_devices(choice.test):
        # `if x.is_cuda: mask = mask.cuda()`: whenever GPUs are in play, it is on the current one.
        return by_place.get(Place.CURRENT_GPU) if set(by_place) == {Place.HOST, Place.CURRENT_GPU} else None
    # A default or a special case is made on one path, and the other path does not move it.
    made = by_place.get(Place.HOST) or by_place.get(Place.CURRENT_GPU)
    others = (option for option, way in zip(options, ways, strict=True) if way is not made)
    return made if made and not any(made.origin in parts(other) for other in others) else None


def _is_about_devices(test: Value) -> bool:
    named = (last_name(part.callee if isinstance(part, Call) else part) or part.variable for part in parts(test))
    return any(map(_ABOUT_DEVICES.search, named))


def _stays(carried: Choice) -> bool:
    """A loop only changes it in place, or adds to it."""
    return all(isinstance(later, Changed | Op) for later in carried.options[1:])


def keeps_a_dimension(index: Value) -> bool:
    return any(
        (isinstance(at, Op) and at.op == "slice") or (isinstance(at, Const) and at.value is None)
        for at in unpacked([index])
    )


def _of_attribute(read: Attr, depth: int) -> Residence | None:
    """A model's weights move with it. A plain tensor in an attribute stays where it was made."""
    owner, module = read.scope.owner, read.scope.module
    if owner is None or "forward" not in owner.members or read.name in owner.members:
        return None
    name = re.escape(read.name)
    if module.mentions(Near(read.name, rf"""register_\w+\(\s*["']{name}["']|\.{name}\s*=\s*[\w.]*Parameter\(""")):
        being_built = read.scope.function is not None and read.scope.function.name == "__init__"
        return None if being_built else Residence(Place.INPUT, read)
    made_here = host_factory_words(module) + [helper.name for helper in _host_helpers(module)]
    storing = [method for method in owner.methods if method.piece.mentions([read.name])]
    if not any(method.piece.mentions(made_here) for method in storing) or _may_be_moved(read):
        return None
    ways = [of(stored, depth) for stored in sources(read) if not isinstance(stored, Const)]
    return ways[0] if ways and all(way and way.place is Place.HOST for way in ways) else None


def _may_be_moved(read: Attr) -> bool:
    """The file names it in a string, assigns it from outside, or takes a hand in moving its models."""
    name = re.escape(read.name)
    return read.scope.module.mentions(
        Near(read.name, rf"""["']{name}["']|(?<!self)\.{name}\s*=(?!=)|\.{name}\.data\s*="""), "_apply"
    )


def _host_helpers(module: Module) -> list[Function]:
    words = host_factory_words(module)
    return [function for function in module.top.functions if function.piece.mentions(words)]


def _is_used_as_tensor(param: Param) -> bool:
    if param.annotation:
        return bool(_TENSOR_TYPE.fullmatch(param.annotation.strip("\"'")))
    if is_forward(param.scope) and param.position == 1 and param.default is None and param.scope.owner:
        return True
    for user in param.scope.users(param):
        if isinstance(user, Attr) and user.name in names("tensors", "attributes"):
            return True
        if isinstance(user, Call) and user.operands[:1] == [param] and _is_torch_only(user):
            return True
    return False


def _is_torch_only(call: Call) -> bool:
    """An operation that only a tensor can be given to, not a list or an array."""
    if call.receiver:
        return call.verb.removesuffix("_") in names("tensors", "torch-only-methods") or call.verb.startswith("new_")
    known = any(call.verb in names("tensors", group) for group in (*_KEEP_SHAPE, "combining", "reducing"))
    takes_tensor = known or call.verb.endswith("_like") or call.name.startswith("torch.nn.functional.")
    return call.name.startswith("torch.") and takes_tensor and not is_made(call) and call.verb not in _TAKE_LISTS


def _of_result(operands: list[Value], depth: int) -> Residence | None:
    found = [of(operand, depth) for operand in operands]
    if placed := next((known for known in found if known and known.place is not Place.HOST and known.is_tensor), None):
        return placed
    return next((known for known in found if known and known.is_tensor), None)


def _of_call(call: Call, depth: int) -> Residence | None:
    placed = devices.placement(call)
    if placed and (placed.action is Action.MOVE or call.name.startswith("torch.")):
        return _of_placement(placed, depth)
    if _is_gpu_type(call):
        return Residence(Place.CURRENT_GPU, call)
    if is_made(call):
        return Residence(Place.HOST, call) if _is_plainly_on_host(call) else None
    if calls_layer(call):
        given = (of(value, depth) for value in call.args)
        return Residence(Place.INPUT, call) if any(way and way.place is Place.INPUT for way in given) else None
    if helper := own_helper(call):
        return _of_helper(call, helper, depth)
    verb = tensors.operation(call)
    if verb == "type" and call.receiver and len(call.args) == 1 and _is_plain_dtype(call.args[0]):
        return of(call.receiver, depth)
    if not verb or call.name.startswith(("numpy.", "cupy.")) or verb in _LEAVES_DEVICE:
        return None
    if call.is_to("torch.cat", "torch.concat", "torch.stack"):
        listed = call.operands[0]
        if joined := of(listed.element if isinstance(listed, Comprehension) else listed, depth):
            return Residence(joined.place, joined.origin)
    if len(combined(call)) > 1:
        found = _of_result(combined(call), depth)
        return None if found and found.place is Place.HOST and verb in names("tensors", "may-give-scalar") else found
    keeps_shape = verb.endswith("_like") or any(verb in names("tensors", group) for group in _KEEP_SHAPE)
    if keeps_shape or verb.startswith("new_") or verb in names("tensors", "reducing") or verb == "new":
        found = of(call.operands[0], depth)
        if found and found.place is Place.INPUT:
            return Residence(Place.INPUT, found.origin, found.is_tensor or _is_torch_only(call))
        return found if found and (found.place is not Place.HOST or (keeps_shape and verb != "squeeze")) else None
    return None


def _is_plain_dtype(value: Value) -> bool:
    """Not a type such as `torch.cuda.FloatTensor`, which names a device too."""
    if isinstance(value, Ref):
        return last_name(value) in names("devices", "dtypes")
    return isinstance(value, Attr) and value.name == "dtype" and is_input(value.base)


def _of_placement(placed: Placement, depth: int) -> Residence | None:
    call, kinds = placed.call, {device.kind for device in placed.devices(callers=False)}
    if placed.action is Action.SELECT or call.verb in ("device", "load") or kinds <= {Kind.HOST}:
        return None
    if isinstance(placed.device, Attr) and placed.device.name == "device":
        followed = of(placed.device.base, depth)
        if followed and followed.place is Place.HOST:
            return followed if call.verb == "arange" else None
        # A model's `self.device` is where its weights are.
        is_own = is_self(placed.device.base) and is_forward(call.scope)
        return Residence(Place.INPUT, call) if is_own or (followed and followed.place is Place.INPUT) else None
    return Residence(Place.CURRENT_GPU if kinds == {Kind.CURRENT} else Place.CHOSEN, call)


def _of_helper(call: Call, helper: Function, depth: int) -> Residence | None:
    if not helper.piece.mentions(host_factory_words(call.scope.module)):
        return None
    return Residence(Place.HOST, call) if returns_host_tensor(helper.scope, depth) else None


def returns_host_tensor(scope: Scope, _depth: int = 0) -> bool:
    ways = [None if isinstance(returned, Choice) else of(returned, _depth) for returned in scope.returns]
    return bool(ways) and all(way and way.place is Place.HOST for way in ways)


def _is_plainly_on_host(factory: Call) -> bool:
    under_device = any(isinstance(manager, Call) and manager.verb == "device" for manager in factory.context.managers)
    given = factory.args[0] if factory.args else factory.keywords.get("size") or factory.keywords.get("end")
    if under_device or factory.open_keywords or not is_none(factory.keywords.get("out")) or given is None:
        return False
    if factory.verb in ("tensor", "as_tensor"):
        return _is_host_sequence(given)
    if factory.verb == "empty" and factory.args == [given] and isinstance(given, Const) and given.value == 0:
        return False  # A placeholder.
    shape = factory.args[-1] if factory.verb == "randint" and factory.args else given
    return not (isinstance(shape, Seq) and not shape.items)


def _is_host_sequence(value: Value) -> bool:
    match value:
        case Call(callee=Ref(), args=[held, *_]) if value.is_to("numpy.array", "numpy.asarray"):
            return _is_host_sequence(held)
        case Call(callee=Ref()):
            return value.is_to(*names("tensors", "arrays"))
        case Attr(name="shape") | Item(base=Attr(name="shape"), index=Op(op="slice")) | Seq(items=[_, *_]):
            return True
        case Changed() | Choice():
            return isinstance(unchanged(value), Seq)
    return isinstance(value, Comprehension)
