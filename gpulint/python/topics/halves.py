"""Constants that float16 cannot hold, and whether the tensor that receives one is float16."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from gpulint.python import timeline
from gpulint.python.module import Module
from gpulint.python.queries import constant, parts
from gpulint.python.scopes import Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near
from gpulint.python.tracing import call_sites, lineage, roots, sources
from gpulint.python.values import Attr, Call, Const, Item, Op, Param, Ref, Store, Value, last_name
from gpulint.sources.source import Language

LARGEST_HALF = 65504

_LARGE = re.compile(
    # Taking the first character apart spares trying each alternative at every other one.
    r"[\df](?:(?<=f)info\s*\((?:\s|#.*+)*+[\w.]*(?:float|double)|(?<=\d)(?:\.?[eE]\+?(?:0?[5-9]|[1-9]\d)"
    r"|(?<=[6-9])[.\d]*[eE]4|(?<![\w.]\d)(?:(?<=[6-9])\d_?\d{3}|[\d_]{5})|\s*(?:\*\*|<<)\s*(?:[5-9]|\d\d)))"
)
_ASSIGNED = re.compile(r"\b(\w+)\s*(?::\s*\w+\s*)?=[-\s(]*(?:float\s*\(\W*|\w+\.)?[\d.]*$")
_FUNCTIONS = ("full", "full_like", "where", "pad")
_WRITE = re.compile(
    r"(?:fill_?|full|full_like|where|fill_diagonal_|scatter_?|pad)\s*\("
    r"|\]\s*=[\s(]*(?:[-\d]|float|\w+\.finfo|_?[A-Z]{3})"
    r"|\*[\s(]*(?:-|[\w.]*finfo)|-[\s(]*[\d.]+[eE]\+?\d+[\s)]*\*|-[^\n*]{1,60}\*[\s(]*[\d.]+[eE]\+?\d"
)
_NAMED_FILL = Near("masked_fill", r"masked_fill_?\s*\(.*[,=]\s*[-\w.]*?\b_?[A-Z][A-Z_\d]{2,}\s*\)")
_USES_HALF = re.compile(
    r"^[^#\n]*(?:\.\s*half\s*\(|torch\.(?:float16|half)\b|GradScaler\s*\(|amp\.autocast\s*\(\s*\))", re.MULTILINE
)
_ABOUT_DTYPE = re.compile(r"dtype|fp16|half|float16|float32|autocast|(?:^|_)amp(?:$|_)", re.IGNORECASE)
_FULL_PRECISION_DECORATORS = frozenset({"custom_fwd", "force_fp32"})


class Width(Enum):
    """Where a tensor has several sources, the first that applies counts."""

    HALF = auto()
    WIDE = auto()
    FOLLOWS_AUTOCAST = auto()
    """The result of a product or a layer: float16 under autocast and in a float16 model."""
    FOLLOWS_CALLER = auto()
    """An argument, in whatever type the caller has it."""
    UNKNOWN = auto()


@dataclass(frozen=True)
class LargeFill:
    at: Value
    number: Value
    width: Width
    multiplied: bool = False
    """The constant scales a mask, which overflows silently."""


def large_fills(module: Module) -> Iterator[LargeFill]:
    """Constants beyond float16 that go into a tensor which may be float16, with no branch on its dtype."""
    if not (module.mentions("torch") or module.mentions("masked_fill", "masked_fill_")):
        return
    aliases = set(module.with_aliases(_FUNCTIONS)) - set(_FUNCTIONS)
    if not module.mentions(_LARGE, _NAMED_FILL):
        return
    carriers = _carriers(module.outline.text)
    negative = (name for name, is_negative in carriers.items() if is_negative)
    for scope in module.scopes(_WRITE, *aliases, *negative, also=[_LARGE, _NAMED_FILL, *carriers]):
        for at, number, like in _writes(scope):
            if _too_large(number) and not _tests_dtype(at):
                width = _width(like, at)
                if width is not Width.WIDE:
                    yield LargeFill(at, number, width, isinstance(at, Op))


def _carriers(text: str) -> dict[str, bool]:
    """The variables, attributes and defaults that may carry a large number into a function that does not spell it.

    Each comes with whether the number is negative.
    """
    leads = (text[max(number.start() - 80, 0) : number.start()] for number in _LARGE.finditer(text))
    return {assigned[1]: "-" in assigned[0] for assigned in map(_ASSIGNED.search, leads) if assigned}


def _writes(scope: Scope) -> Iterator[tuple[Value, Value, Value]]:
    """Each write of a scalar: where, the scalar, and a value of the dtype that it must fit."""
    for value in scope.values:
        match value:
            case Store(target=Item(base=base, index=index)) if not isinstance(index, Const):
                if any(_is_tensor_work(part) for part in parts(base)) or _is_mask(index) or _is_used_as_tensor(base):
                    yield value, value.value, base
            case Op(op="*", operands=[left, right]):
                for number, mask in ((left, right), (right, left)):
                    if _is_penalty(number, value, mask):
                        yield value, number, mask
            case Call(verb="where", args=[_, one, other]) if value.is_to("torch.where"):
                yield from ((value, one, other), (value, other, one))
            case Call(verb="pad", args=[padded, *_]) if value.is_to("torch.nn.functional.pad"):
                if filler := value.argument("value", 3):
                    yield value, filler, padded
            case Call() if (fill := table("precision")["fills"].get(value.verb.removesuffix("_"))) and _is_torch(value):
                given = value.argument(fill["keyword"], int(fill["position"]) - (value.receiver is not None))
                like = value.operands[0] if "like" in fill and value.operands else value
                if given:
                    yield value, given, value if "dtype" in value.keywords else like


def _is_penalty(number: Value, product: Op, mask: Value) -> bool:
    """A negative factor, or a positive one whose product with a mask is subtracted."""
    if isinstance(number, Attr) and isinstance(number.base, Call):
        return number.name == "min"
    size = constant(number, callers=False) if isinstance(number, Const | Attr) else None
    if not isinstance(size, int | float):
        return False
    users = (user for user in product.scope.users(product) if isinstance(user, Op))
    subtracted = any(user.op == "-" and user.operands[1] is product for user in users)
    return size < 0 or (subtracted and any(map(_is_inversion, parts(mask))))


def _is_inversion(value: Value) -> bool:
    match value:
        case Op(op="-", operands=[Const(value=1), _]):
            return True
    return _is_mask(value)


def _is_torch(call: Call) -> bool:
    return call.name.startswith("torch.") or (call.receiver is not None and call.verb not in ("fill", "full"))


def _is_tensor_work(value: Value) -> bool:
    return isinstance(value, Call) and value.name.startswith("torch.")


def _is_used_as_tensor(value: Value) -> bool:
    """As opposed to a list or a NumPy array, which take subscripts too."""
    held = timeline.identity(value)
    function = value.scope.function
    if isinstance(held, Param) and function and function.name == "forward":
        return True
    return any(
        (_is_tensor_work(call) and call.verb not in ("tensor", "as_tensor", "from_numpy") and call.verb.islower())
        or (call.receiver is not None and call.verb in names("precision", "tensor-methods"))
        for call in value.scope.calls
        if call.operands and timeline.identity(call.operands[0]) is held
    )


def _is_mask(index: Value) -> bool:
    return isinstance(index, Op) and index.op in ("~", "==", "!=")


def _too_large(number: Value) -> bool:
    match number:
        case Attr(base=Call(verb="finfo", args=[dtype]), name="min" | "max"):
            return isinstance(dtype, Ref) and dtype.dotted in names("precision", "wide-dtypes")
        case Op(op="neg", operands=[inner]):
            return _too_large(inner)
        case Param(default=Value() as default) if function := number.scope.function:
            return _too_large(default) and all(bound.get(number.name) is None for _, bound in call_sites(function))
    known = constant(number, callers=False)
    return isinstance(known, int | float) and LARGEST_HALF < abs(known) < math.inf


def _tests_dtype(at: Value) -> bool:
    tested = (part for guard in timeline.guards(at) for part in parts(guard.test))
    return any(_ABOUT_DTYPE.search(last_name(part)) for part in tested)


def _width(tensor: Value, at: Value) -> Width:
    function = at.scope.function
    if function and function.decorator_names & _FULL_PRECISION_DECORATORS:
        return Width.WIDE
    chain = lineage(tensor, _same_dtype)
    widths = {_own_width(value) for value in chain}
    if Width.WIDE in widths or any(isinstance(v, Call) and v.name.startswith("numpy.") for v in chain):
        return Width.WIDE
    return next(width for width in Width if width in widths)


def _same_dtype(value: Value) -> list[Value] | None:
    """The values whose dtype this one takes."""
    match value:
        case Call() if dtype := _dtype_argument(value):
            return [dtype]
        case Call(verb="type_as", args=[like]):
            return [like]
        case Call(verb="to", args=[like]) if _is_tensor(like):
            return [like]
        case Call() if value.verb.removesuffix("_") in names("precision", "keeps-dtype"):
            return value.operands[:1]
        case Call() if value.verb in names("precision", "autocast-half"):
            return [] if _autocast(value) is not None else value.operands
        case Op(op="@"):
            return [] if _autocast(value) is not None else value.operands
        case Op(op="+" | "-" | "*" | "/" | "neg"):
            return [operand for operand in value.operands if not _is_scalar(operand)]
        case Attr(name="data" | "dtype" | "T") | Item(unpacked=False):
            return [value.base]
        case Call():
            return []
    changed = timeline.identity(value)
    return None if changed is value else [changed]


def _is_tensor(value: Value) -> bool:
    """As opposed to a device, which `to` also takes."""
    if isinstance(value, Op):
        return value.op in ("@", "*", "/", "-")
    read = {user.name for user in value.scope.users(value) if isinstance(user, Attr)}
    return not read.isdisjoint(names("precision", "tensor-attributes"))


def _is_scalar(value: Value) -> bool:
    return isinstance(value, Call) and value.is_to("float", "int", "len", "math.sqrt")


def _dtype_argument(call: Call) -> Value | None:
    given = call.args if call.verb in ("to", "type") else []
    return call.keywords.get("dtype") or next((value for value in given if _is_dtype(value)), None)


def _is_dtype(value: Value) -> bool:
    known = names("precision", "half-dtypes") | names("precision", "wide-dtypes")
    return any(
        last_name(root).endswith("dtype") or (isinstance(root, Ref) and root.dotted in known) for root in roots(value)
    )


def _own_width(value: Value) -> Width:
    match value:
        case Ref(dotted=dotted) if dotted in names("precision", "half-dtypes"):
            return Width.HALF
        case Ref(dotted=dotted) if dotted in names("precision", "wide-dtypes"):
            return Width.WIDE
        case Param() if not value.is_self and not sources(value):
            return Width.FOLLOWS_CALLER
        case Call(verb="half"):
            return Width.HALF
        case Call() if _dtype_argument(value):
            return Width.UNKNOWN
        case Call(verb=verb) if value.receiver and verb in names("precision", "wide-casts"):
            return Width.WIDE
        case Call(verb=verb) if verb in names("precision", "factories") and not value.receiver:
            return Width.WIDE
        case Op(op="@"):
            return _autocast(value) or Width.FOLLOWS_AUTOCAST
        case Call() if value.verb in names("precision", "autocast-half") or _is_layer(value):
            return _autocast(value) or Width.FOLLOWS_AUTOCAST
    return Width.UNKNOWN


def _is_layer(call: Call) -> bool:
    return any(
        isinstance(root, Call) and root.name.startswith(("torch.nn.Linear", "torch.nn.Conv", "torch.nn.Sequential"))
        for root in roots(call.callee)
    )


def _autocast(value: Value) -> Width | None:
    """What the innermost autocast block around a product makes of it. None outside one."""
    for block in reversed(value.context.managers):
        if not isinstance(block, Call) or block.verb != "autocast":
            continue
        takes_device = not block.name.startswith("torch.cuda.")
        enabled = block.argument("enabled", 2 if takes_device else 0)
        device = constant(block.argument("device_type", 0)) if takes_device else "cuda"
        dtype = block.argument("dtype", 1)
        if constant(enabled) is False or device == "cpu":
            return Width.WIDE
        widths = {_own_width(root) for root in roots(dtype)} if dtype else {Width.HALF}
        return widths.pop() if widths in ({Width.HALF}, {Width.WIDE}) else Width.FOLLOWS_AUTOCAST
    return None


def file_uses_half(module: Module) -> bool:
    return module.mentions(_USES_HALF)


def project_uses_half(module: Module) -> bool:
    """Whether this file, or a training script in a folder above it, asks for float16."""
    project = module.project
    folders = [folder for folder in module.source.path.parents if folder.is_relative_to(project.root)]
    scripts = (
        project.source(folder / name, Language.PYTHON)
        for folder in folders
        for name in table("precision")["entry-points"]
    )
    return file_uses_half(module) or any(script and _USES_HALF.search(script.text) for script in scripts)
