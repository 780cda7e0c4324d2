"""What tensor operations keep of their operands: numbers, shape, and size along a dimension."""

from gpulint.python.queries import integer, same
from gpulint.python.scopes import Function, Scope
from gpulint.python.tables import names, table
from gpulint.python.tracing import classes_of, expansions, member, roots
from gpulint.python.values import (
    Attr,
    Call,
    Changed,
    Choice,
    Comprehension,
    Const,
    Defined,
    Element,
    Item,
    Map,
    Op,
    Ref,
    Seq,
    Store,
    Value,
    is_star,
    last_name,
)

_ARRAY_LIBRARIES = ("torch.", "numpy.", "cupy.")


def operation(value: Value) -> str:
    """The name of a tensor operation, the same for `x.f_()`, `x.f()` and `torch.f(x)`. Empty for anything else."""
    if not isinstance(value, Call) or not value.operands:
        return ""
    is_function = isinstance(value.callee, Ref) and value.callee.dotted.startswith(_ARRAY_LIBRARIES)
    return value.verb.removesuffix("_") if is_function or isinstance(value.callee, Attr) else ""


def is_factory(value: Value) -> bool:
    made_by = table("tensors")["factories"]
    return (
        isinstance(value, Call)
        and (value.verb in made_by["sizes"] or value.verb in made_by["other"])
        and value.name == f"torch.{value.verb}"
    )


def same_values(value: Value) -> list[Value] | None:
    """For tracing: the tensors or lists whose numbers `value` holds."""
    verb = operation(value)
    if isinstance(value, Call) and (
        verb in names("tensors", "same-values") or verb in names("tensors", "same-values-and-shape")
    ):
        return value.operands[:1]
    match value:
        case Item(unpacked=False, index=index) if not (isinstance(index, Const) and isinstance(index.value, str)):
            return [value.base]
        case Attr(name="data" | "T" | "values"):
            return [value.base]
        case Changed(by=Call(verb="append" | "extend")):
            return value.inputs
        case Changed():
            return [value.before]
        case Seq(items=[_, *_]):
            return value.items
        case Comprehension():
            return [value.element]
        case Element(counter=False):
            return [value.of]
        case Call(args=[inner]) if value.is_to("int", "list"):
            return [inner]
    return None


def layers_of(call: Call) -> list[Call]:
    """The library calls that made what `call` calls, as `nn.Linear(4, 2)` for `self.head(x)`."""
    if isinstance(call.callee, Ref) and call.name.startswith(_ARRAY_LIBRARIES):
        return []
    return [
        root
        for root in roots(call.callee, _moved_layer)
        if isinstance(root, Call) and root.name.startswith("torch.nn.")
    ]


def _moved_layer(value: Value) -> list[Value] | None:
    if isinstance(value, Call) and value.receiver and value.verb in ("to", "cuda", "half", "float", "eval", "train"):
        return [value.receiver]
    return None


def last_layers(call: Call) -> list[Call]:
    """Like `layers_of`, with a `Sequential` replaced by its last layer."""
    ends = ((layer.args[-1] if layer.verb == "Sequential" and layer.args else layer) for layer in layers_of(call))
    return [end for end in ends if isinstance(end, Call)]


def forward_results(value: Value) -> list[Value] | None:
    """For tracing: what a call of one of the project's models returns."""
    if not isinstance(value, Call) or isinstance(value.callee, Ref | Defined):
        return None
    models = (model for root in roots(value.callee, _moved_layer) for model in classes_of(root))
    forwards = (member(model, "forward") for model in models)
    functions = (found.what for found in forwards if isinstance(found, Defined) and isinstance(found.what, Function))
    return [returned for function in functions for returned in function.scope.returns] or None


def size(tensor: Value, dim: int, rank: int | None = None) -> Value | None:
    """The value that gives the size of `tensor` along `dim`, if it is the same on every path.

    `rank` is how many dimensions to assume where the code does not show it.
    """
    found = [_size_of_root(root, dim, rank) for root in roots(tensor, _same_shape)]
    first = found[0]
    return first if first and all(other and same(first, other) for other in found) else None


def _same_shape(value: Value) -> list[Value] | None:
    verb = operation(value)
    if isinstance(value, Call) and (
        verb in names("tensors", "same-shape") or verb in names("tensors", "same-values-and-shape")
    ):
        return value.operands[:1]
    if isinstance(value, Call) and verb.endswith("_like"):
        return value.args[:1]
    return [value.before] if isinstance(value, Changed) and not isinstance(value.by, Call) else forward_results(value)


def _size_of_root(root: Value, dim: int, rank: int | None) -> Value | None:
    if isinstance(root, Seq) and dim == 0 and not any(isinstance(item, Op) for item in root.items):
        return root.derive(Const(len(root.items)))
    if not isinstance(root, Call):
        return None
    if shape := _shape_given(root):
        found = shape[dim] if -len(shape) <= dim < len(shape) else None
        return None if integer(found) == -1 else found
    if dim != -1 and dim + 1 != rank:
        return None
    widths = [
        layer.argument(keyword) for layer in last_layers(root) if (keyword := table("tensors")["heads"].get(layer.name))
    ]
    return widths[0] if len(widths) == 1 == len(last_layers(root)) else None


def _shape_given(call: Call) -> list[Value]:
    if is_factory(call) and call.verb in table("tensors")["factories"]["sizes"]:
        given = call.args[:1] if call.verb == "full" else call.args
    elif call.receiver and call.verb in ("view", "reshape"):
        given = call.args
    else:
        return []
    if len(given) == 1 and isinstance(given[0], Seq):
        given = given[0].items
    elif len(given) == 1 and integer(given[0]) is None:
        return []
    return [] if any(is_star(part) for part in given) else given


def measures_size(value: Value) -> bool:
    """`x.size(1)`, `x.shape`, `len(x)` and the like."""
    if isinstance(value, Call):
        return value.is_to("len", ".size", ".numel", ".nelement")
    return isinstance(value, Attr) and value.name in ("shape", "size")


def names_given_to(made: list[Call]) -> set[str]:
    """The variables, attributes and helpers that layers go to. A function that calls a layer mentions one."""
    found: set[str] = set()
    holders: list[tuple[Scope, Value]] = [(call.scope, call) for call in made]
    for scope, holder in holders:
        for user in scope.users(holder):
            if isinstance(user, Store):
                found.add(user.target if isinstance(user.target, str) else last_name(user.target))
            elif isinstance(user, Choice | Map | Seq) or _moved_layer(user):
                holders += [(scope, user)] if (scope, user) not in holders else []
            elif isinstance(user, Call):
                found.add(user.verb)
                holders += [(body, holder) for body in expansions(user)] if holder is not user.callee else []
    return found - {""}
