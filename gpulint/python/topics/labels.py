"""Class labels: where they come from, what was done to them, and whether anything checked their range."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from gpulint.python.effects import imported_modules
from gpulint.python.module import Module
from gpulint.python.queries import constant, integer, parts, same
from gpulint.python.scopes import Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near
from gpulint.python.topics import residence, tensors
from gpulint.python.tracing import expansions, lineage, roots, sources
from gpulint.python.values import (
    Attr,
    Call,
    Changed,
    Check,
    Choice,
    Const,
    Element,
    Item,
    Op,
    Param,
    Seq,
    Store,
    Value,
    is_self,
    last_name,
)

_LABELS = re.compile(
    r"(^|_)(labels?|targets?|tgts?|y_true|y_batch|^y$|gt|ground_truth|class(es)?|cls|categor(y|ies))(_?(ids?|idx|indices|seq|batch|tensor))?$",
    re.IGNORECASE,
)
WORDS = (
    Near("abel arget oader batch tgt y_true truth ategor", "(?i:label|target|loader|batch|tgt|y_true|truth|categor)"),
    Near("_gt gt_ _cls cls_ _class class_", r"_(?:gt|cls|class(?:es)?)\b(?<!num_classes)|\b(?:gt|cls|class)_i"),
    *("y", "gt", "classes"),
)
"""What a function must mention for labels to enter it."""
_COUNT = re.compile(r"(^|_)(num|n|nb|max)_", re.IGNORECASE)
_LOADER = re.compile(r"loader$|(^|_)(dl|dataset|batches)$", re.IGNORECASE)
_IGNORED = re.compile(r"ignore_?(index|idx|label|id|value)|label_pad|pad_label", re.IGNORECASE)
_LOADS = re.compile(r"(load|read|fetch)_|(get|next)_(batch|data|labels|targets)")
_MASK = re.compile("mask|valid|keep")
_CHECK_IN_TEXT = Near("abel arget lass", r"(assert|if) [^\n]*(?i:label|target|class)[^\n]*[<>]")
_REJECTS = ("assert", "raise")
_ORDERINGS = ("<", "<=", ">", ">=", "in", "not in")
_COMPARISONS = (*_ORDERINGS, "==", "!=")


def is_named_like_labels(value: Value) -> bool:
    name = last_name(value)
    return bool(_LABELS.search(name)) and not _COUNT.search(name)


def _is_called_labels(value: Value) -> bool:
    return is_named_like_labels(value) or bool(_LABELS.search(value.variable))


@dataclass(frozen=True)
class Labels:
    """The history of a tensor that is used as an index."""

    index: Value

    @cached_property
    def history(self) -> list[Value]:
        """Nearest first. It ends where the numbers were bounded, or masked positions replaced."""
        return lineage(self.index, _unrepaired)

    @cached_property
    def origin(self) -> Value | None:
        """Where they enter the program as labels. None when they are not known to be labels."""
        ends = roots(self.index, _same_labels)
        ways = lineage(self.index, _same_labels)
        called_labels = any(_LABELS.search(way.variable) for way in ways)
        if found := next((end for end in ends if _is_label_data(end) or (called_labels and _is_loaded(end))), None):
            return found
        if any(isinstance(end, Const) or _is_made_in_range(end) for end in ends):
            return None
        return next((way for way in reversed(ways) if _is_label_source(way)), None)

    @property
    def repaired(self) -> bool:
        """They were bounded or masked on the way, so the author has thought about their range."""
        return any(map(_repairs, self.history))

    @property
    def on_host(self) -> bool:
        """They were last moved to the CPU, where an index out of range is an ordinary error at the right line."""
        unbranched = takewhile(lambda way: not isinstance(way, Choice), self.history)
        return next((way for way in map(tensors.operation, unbranched) if way in ("cpu", "cuda", "to")), "") == "cpu"

    def check_before(self, use: Value) -> Value | None:
        """A test of their upper bound that comes before `use`: here, in a caller, or in a helper that they go to."""
        known = lineage(self.index, _same_labels)
        for scope in dict.fromkeys([use.scope, *(value.scope for value in known)]):
            earlier = scope.values[: use.order] if scope is use.scope else scope.values
            if found := _range_check(earlier, known):
                return found
        return None

    def checked_elsewhere(self, module: Module) -> Value | None:
        """A test of labels that may be these: where data is loaded, or in a method of the object that keeps them."""
        kept = self.origin
        owner = kept.scope.owner if isinstance(kept, Attr) and is_self(kept.base) else None
        methods = (method for method in (owner.methods if owner else ()) if method.piece.mentions(_REJECTS))
        bodies = (method.scope.values for method in methods)
        checks = (_range_check(body, [*filter(_is_called_labels, body)], helpers=False) for body in bodies)
        return next(filter(None, checks), None) or checked_at_load(module)

    def named_in(self, helper: Scope) -> bool:
        """Whether the parameter that takes them into `helper` is itself named like labels."""
        taken = (param for param in helper.params if helper.arguments.get(param.name) in self.history)
        return any(map(is_named_like_labels, taken))

    def determine(self, count: Value | None) -> bool:
        """Whether the number of classes is worked out from these very labels, as in `labels.max() + 1`."""
        largest = (part for part in (parts(count) if count else ()) if isinstance(part, Call) and part.verb == "max")
        return any(_shares_numbers(found, self.history) for found in largest)

    def ignore_marker(self) -> tuple[Value, Value] | None:
        """An ignore value that was written into them and is still there, and the step that wrote it."""
        written = ((filler, step) for step in self.history for filler in _fillers(step))
        return next(((filler, step) for filler, step in written if is_ignore_value(filler)), None)

    def share_numbers_with(self, other: "Labels") -> bool:
        """Both are parts of one parameter, and neither was changed on the way."""
        if any(_repairs(step) or _fillers(step) for step in (*self.history, *other.history)):
            return False
        return any(isinstance(way, Param) and not way.is_self and way in other.history for way in self.history)

    def fed_to_model(self, scope: Scope) -> Call | None:
        """A call of one of the model's layers whose input is cut from the same tensor, as in next-token training."""
        inputs = ((call, call.args[0]) for call in scope.calls if call.args and residence.calls_layer(call))
        return next((call for call, given in inputs if self.share_numbers_with(Labels(given))), None)

    def compared_with_ignore(self, scope: Scope) -> Op | None:
        """A comparison in `scope` which shows that they hold an ignore value."""
        for test in scope.all(Op):
            if test.op in ("==", "!=") and not any(isinstance(user, Check) for user in _dependants(test)):
                for side, other in (test.operands, test.operands[::-1]):
                    if is_ignore_value(other) and _shares_numbers(side, self.history):
                        return test
        return None


def is_ignore_value(value: Value) -> bool:
    if any(_IGNORED.search(last_name(way) or way.variable) for way in lineage(value, callers=False)):
        return (integer(value) or -1) != 0 and integer(value, callers=False) != 0
    return str(integer(value)) in names("indexing", "ignore-values")


def declared_ignore(scope: Scope) -> Param | None:
    """An `ignore_index` that the function, or its class's constructor, takes."""
    constructors = [
        method.scope for method in (scope.owner.methods if scope.owner else []) if method.name == "__init__"
    ]
    return next(
        (param for each in (scope, *constructors) for param in each.params if _IGNORED.search(param.name)), None
    )


def unapplied_ignore(scope: Scope) -> Param | None:
    ignore = declared_ignore(scope)
    return None if ignore is None or _is_applied(ignore, scope) else ignore


def _is_applied(ignore: Param, scope: Scope) -> bool:
    """Whether `scope`, or any method of its class, does more with `ignore` than store it."""
    if any(not isinstance(user, Store) for user in ignore.scope.users(ignore)):
        return True
    stored = {
        last_name(user.target)
        for user in ignore.scope.users(ignore)
        if isinstance(user, Store) and isinstance(user.target, Attr)
    }
    methods = (
        method.scope for method in (scope.owner.methods if scope.owner else []) if method.piece.mentions([*stored])
    )
    return any(read.name in stored and each.users(read) for each in methods for read in each.all(Attr))


def checked_at_load(module: Module) -> Value | None:
    """A test of the labels' range where this file, or one that it imports, loads its data."""

    def find() -> Iterator[Value]:
        for other in (module, *imported_modules(module, _CHECK_IN_TEXT)):
            for scope in (scope for scope in other.scopes(*_REJECTS) if scope.piece.mentions(_REJECTS)):
                is_dataset = scope.owner is not None and "__getitem__" in scope.owner.members
                loaded = (
                    [
                        value
                        for value in scope.values
                        if _is_called_labels(value)
                        and (
                            is_dataset
                            or not any(
                                isinstance(root, Param) and is_named_like_labels(root)
                                for root in roots(value, _same_labels, callers=False)
                            )
                        )
                    ]
                    if is_dataset or scope.piece.mentions([*names("indexing", "loading"), "dataset", "targets"])
                    else []
                )
                if loaded and (found := _range_check(scope.values, loaded, helpers=False)):
                    yield found

    return module.project.remember(("checked at load", module), lambda: next(find(), None))


# Origins


def _same_labels(value: Value) -> list[Value] | None:
    if isinstance(value, Op) and value.op in ("+", "-", "*") and not tensors.measures_size(value.operands[0]):
        return value.operands[:1] if value.op == "*" or integer(value.operands[1]) is not None else None
    if isinstance(value, Call) and tensors.operation(value) in ("masked_fill", *names("indexing", "bounding")):
        return value.operands[:1]
    if isinstance(value, Call) and tensors.operation(value) == "where":
        return [way for way in map(value.argument, ("input", "other")) if way and constant(way) is None] or None
    if isinstance(value, Item) and _is_batch_part(value):
        return []
    if isinstance(value, Item) and isinstance(value.base, Call) and (returned := sources(value)) != [value]:
        return returned or tensors.same_values(value)
    return tensors.same_values(value)


def _is_label_data(root: Value) -> bool:
    if isinstance(root, Item) and _is_batch_part(root):
        return integer(root.index) != 0
    if isinstance(root, Call) and _is_loaded(root):
        return any("label" in text for text in (root.verb, *(str(constant(arg)) for arg in root.args)))
    return _is_label_source(root)


def _is_loaded(root: Value) -> bool:
    call = root.base if isinstance(root, Item) and root.unpacked else root
    return isinstance(call, Call) and (call.verb in names("indexing", "loading") or bool(_LOADS.match(call.verb)))


def _is_label_source(value: Value) -> bool:
    if isinstance(value, Call) and value.verb in ("get", "pop") and value.args:
        return bool(_LABELS.search(str(constant(value.args[0]))))
    if isinstance(value, Item) and value.unpacked:
        return isinstance(value.base, Param | Element) and bool(re.search("(label|target)s?$", value.variable))
    return is_named_like_labels(value)


def _is_batch_part(item: Item) -> bool:
    """One of the positions of a batch that a data loader gave, or that a framework hands to a step."""
    if integer(item.index) is None:
        return False
    if isinstance(item.base, Param) and item.base.name == "batch" and not sources(item.base):
        return True
    batches = (root for root in roots(item.base, callers=True) if isinstance(root, Element) or _is_next(root))
    return any(_is_loader(way) for batch in batches for way in lineage(batch.inputs[0], _iterated))


def _is_next(value: Value) -> bool:
    return isinstance(value, Call) and value.is_to("next") and bool(value.args)


def _iterated(value: Value) -> list[Value] | None:
    return value.args[:1] if isinstance(value, Call) and value.verb in ("iter", "tqdm", "prepare") else None


def _is_loader(value: Value) -> bool:
    return value.verb == "DataLoader" if isinstance(value, Call) else bool(_LOADER.search(last_name(value)))


def _is_made_in_range(value: Value) -> bool:
    made = value.base if isinstance(value, Item | Attr) else value
    return isinstance(made, Op) or (isinstance(made, Call) and made.verb in names("indexing", "positions"))


# Repairs and ignore values


def _unrepaired(value: Value) -> list[Value] | None:
    return [] if _repairs(value) else _same_labels(value)


def _repairs(step: Value) -> bool:
    if tensors.operation(step) in (*names("indexing", "bounding"), "masked_select"):
        return True
    if isinstance(step, Op):
        return step.op == "%" or (step.op == "*" and any(map(is_mask, step.operands)))
    if isinstance(step, Item):
        return not step.unpacked and is_mask(step.index)
    overwrites = isinstance(step, Changed) or tensors.operation(step) in ("masked_fill", "where")
    return overwrites and any(not is_ignore_value(filler) for filler in _fillers(step))


def is_mask(value: Value) -> bool:
    return any(
        (isinstance(way, Op) and way.op in _COMPARISONS)
        or tensors.operation(way) in ("ne", "eq", "ge", "gt", "le", "lt")
        or bool(_MASK.search(last_name(way)))
        for way in lineage(value, _same_mask, callers=False)
    )


def _same_mask(value: Value) -> list[Value] | None:
    if isinstance(value, Op) and value.op in ("~", "&", "|"):
        return value.operands
    if isinstance(value, Call) and tensors.operation(value) in ("bool", "logical_not", "nonzero", "where"):
        return value.operands[:1]
    return tensors.same_values(value)


def _fillers(step: Value) -> list[Value]:
    """The scalars that `step` writes into some of the positions."""
    if isinstance(step, Changed) and isinstance(step.by, Store):
        return [step.by.value] if _is_scalar(step.by.value) else []
    if not isinstance(step, Call):
        return []
    verb = tensors.operation(step)
    keywords = ("input", "other") if verb == "where" else [table("indexing")["filling"].get(verb, "")]
    found = [given for keyword in keywords if keyword and (given := step.argument(keyword))]
    return [given for given in found if _is_scalar(given) or tensors.operation(given) == "zeros_like"]


def _is_scalar(value: Value) -> bool:
    return constant(value) is not None or bool(re.search("ignore|pad|_id$|_idx$|_index$", last_name(value)))


# Checks


def _range_check(values: list[Value], known: list[Value], *, helpers: bool = True) -> Value | None:
    for value in values:
        tests = [value.test] if isinstance(value, Check) else []
        if isinstance(value, Call) and value.verb.lstrip("_").startswith("assert"):
            tests = [value]
        if any(_bounds_above(part, known) for test in tests for part in parts(test)):
            return value
        if helpers and isinstance(value, Call) and any(_shares_numbers(given, known) for given, _ in value.sites):
            helper_checks = (_range_check(body.values, known, helpers=False) for body in expansions(value))
            if any(helper_checks):
                return value
    return None


def _bounds_above(test: Value, known: list[Value]) -> bool:
    is_ordering = isinstance(test, Op) and test.op in _ORDERINGS
    if not is_ordering and tensors.operation(test) not in ("lt", "le", "ge", "gt", "isin", "between"):
        return False
    sides = [test.inputs[0], test.inputs[-1]]
    return any(
        _shares_numbers(side, known) and (integer(other) is None or (integer(other) or 0) > 1)
        for side, other in (sides, sides[::-1])
    )


def _shares_numbers(value: Value, known: list[Value]) -> bool:
    ways = lineage(value, _extreme_of, callers=False)
    return any(same(way, other) for way in ways if not isinstance(way, Const | Seq) for other in known)


def _extreme_of(value: Value) -> list[Value] | None:
    if isinstance(value, Call) and value.verb in ("max", "min", "amax", "amin") and len(value.operands) == 1:
        return value.operands
    return tensors.same_values(value) or (None if isinstance(value, Attr) else [])


def _dependants(value: Value) -> list[Value]:
    """What tests `value` directly, or after `any()` or `all()`."""
    users = value.scope.users(value)
    return [
        *users,
        *(check for check in value.scope.all(Check) if check.kind == "assert" and value in parts(check.test)),
    ]
