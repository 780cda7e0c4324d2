"""Calls that every rank of a group must make, whether written out or reached through the project's helpers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gpulint.python.module import Module
from gpulint.python.queries import constant, is_none, parts, same
from gpulint.python.scopes import Class, Scope
from gpulint.python.tables import is_library, names, table
from gpulint.python.text import Word
from gpulint.python.topics.collective_words import (
    MODEL_WRAPPERS,
    SUGGESTIVE,
    Row,
    all_verbs,
    as_call,
    helpers,
    may_communicate,
    may_hold,
    stand_ins,
    uses_library,
    wraps_model,
)
from gpulint.python.tracing import ancestry, expansions, lineage, own_helper, roots, targets
from gpulint.python.values import (
    Attr,
    Call,
    Choice,
    Const,
    Defined,
    Item,
    Param,
    Ref,
    Unknown,
    Value,
    is_self,
    last_name,
)

_MODEL = re.compile("model|net")


@dataclass(frozen=True)
class Collective:
    call: Call
    row: Row
    """Its row of `data/collectives.yaml`."""
    library: str
    by_name: bool = False
    """Only a name says that it is one."""
    via: tuple[Call, ...] = ()
    """The calls to helpers that lead to it, outermost first."""

    @property
    def op(self) -> str:
        return str(self.row.get("op", self.call.verb))

    def has(self, trait: str) -> bool:
        return trait in self.row.get("traits", ())

    def argument(self, keyword: str) -> Value | None:
        takes = self.row.get("takes", [])
        return self.call.argument(keyword, takes.index(keyword) if keyword in takes else None)

    @property
    def sent(self) -> Value | None:
        return self.argument(self.row["sends"]) if "sends" in self.row else None

    @property
    def filled(self) -> Value | None:
        return self.argument(self.row["fills"]) if "fills" in self.row else None

    @property
    def path(self) -> tuple[Call, ...]:
        return (*self.via, self.call)

    @property
    def start(self) -> Call:
        """The call in the scope that was asked about."""
        return self.path[0]

    @property
    def title(self) -> str:
        """What to call it in a message."""
        return self.name + (f" (inside `{self.start.verb}`)" if self.via else "")

    @property
    def name(self) -> str:
        return "the wrapped model's `forward`" if self.op == "forward" else f"`{self.row.get('verb', self.call.verb)}`"

    @property
    def related(self) -> list[tuple[Value, str]]:
        return [(self.call, f"{self.name} is called here")] if self.via else []

    @property
    def group(self) -> Value | None:
        """The group that it runs on. None for all ranks."""
        keywords = () if self.op == "forward" else table("collectives")["group-keywords"]
        given = (self.argument(keyword) for keyword in keywords)
        return next((group for group in given if group and not is_world(group)), None)

    @property
    def surely_communicates(self) -> bool:
        """False when that depends on a set-up which the code does not show."""
        if self.has("sharded"):
            return any(_shows(place.scope.module, "sharding") for place in self.path)
        return not self.has("maybe")


def is_world(group: Value) -> bool:
    def is_default(root: Value) -> bool:
        name = root.verb if isinstance(root, Call) else last_name(root)
        return name in names("collectives", "whole-world") or (isinstance(root, Const) and root.value is None)

    return not isinstance(group, Unknown) and all(map(is_default, roots(group)))


# Finding them


def written(module: Module, *wanted: str, also: Sequence[Word] = ()) -> Iterator[Collective]:
    """The library calls to one of the verbs `wanted`, in the functions of `module` that mention one of `also`."""
    if uses_library(module) or not module.project.settings.gated:
        others = stand_ins(module, wanted)
        for scope in module.scopes_using(*map(as_call, wanted), *others, also=also):
            for call in scope.calls:
                if call.verb in wanted and (found := identify(call)):
                    yield found
                elif call.verb in others or isinstance(call.callee, Choice):
                    yield from _stood_for(call, wanted)


def _stood_for(call: Call, wanted: Sequence[str]) -> list[Collective]:
    """The library's function behind a call such as `self.reduce_fn(x)`."""
    for root in roots(call.callee):
        if isinstance(root, Ref) and last_name(root) in wanted:
            prefix, _, verb = root.scope.module.canonical(root).rpartition(".")
            if (row := table("collectives")["functions"].get(prefix, {}).get(verb)) is not None:
                return [Collective(call, {"op": verb, **row, "verb": verb}, prefix.partition(".")[0])]
    return []


def behind(call: Call) -> list[Collective]:
    """The collectives that `call` makes, itself or through the project's helpers."""
    answers: dict[Call, list[Collective]] = call.scope.module.project.remember(behind, dict)
    if call not in answers:
        answers[call] = []
        answers[call] = list(_behind(call))
    return answers[call]


def _behind(call: Call) -> Iterator[Collective]:
    if found := identify(call):
        if not found.has("pair"):
            yield found
    else:
        for body in _bodies(call):
            yield from (replace(inner, via=(call, *inner.via)) for inner in within(body.calls))


def _bodies(call: Call) -> list[Scope]:
    """What `call` runs, where that may communicate."""
    if call.verb == "apply" and isinstance(owner := call.receiver, Defined) and isinstance(owner.what, Class):
        forward = (method for method in owner.what.methods if method.name == "forward")
        return [method.scope for method in forward if may_communicate(method)]
    found = targets(call) if _is_worth_following(call) else []
    return expansions(call) if found and (any(map(may_communicate, found)) or _hands_over_model(call)) else []


def _hands_over_model(call: Call) -> bool:
    given = (value for value in (*call.args, *call.keywords.values()) if _MODEL.search(last_name(value) or "model"))
    return any(isinstance(value, Call | Choice | Param | Attr | Item) and _wrapper_of(value, call) for value in given)


def _is_worth_following(call: Call) -> bool:
    """Resolving every call would parse most of a project. Methods and deeper calls need a name that gives cause."""
    if isinstance(call.callee, Ref) and is_library(call.callee.dotted):
        return False
    on_self = is_self(call.receiver)
    is_near = call.scope.caller is None and (call.receiver is None or on_self)
    return is_near or call.verb in helpers(call.scope.module) or bool(SUGGESTIVE.search(call.verb))


def within(calls: Sequence[Call]) -> list[Collective]:
    return [found for call in calls for found in behind(call)]


def candidates(scope: Scope) -> list[Call]:
    """The calls of `scope` behind which there may be one. Nothing is traced, so ask this before what guards them."""

    def choose() -> list[Call]:
        return scope.calls if scope.caller or wraps_model(scope.module) else [*filter(_may_lead_to_one, scope.calls)]

    return scope.module.project.remember((candidates, scope), choose)


def _may_lead_to_one(call: Call) -> bool:
    if call.verb in all_verbs() or call.verb == "apply":
        return True
    if not _is_worth_following(call):
        return False
    helper = own_helper(call)
    return helper is None or helper.is_property or may_communicate(helper)


def identify(call: Call) -> Collective | None:
    """The library's operation that `call` is, if it communicates."""
    found = _listed(call) if call.verb in all_verbs() else None
    if found is None:
        return _forward_pass(call)
    needed, forbidding = found.row.get("only-if"), found.row.get("unless")
    if needed and not constant(call.argument(needed)):
        return None
    off = call.argument(forbidding) if forbidding else None
    return found if is_none(off) or constant(off) is False else None


def _listed(call: Call) -> Collective | None:
    facts, verb = table("collectives"), call.verb
    if call.receiver:
        return _method(call, call.receiver)
    prefix = call.name.rpartition(".")[0]
    if (row := facts["functions"].get(facts["same-as"].get(prefix, prefix), {}).get(verb)) is not None:
        return Collective(call, row, prefix.partition(".")[0])
    if verb in facts["wrappers"] and prefix and not is_library(call.name) and not targets(call):
        return Collective(call, {"op": facts["wrappers"][verb]}, "", by_name=True)
    return None


def _method(call: Call, receiver: Value) -> Collective | None:
    module = call.scope.module
    kinds = {name: kind for name, kind in table("collectives")["objects"].items() if call.verb in kind["methods"]}
    if call.verb in names("collectives", "common-verbs"):
        kinds = {name: kind for name, kind in kinds.items() if any(may_hold(near, kind) for near in _files(call))}
    trail = lineage(receiver, _through_unpacking) if kinds else []
    types = {found for value in trail for found in _library_types(value)}
    for library, kind in kinds.items():
        options = (keyword for value in trail if isinstance(value, Call) for keyword in value.keywords)
        is_local = not set(kind.get("local-options", ())).isdisjoint(options)
        if types.intersection(kind["types"]) and not is_local and not targets(call):
            return Collective(call, kind["methods"][call.verb], library)
    if not any(isinstance(value, Call) and _makes_something_else(value) for value in trail):
        called = {last_name(value).strip("_") for value in trail}
        for library, kind in kinds.items():
            plausible = "needs" not in kind or module.mentions(*kind["needs"])
            if called.intersection(kind.get("names", ())) and plausible and not targets(call):
                return Collective(call, kind["methods"][call.verb], library, by_name=True)
    if call.verb == "full_tensor" and not call.args:
        return Collective(call, {"op": "gather"}, "torch", by_name=True)
    if call.verb == "backward" and _reduces_gradients(call):
        return Collective(call, {"traits": ["gradients"]}, "torch", by_name=True)
    return None


def _makes_something_else(call: Call) -> bool:
    is_own = any(function.name == "__init__" for function in targets(call))
    return is_own or call.verb in names("collectives", "sub-communicators")


def _through_unpacking(value: Value) -> list[Value] | None:
    """`deepspeed.initialize` returns its engine first. A duplicated or moved object has the same ranks."""
    match value:
        case Item(base=Call(verb="initialize") as made, index=Const(value=0) | Unknown()):
            return [made]
        case Call(verb="Dup" | "Clone" | "to" | "cuda", receiver=Value() as original):
            return [original]
    return None


def _library_types(value: Value) -> Iterator[str]:
    if isinstance(value, Call) and (is_library(value.name) or value.name.startswith("trl.")):
        yield value.verb
    elif isinstance(value, Call) and value.name.startswith("torchmetrics."):
        yield "torchmetrics"
    elif isinstance(value, Ref) and is_library(value.dotted):
        yield last_name(value)
    elif isinstance(value, Param) and value.is_self and value.scope.owner:
        bases = (base for ancestor in ancestry(value.scope.owner) for base in ancestor.bases)
        yield from (last_name(base) for base in bases if isinstance(base, Ref) and is_library(base.dotted))
    elif isinstance(value, Param) and value.annotation:
        first, _, rest = value.annotation.strip("'\"").partition(".")
        imported = value.scope.module.top.variables.get(first)
        if isinstance(imported, Ref) and is_library(imported.dotted):
            yield (rest or imported.dotted).rpartition(".")[2]


def _shows(module: Module, key: str) -> bool:
    """Whether `module` calls one of a list of the table."""
    wanted = names("collectives", key)

    def search() -> bool:
        return any(call.verb in wanted for scope in module.scopes_using(*wanted) for call in scope.calls)

    return module.project.remember((key, module.source), search)


def _reduces_gradients(backward: Call) -> bool:
    """Whether the program wraps its model so that gradients are reduced, and this pass is not exempt."""
    if any(isinstance(manager, Call) and manager.verb == "no_sync" for manager in backward.context.managers):
        return False
    members = names("collectives", "wrapper-members")
    if backward.scope.piece.mentions(list(members)) and any(read.name in members for read in backward.scope.all(Attr)):
        return True
    return any(_shows(module, "gradient-wrappers") for module in _files(backward))


def _files(call: Call) -> list[Module]:
    """Its own file, and those of the calls that it was reached through."""
    return [place.scope.module for place in (call, *call.scope.callers())]


def _forward_pass(call: Call) -> Collective | None:
    """Calling an FSDP model gathers its parameters. Calling a DDP model broadcasts its buffers, if it has any."""
    is_model = isinstance(call.callee, Call | Choice | Param | Item) or _MODEL.search(call.verb)
    takes_input = call.args or call.keywords or call.open_keywords
    wrapper = _wrapper_of(call.callee, call) if is_model and takes_input and not isinstance(call.callee, Ref) else None
    if wrapper is None:
        return None
    if wrapper.verb == MODEL_WRAPPERS[0]:
        return Collective(call, {"op": "forward"}, "fsdp")
    if wrapper.scope.module.mentions(*names("collectives", "gathering")):
        return Collective(call, {"op": "forward"}, "fsdp", by_name=True)
    has_buffers = wrapper.scope.module.mentions(*names("collectives", "buffers"))
    return Collective(call, {"op": "forward", "traits": [] if has_buffers else ["maybe"]}, "torch", by_name=True)


def _wrapper_of(model: Value, call: Call) -> Call | None:
    if not any(map(wraps_model, _files(call))):
        return None
    trail = lineage(model, lambda value: [value.base] if isinstance(value, Item) and _prepares(value.base) else None)
    # Code that takes `.module` on one path does so wherever the model is wrapped.
    if any(isinstance(value, Attr) and value.name == "module" for value in trail):
        return None
    made = (value for value in trail if isinstance(value, Call) and (value.verb in MODEL_WRAPPERS or _prepares(value)))
    return next((root for root in made if not root.argument("broadcast_buffers")), None)


def _prepares(value: Value) -> bool:
    """Whether it is Fabric's or Accelerate's call to wrap a model."""
    if not (isinstance(value, Call) and value.receiver and value.verb in names("collectives", "preparers")):
        return False
    types = {found for origin in lineage(value.receiver) for found in _library_types(origin)}
    return bool(types & {"Fabric", "Accelerator"}) and value.scope.module.mentions(*names("collectives", "preparing"))


# What they do to values


def is_agreed(value: Value, before: Value) -> bool:
    """Whether a collective returned `value`, or wrote into it ahead of `before`."""
    if isinstance(value, Call) and any(found.op != "barrier" for found in behind(value) if _exchanges(found)):
        return True
    if isinstance(value, Const | Ref) or is_self(value):
        return False
    for call in candidates(value.scope):
        passes = (call.scope is not before.scope or call.order < before.order) and _is_among(value, _handed_to(call))
        if passes and any(_writes_into(found, value) for found in behind(call) if _exchanges(found)):
            return True
    return False


def _exchanges(found: Collective) -> bool:
    return found.op not in ("forward", "backward", "DistributedDataParallel")


def _handed_to(call: Call) -> list[Value]:
    given = [*call.args, *call.keywords.values()]
    return [*given, *(inner for value in given if not isinstance(value, Call) for inner in value.inputs)]


def _is_among(value: Value, others: list[Value]) -> bool:
    """Each read of an attribute or a key is a value of its own, while two equal literals are different objects."""
    return any(same(value, other) for other in others) if last_name(value) else value in others


def _writes_into(found: Collective, value: Value) -> bool:
    filled = found.filled
    return filled is not None and (bool(found.via) or _is_among(value, [filled, *filled.inputs]))


def depends_on_exchange(value: Value) -> bool:
    """Whether `value` is computed, in its function, from something that the ranks exchanged."""
    return any(is_agreed(part, value) for part in parts(value))
