"""Follow a value to where it comes from: through branches, attributes, parameters, calls and imports."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from gpulint.python.module import Module
from gpulint.python.scopes import Class, Function, Scope
from gpulint.python.tables import table
from gpulint.python.text import as_callee
from gpulint.python.values import (
    Attr,
    Call,
    Changed,
    Choice,
    Comprehension,
    Const,
    Defined,
    Element,
    Global,
    Item,
    Map,
    Op,
    Param,
    Ref,
    Seq,
    Store,
    Unknown,
    Value,
    is_self,
    is_star,
)

K = TypeVar("K", Value, Call, Function, Class, Attr, Item)
T = TypeVar("T")
Through = Callable[[Value], Iterable[Value] | None]
"""Extends a trace: gives the values that this one merely passes on, or None."""

MAX_TRACED_VALUES = 300
MAX_CALL_DEPTH = 4


def _once(compute: Callable[[K], list[T]]) -> Callable[[K], list[T]]:
    """Remember each answer. A question that leads back to itself gets nothing there."""

    @functools.wraps(compute)
    def answer(subject: K) -> list[T]:
        scope = subject.scope if isinstance(subject, Value) else subject.parent
        answers: dict[K, list[T]] = scope.module.project.remember(compute, dict)
        if subject not in answers:
            answers[subject] = []
            answers[subject] = compute(subject)
        return answers[subject]

    return answer


def roots(value: Value, through: Through | None = None, *, callers: bool = True) -> list[Value]:
    """Everything that `value` may be. A root that is a `Param`, `Attr`, `Call` or the like could not be traced further.

    With `callers`, a parameter is followed to the arguments that this file passes for it.
    """
    return [found for found, is_root in _walk(value, through, callers) if is_root] or [value]


def lineage(value: Value, through: Through | None = None, *, callers: bool = True) -> list[Value]:
    """Like `roots`, with every value on the way, nearest first."""
    return [found for found, _ in _walk(value, through, callers)]


def _walk(start: Value, through: Through | None, callers: bool) -> Iterator[tuple[Value, bool]]:
    queue, seen = [start], {start}
    for value in queue:
        onward = through(value) if through else None
        if onward is None:
            onward = sources(value) if callers or not isinstance(value, Param) else ()
        onward = list(onward) if len(queue) < MAX_TRACED_VALUES else []
        yield value, not onward or value in onward
        queue += [found for found in onward if found not in seen and not seen.add(found)]  # type: ignore[func-returns-value]


def sources(value: Value) -> list[Value]:
    """One step of a trace. `value` is among its own sources when it may also be something unseen."""
    match value:
        case Choice():
            return value.options
        case Param():
            return _passed_for(value)
        case Call():
            return [] if _constructs(value) else [returned for scope in expansions(value) for returned in scope.returns]
        case Attr():
            return _attribute_sources(value)
        case Item():
            return _item_sources(value)
        case Element(counter=False):
            return _items_of(value.of)
        case Ref():
            found = value.scope.module.resolve(value.dotted)
            return [found] if found else _imported_attribute(value)
        case Global():
            return _global_sources(value)
        case Op(op="or"):
            return value.operands
    return []


# Calls


@_once
def targets(call: Call) -> list[Function]:
    """The project's functions that `call` may run. A class stands for its `__init__`."""
    found = [root.what for root in roots(call.callee, callers=False) if isinstance(root, Defined)]
    constructors = [member(what, "__init__") for what in found if isinstance(what, Class)]
    found += [constructor.what for constructor in constructors if isinstance(constructor, Defined)]
    return [what for what in found if isinstance(what, Function)]


@_once
def expansions(call: Call) -> list[Scope]:
    """The bodies that `call` may run, with their parameters bound to its arguments."""
    chain = [call, *call.scope.callers()]
    running = {outer.scope.function for outer in chain}
    fresh = [function for function in targets(call) if function not in running and len(chain) <= MAX_CALL_DEPTH]
    return [function.evaluate(call, _bind(function, call, call.args, call.keywords)) for function in fresh]


def own_helper(call: Call) -> Function | None:
    """The function or method of this file that `call` names outright. Nothing is traced."""
    callee: Value | None = call.callee
    if isinstance(callee, Attr) and is_self(callee.base) and call.scope.owner:
        callee = call.scope.owner.members.get(callee.name)
    return callee.what if isinstance(callee, Defined) and isinstance(callee.what, Function) else None


def _constructs(call: Call) -> bool:
    return call.verb != "__init__" and any(function.name == "__init__" for function in targets(call))


def _bind(function: Function, call: Call, args: list[Value], keywords: dict[str, Value]) -> dict[str, Value | None]:
    """Arguments by parameter name. None stands for the default; what cannot be told is left out."""
    params = [param for param in function.scope.params if not param.star]
    bound: dict[str, Value | None] = {}
    through_class = call.receiver and any(isinstance(root, Defined) for root in roots(call.receiver, callers=False))
    explicit_self = through_class and "classmethod" not in function.decorator_names
    if params and params[0].is_self and not (explicit_self and function.name == call.verb):
        if isinstance(call.callee, Attr) and call.callee.name == function.name and not _is_super(call.callee.base):
            bound[params[0].name] = call.callee.base
        params = params[1:]
    known = next((at for at, arg in enumerate(args) if is_star(arg)), len(args))
    for position, param in enumerate(params):
        if param.name in keywords:
            bound[param.name] = keywords[param.name]
        elif param.position is not None and position < known:
            bound[param.name] = args[position]
        elif param.default and known == len(args) and not call.open_keywords:
            bound[param.name] = None
    return bound


@_once
def call_sites(function: Function) -> list[tuple[Call, dict[str, Value | None]]]:
    """The calls to `function` in its own file, with their arguments. Starting it in a process counts as a call."""
    name = function.owner.name if function.owner and function.name == "__init__" else function.name
    if not name.isidentifier():
        return []
    sites = []
    module = function.parent.module
    for scope in module.scopes_using(*(as_callee(str(word)) for word in module.with_aliases([name]))):
        for call in scope.calls:
            if call.verb == name and function in targets(call):
                sites.append((call, _bind(function, call, call.args, call.keywords)))
            elif started := _started(call, function):
                sites.append((call, _bind(function, call, started, {})))
    return sites


def _started(call: Call, function: Function) -> list[Value]:
    """The arguments that `function` gets, if `call` starts it in other processes."""
    spawner = table("libraries")["spawners"].get(call.verb)
    target = spawner and call.argument(spawner["target"], int(spawner["position"]))
    if not target or not any(
        isinstance(root, Defined) and root.what is function for root in roots(target, callers=False)
    ):
        return []
    index = [call.derive(Op("process-index", []))] if spawner["passes-index"] == "yes" else []
    given = call.argument("args", int(spawner["args"]))
    rest = given.items if isinstance(given, Seq) else [call.derive(Op("star", [given or call.derive(Unknown())]))]
    return [*index, *rest]


def _passed_for(param: Param) -> list[Value]:
    function = param.scope.function
    if function is None or param.is_self or param.scope.caller:
        return []
    passed = [bound.get(param.name, param) or param.default for _, bound in call_sites(function)]
    return [value for value in passed if value]


# Objects


def classes_of(value: Value) -> list[Class]:
    """The project's classes that `value` may be an instance of."""
    return [found for root in roots(value, _same_object) for found in _classes_of_root(root)]


def _classes_of_root(root: Value) -> list[Class]:
    if isinstance(root, Param) and root.is_self and root.scope.owner:
        return [root.scope.owner]
    if isinstance(root, Param):
        made_by = root.scope.module.top.variables.get(root.annotation)
    else:
        made_by = root.callee if isinstance(root, Call) else None
    return _classes(made_by) if made_by else []


def _classes(value: Value) -> list[Class]:
    return [
        root.what for root in roots(value, callers=False) if isinstance(root, Defined) and isinstance(root.what, Class)
    ]


@_once
def ancestry(defined: Class) -> list[Class]:
    """The class, then those of its bases that the project defines."""
    inherited = (ancestor for base in defined.bases for found in _classes(base) for ancestor in ancestry(found))
    return list(dict.fromkeys([defined, *inherited]))


def member(defined: Class, name: str) -> Value | None:
    if name in defined.members:
        return defined.members[name]
    return next((ancestor.members[name] for ancestor in ancestry(defined) if name in ancestor.members), None)


def _same_object(value: Value) -> list[Value] | None:
    return [value.before] if isinstance(value, Changed) else None


def _is_super(value: Value) -> bool:
    return isinstance(value, Call) and value.is_to("super")


@_once
def _attribute_sources(read: Attr) -> list[Value]:
    if _is_super(read.base) and read.scope.owner:
        inherited = (base.members.get(read.name) for base in ancestry(read.scope.owner)[1:])
        return [found for found in inherited if found][:1]
    found: list[Value] = []
    for holder in roots(read.base, _same_object):
        if isinstance(holder, Defined) and isinstance(holder.what, Class):
            held = [defined] if (defined := member(holder.what, read.name)) else []
        else:
            held = [value for of in _classes_of_root(holder) for value in _instance_attribute(holder, of, read)]
        found += held or [*_stored_on(holder, read), read]
    return found


def _instance_attribute(instance: Value, of: Class, read: Attr) -> list[Value]:
    defined = member(of, read.name)
    if isinstance(defined, Defined) and isinstance(defined.what, Function):
        return defined.what.scope.returns if defined.what.is_property else [defined]
    # Where the very call that made the instance is known, its arguments are too.
    made = expansions(instance) if isinstance(instance, Call) else [instance.scope]
    bound = {scope.function: scope for scope in made if scope.caller}
    stored = [
        store.value
        for ancestor in ancestry(of)
        for method in ancestor.methods
        if read.name in method.piece.assigned_attributes
        for store in (bound.get(method) or method.scope).all(Store)
        if isinstance(store.target, Attr) and store.target.name == read.name and is_self(store.target.base)
    ]
    if any(read.name in ancestor.fields for ancestor in ancestry(of)):
        given = instance.keywords.get(read.name) if isinstance(instance, Call) else None
        return [*stored, given or read]
    return [*stored, *([defined] if defined else [])]


def _stored_on(holder: Value, read: Attr) -> list[Value]:
    """What `holder.name = ...` stores in the scope that made `holder`, as scripts do with their parsed options."""
    stores = holder.scope.all(Store) if holder.scope is not read.scope else []
    return [
        store.value
        for store in stores
        if isinstance(store.target, Attr) and store.target.base is holder and store.target.name == read.name
    ]


def _imported_attribute(ref: Ref) -> list[Value]:
    holder = ref.base and ref.scope.module.resolve(ref.base.dotted)
    if holder is None or isinstance(holder, Ref):
        return []
    return [ref.derive(Attr(holder, ref.dotted.rpartition(".")[2]))]


def _global_sources(read: Global) -> list[Value]:
    module: Module = read.scope.module
    if read.name not in module.reassigned_globals:
        return [found] if (found := module.star_imported(read.name)) else []
    declaring = (scope for scope in module.scopes("global") if not scope.function or "global" in scope.piece.words)
    stores = (store for scope in declaring for store in scope.all(Store) if store.target == read.name)
    return [store.value for store in stores if not (isinstance(store.value, Const) and store.value.value is None)]


# Containers


@_once
def _item_sources(item: Item) -> list[Value]:
    if isinstance(item.index, Seq) or (isinstance(item.index, Op) and item.index.op == "slice"):
        return []
    key = item.index.value if isinstance(item.index, Const) else None
    found: list[Value] = []
    for holder in roots(item.base):
        match holder:
            case Seq(items=items) if isinstance(key, int) and -len(items) <= key < len(items):
                found.append(item if any(is_star(i) for i in items) else items[key])
            case Map(entries=entries) if key is not None:
                found += [held for at, held in entries if isinstance(at, Const) and at.value == key] or [item]
            case Changed(by=Store(target=Item(index=Const(value=str() as at)), value=held)):
                found.append(held if at == key else item.derive(Item(holder.before, item.index)))
            case _:
                found.append(item)
    return found


def _items_of(container: Value) -> list[Value]:
    if isinstance(container, Comprehension):
        return [container.element]
    return container.items if isinstance(container, Seq) else []
