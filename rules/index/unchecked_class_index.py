from collections.abc import Iterator

from gpulint.api import LOW, MEDIUM, Hit, Rule, python

rule = Rule(
    code="GPU101",
    name="unchecked-class-index",
    summary="Labels from data are used as indices with no range check",
    causes=("label-out-of-range", "embedding-index-out-of-range", "ctc-bad-targets"),
)
Kind = python.indexing.Kind
HELP = "check that 0 <= label < num_classes once, where the dataset is loaded"
CAUSES = {Kind.CTC: "ctc-bad-targets", Kind.EMBEDDING: "embedding-index-out-of-range"}


@rule.python
def unchecked_labels(module: python.Module) -> Iterator[Hit]:
    for lookup in python.indexing.lookups(module):
        labels = python.labels.Labels(lookup.index)
        if labels.origin is None or labels.check_before(lookup.call) or labels.determine(lookup.count()):
            continue
        exposed = lookup.kind in (Kind.INDEX, Kind.CTC) and not (labels.repaired or labels.on_host)
        confidence = MEDIUM if exposed and not labels.checked_elsewhere(module) else LOW
        waits = python.indexing.later_waits(lookup.call) if exposed else []
        yield Hit(
            lookup.call,
            confidence,
            f"labels reach {lookup.name} with no check against the number of classes",
            HELP,
            focus=lookup.call.place_of(lookup.index),
            label=f"comes from {python.describe(labels.origin)}",
            note=late_report(lookup, waits),
            related=[
                (labels.origin, "the labels come from here"),
                *((wait, "the error may surface here") for wait in waits),
            ],
            causes=(CAUSES.get(lookup.kind, "label-out-of-range"),),
        )


@rule.python
def unchecked_labels_for_helper(module: python.Module) -> Iterator[Hit]:
    for call, lookup in python.indexing.in_imported_helpers(module, *python.labels.WORDS):
        labels = python.labels.Labels(lookup.index)
        # The helper's own file reports what it can tell by itself.
        if labels.origin is None or labels.origin.scope.module is not module or labels.repaired:
            continue
        if not (
            labels.named_in(lookup.call.scope) or labels.check_before(lookup.call) or labels.determine(lookup.count())
        ):
            yield Hit(
                call,
                LOW if labels.checked_elsewhere(module) else MEDIUM,
                f"labels reach {lookup.name} in `{call.verb}` with no check against the number of classes",
                HELP,
                related=[(labels.origin, "the labels come from here"), (lookup.call, "they are used as indices here")],
                causes=("label-out-of-range",),
            )


def late_report(lookup: python.indexing.Lookup, waits: list[python.Call]) -> str:
    if lookup.kind is Kind.CTC:
        return "CTC checks nothing: a bad target gives a wrong loss, or an illegal memory access"
    places = " or ".join(f"the {wait.verb} on line {wait.span.line}" for wait in waits[:2])
    return f"CUDA reports this late; the traceback may point at {places or 'a later line'}"
