"""Which device a value names, and the calls that select one or put something on one."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from gpulint.python.module import Module
from gpulint.python.queries import constant, integer, is_none, text_parts
from gpulint.python.scopes import Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near, Word, as_callee
from gpulint.python.topics import environment
from gpulint.python.tracing import roots
from gpulint.python.values import Call, Const, Item, Map, Ref, Seq, Unknown, Value, last_name

GPU_NAME = re.compile(r"(?:cuda|xpu|/?(?:device:)?gpu)(?::(\d{0,4}))?", re.IGNORECASE)
DEFAULT_GPU_WORDS: tuple[Word, ...] = (
    Near("cuda xpu current_device", r"""\.\s*(cuda|xpu)\s*\(|["'](cuda|xpu)["']|current_device"""),
)
_SELECTING_DEVICE = re.compile(r"device(?<!torch\.device)(?<!\wdevice)\s*\(")
_HANDED_ON = (
    r"""\s*+(?:(?:[\w.\[\]()"']*\.)?(?:device|\w*dtype\w*|map_location|device_map)\s*[,)\n]|torch\.\w+\s*[,)]"""
    r"""|["'](?:cpu|meta|auto)["']\s*[,)\n]|["']cuda["']\s*+(?:[)\n]|,\s*+(?:\)|(?!index)\w+\s*=))"""
    r"|None\b|\)|dtype\s*=|device\s*=)"
)
MOVE_WORD = Near(".to", r"\.\s*to\s*\(")
_MOSTLY_HANDED_ON = (
    "DistributedDataParallel",
    "DataParallel",
    "to",
    "device",
    "cuda",
    "xpu",
    "load",
    "map_location",
    "device_map",
)
_RENAMED = re.compile(r"device(?: as |(?<=torch\.device)[ \t]*\n)")
_UNUSUAL = Near(
    ".to cuda xpu device map_location",
    rf"(?:\.\s*(?:to|cuda|xpu)\s*\(|[(,]\s*(?:#.*\s*)?device\s*=|\bdevice\s*\(|(?:map_location|device_map)\s*=)(?!=|{_HANDED_ON})",
)
_DEVICE_FROM_INDEX = Near(
    "device",
    rf"^[ \t]*[\w.]*\bdevice[ \t]*(?::[^=\n]+)?=(?!=|{_HANDED_ON}|.*(?:\.device\b|_device\(\)|,$))",
    re.MULTILINE,
)
_CURRENT_GPU_KEPT = Near(
    "cuda xpu current_device",
    r"""(?:[^=!<>]=|\belse|\breturn|device\s*\()\s*(?:["'](?:cuda|xpu)["']|[\w.]*current_device)""",
)


class Kind(Enum):
    HOST = auto()
    CURRENT = auto()
    """Whichever GPU is current: `"cuda"`."""
    FIXED = auto()
    """A literal index."""
    COMPUTED = auto()
    """An index, or a whole device, that comes from elsewhere."""


@dataclass(frozen=True)
class Device:
    kind: Kind
    source: Value
    """The literal, or the value that gives the index."""
    index: int | None = None


class Action(Enum):
    SELECT = auto()
    MOVE = auto()
    USE = auto()
    """Names a device in some other way: `device=`, `device_ids=`, `torch.device(...)`."""


@dataclass(frozen=True)
class Placement:
    call: Call
    action: Action
    device: Value | None
    """None for a bare `.cuda()`."""

    def devices(self, *, callers: bool = True) -> list[Device]:
        if self.device is None or (self.call.verb in names("devices", "implicit") and is_none(self.device)):
            return [Device(Kind.CURRENT, self.call)]
        return named_by(self.device, callers=callers)

    @property
    def only_names(self) -> bool:
        """`torch.device(...)` alone puts nothing anywhere."""
        return self.device is self.call

    @property
    def on_current_gpu(self) -> bool:
        """It puts something on the current GPU whenever it uses a GPU at all."""
        if self.action is Action.SELECT or self.only_names:
            return False
        return {device.kind for device in self.devices()} - {Kind.HOST} == {Kind.CURRENT}


@functools.cache
def _rows_by_verb() -> dict[str, list[tuple[str, Action, str, int]]]:
    rows: dict[str, list[tuple[str, Action, str, int]]] = {}
    for action, key in ((Action.SELECT, "selects"), (Action.MOVE, "moves")):
        for name, (keyword, position) in table("devices")[key].items():
            rows.setdefault(name.rpartition(".")[2], []).append((name, action, keyword, int(position)))
    return rows


def placement(call: Call) -> Placement | None:
    for name, action, parameter, position in _rows_by_verb().get(call.verb, ()):
        if call.is_to(name):
            device = call.argument(parameter, position)
            if device is None and call.verb not in names("devices", "implicit"):
                return None
            return None if device and _is_dtype(device) else Placement(call, action, device)
    if call.is_to("torch.device"):
        return Placement(call, Action.USE, call)
    if call.verb in ("DistributedDataParallel", "DataParallel", "load"):
        given = call.argument("map_location" if call.verb == "load" else "device_ids")
        return Placement(call, Action.USE, given) if given and not isinstance(given, Unknown) else None
    keyword = next((keyword for keyword in call.keywords if keyword in names("devices", "keywords")), None)
    return Placement(call, Action.USE, call.keywords[keyword]) if keyword else None


def placements(scope: Scope) -> list[Placement]:
    return scope.module.project.remember(("placements", scope), lambda: [*filter(None, map(placement, scope.calls))])


def placement_words() -> list[Word]:
    """What a scope with a placement must mention."""
    return [
        *select_words(),
        *_verbs("moves"),
        *names("devices", "keywords"),
        "DistributedDataParallel",
        "DataParallel",
        "load",
    ]


def index_words(module: Module) -> list[Word]:
    """What a scope must mention to choose a device by index, rather than pass on one that it was handed.

    Most placements read `x.to(y.device)` or `device=device`. Those are left out, unless the file itself gives
    something called `device` a value that may be an index.
    """
    if not module.mentions("device", "cuda", "to", "map_location") or module.mentions(_DEVICE_FROM_INDEX, _RENAMED):
        return placement_words()
    return [
        *(word for word in placement_words() if word not in _MOSTLY_HANDED_ON),
        *_wrapper_words(module),
        _UNUSUAL,
    ]


def _wrapper_words(module: Module) -> list[Word]:
    return [as_callee(str(word)) for word in module.with_aliases(["DistributedDataParallel", "DataParallel"])]


def select_words() -> list[Word]:
    # `device` alone is in most functions; only these spellings of it select one.
    plain = [verb for verb in _verbs("selects") if verb != "device"]
    return [*plain, _SELECTING_DEVICE]


def _verbs(key: str) -> list[str]:
    return [name.rpartition(".")[2] for name in table("devices")[key]]


def selections(module: Module) -> Iterator[Placement]:
    for scope in module.scopes(*select_words()):
        yield from (found for found in placements(scope) if found.action is Action.SELECT)


def follows_selection(value: Value) -> bool:
    """Whether its function has made some device current by then, for good or in a surrounding `with`."""
    earlier = (found for found in placements(value.scope) if found.call.order < value.order)
    selections = (found.call for found in earlier if found.action is Action.SELECT)
    return any(call.discarded or call in value.context.managers for call in selections)


def current_gpu_uses(module: Module) -> Iterator[Placement]:
    """Everything that is put on the current GPU, in a file that itself says so."""
    if module.mentions(*DEFAULT_GPU_WORDS):
        # Where the name is kept in a variable, any placement may use it.
        anywhere: list[Word] = [MOVE_WORD, "device"] if module.mentions(_CURRENT_GPU_KEPT) else []
        for scope in module.scopes(*DEFAULT_GPU_WORDS, *anywhere):
            yield from (found for found in placements(scope) if found.on_current_gpu)


def _is_dtype(value: Value) -> bool:
    name = last_name(value)
    return name.endswith("dtype") or (isinstance(value, Ref) and name in names("devices", "dtypes"))


def named_by(value: Value, *, callers: bool = True) -> list[Device]:
    """The devices that `value` may name."""
    found = (_device(root, callers) for root in roots(value, _wrapped, callers=callers))
    return [device for device in found if device]


def _wrapped(value: Value) -> list[Value] | None:
    match value:
        case Call() if value.is_to("torch.device"):
            kind, index = value.argument("type"), value.argument("index")
            return [index if index and not is_none(index) and constant(kind) != "cpu" else kind or value]
        case Call(args=[inner]) if value.is_to("int", "str"):
            return [inner]
        case Seq(items=items):
            return items
        case Map():
            return value.inputs
        case Item(base=listed) if any(map(_lists_gpus, roots(listed, callers=False))):
            return [value.index]
    match text_parts(value):
        case [str() as prefix, Value() as index] if prefix.endswith(":") and GPU_NAME.fullmatch(prefix):
            return [index]
    return None


def _lists_gpus(value: Value) -> bool:
    listing = isinstance(value, Call) and value.is_to(*names("devices", "listings"))
    return listing and not any(str(constant(given)).lower() == "cpu" for given in value.inputs)


def _device(root: Value, callers: bool) -> Device | None:
    if isinstance(root, Call) and root.verb == "current_device":
        return Device(Kind.CURRENT, root)
    if (index := integer(root, callers=callers)) is not None:
        return Device(Kind.FIXED, root, index) if index >= 0 else Device(Kind.HOST, root)
    if not isinstance(root, Const):
        return Device(Kind.COMPUTED, root)
    if not isinstance(root.value, str):
        return None
    gpu = GPU_NAME.fullmatch(root.value)
    if gpu is None:
        return Device(Kind.HOST, root)
    return Device(Kind.FIXED, root, int(gpu[1])) if gpu[1] else Device(Kind.CURRENT, root)


def mask_writes(scope: Scope) -> list[environment.Write]:
    """Assignments to `CUDA_VISIBLE_DEVICES` and its kin."""
    return [write for write in environment.writes(scope) if write.name in names("devices", "masks")]


def names_a_mask(module: Module) -> bool:
    """Not merely in a message."""
    return module.outline.uses(list(names("devices", "masks")))


def all_mask_writes(module: Module) -> list[environment.Write]:
    scopes = module.scopes_using("environ", "putenv") if names_a_mask(module) else ()
    return [write for scope in scopes for write in mask_writes(scope)]


def has_computed_mask(module: Module) -> bool:
    """Whether the file narrows the visible GPUs to ones that it works out, such as an option or its rank."""
    return any(constant(write.value, callers=False) is None for write in all_mask_writes(module))
