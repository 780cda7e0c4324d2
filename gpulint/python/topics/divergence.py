"""Collectives that only some ranks reach, because of a test on the rank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gpulint.python.module import Module
from gpulint.python.queries import conditions, ingredients, integer, same
from gpulint.python.scopes import Scope
from gpulint.python.tables import is_library, names
from gpulint.python.text import Near, Word
from gpulint.python.topics import collective_words, collectives, rank_settings, rank_tests
from gpulint.python.topics.collectives import Collective
from gpulint.python.topics.rank_tests import EVERYONE, Ranks
from gpulint.python.tracing import targets
from gpulint.python.values import Call, Check, Exit, Guard, Value

_GET_RANK = "torch.distributed.get_rank"
_ABOUT_RANKS = Near(
    "rank RANK PROCID main master primary chief process_index should_save _zero",
    r"et_\w*rank|\.\w*rank\b|rank\w*\s*(?:[=!]=|>|in\b)|RANK|PROCID|(?:main|master)_proc|process_index|should_save"
    r"|is_\w*(?:main|master|primary|chief|rank)|(?:global|process|rank)_zero",
)
_BRANCHES = ("if", "while", "and", "or", "match")


@dataclass(frozen=True)
class Lopsided:
    """A collective that other ranks do not answer."""

    collective: Collective
    reason: Value
    """The rank test, the decorator or the early exit."""
    ranks: Ranks
    """Those that reach it."""
    doubt: str = ""
    """Why it may be fine after all."""

    @property
    def leaves_early(self) -> bool:
        return isinstance(self.reason, Exit)


def scopes_that_may_communicate(module: Module, *also: str) -> Iterator[Scope]:
    """Those that name a collective or a function that may make one, and one of `also`."""
    own = [*collective_words.calls(module), *collective_words.helper_calls(module)]
    signs = [*own, *collective_words.imported(module)]
    return module.scopes_using(*signs, also=also) if signs or not module.project.settings.gated else iter(())


def _scopes_with_rank_test(module: Module) -> Iterator[Scope]:
    """Those that test a rank and may communicate indirectly: through a wrapped model or a function of another file."""
    if not module.mentions(_ABOUT_RANKS) or collective_words.wraps_model(module):
        return module.scopes_using(_ABOUT_RANKS, also=_BRANCHES)
    signs: list[Word] = [collective_words.SUGGESTIVE_CALL]
    unsure = [piece for piece in module.outline.all_pieces if piece.uses([_ABOUT_RANKS]) and not piece.uses(signs)]
    return module.scopes_using(_ABOUT_RANKS, also=[*signs, *collective_words.imported_helpers(module, unsure)])


def on_some_ranks(module: Module) -> list[Lopsided]:
    """The first unanswered collective behind each rank test."""
    if not (collective_words.uses_library(module) or module.mentions(_ABOUT_RANKS)):
        return []
    scopes = list(dict.fromkeys([*scopes_that_may_communicate(module, *_BRANCHES), *_scopes_with_rank_test(module)]))
    found = [one for scope in scopes for one in (*_unanswered(scope), *_under_a_setting(scope))]
    found += _decorated(module)
    # The halves of a "rank 0 first" pair may lie in two functions, such as `__enter__` and `__exit__`.
    found = [one for one in found if not any(_complete_each_other(one, other) for other in found)]
    found += [one for scope in scopes for one in _after_rank_only_exit(scope)]
    first: dict[Value, Lopsided] = {}
    for one in sorted(found, key=lambda one: bool(one.doubt)):
        first.setdefault(one.reason, one)
    return list({one.collective.start: one for one in reversed(first.values())}.values())


def _complete_each_other(one: Lopsided, other: Lopsided) -> bool:
    return one.collective.op == other.collective.op and one.ranks | other.ranks == EVERYONE


def _unanswered(scope: Scope) -> Iterator[Lopsided]:
    for found in collectives.within(_divided(collectives.candidates(scope))):
        ranks, guard = rank_tests.running(*found.path), rank_tests.dividing(found.start)
        if ranks and guard and _spans_absent_ranks(found, guard) and not _is_answered(found, ranks):
            yield Lopsided(found, check_of(guard, found.start), ranks, _doubt(found) or _unseen_answer(found))


def _divided(calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if rank_tests.is_some(rank_tests.running(call))]


def _under_a_setting(scope: Scope) -> Iterator[Lopsided]:
    guards = {call: guard for call in collectives.candidates(scope) if (guard := rank_settings.overridable(call))}
    open_to_all = [call for call in guards if rank_tests.running(call) == EVERYONE]
    for found in collectives.within(open_to_all):
        guard, ranks = guards[found.start], rank_settings.running(found.start)
        # The setting often says whether a helper communicates at all.
        is_sure = not _doubt(found) or (found.surely_communicates and found.start.verb in collective_words.rare_verbs())
        if ranks and is_sure and found.group is None:
            elsewhere = collectives.within([call for call in guards if guard not in call.context.guards])
            if all(other.op != found.op for other in elsewhere):
                doubt = "this holds only for some values of the other parts of the test"
                yield Lopsided(found, check_of(guard, found.start), ranks, doubt)


def _is_answered(found: Collective, ranks: Ranks) -> bool:
    for other in collectives.within(collectives.candidates(found.start.scope)):
        theirs = rank_tests.running(*other.path) if other.op == found.op else frozenset()
        if theirs - ranks and (theirs != EVERYONE or _on_other_side(found.start, other.start)):
            return True
    return False


def _on_other_side(one: Value, other: Value) -> bool:
    """Whether a test that involves the rank separates the two."""
    opposite = {(guard.test, not guard.holds) for guard in other.context.guards}
    dividing = (guard for guard in one.context.guards if rank_tests.is_some(rank_tests.passing(guard)))
    return any((guard.test, guard.holds) in opposite for guard in dividing)


def _spans_absent_ranks(found: Collective, guard: Guard) -> bool:
    """Whether the rank test and the collective are about one group.

    A sub-group may hold just the ranks that pass. And where it has one member, every process is its rank 0.
    """
    asked = (part for part in ingredients(guard.test) if isinstance(part, Call) and part.is_to(_GET_RANK))
    tested = [group for call in asked if (group := call.argument("group")) and not collectives.is_world(group)]
    return any(same(group, found.group) for group in tested) if found.group else not tested


def _doubt(found: Collective) -> str:
    if not found.surely_communicates:
        return f"{found.name} communicates only in some set-ups, such as a model that is sharded or has buffers"
    if not all(rank_tests.is_decided(guard) for place in found.path[1:] for guard in rank_tests.choices(place)):
        return f"`{found.start.verb}` reaches it only under a condition, which may not hold here"
    return ""


def _unseen_answer(found: Collective) -> str:
    ranks = rank_tests.running(found.start)
    for call in _divided(found.start.scope.calls):
        hidden = call.discarded and not is_library(call.name) and not _is_plain(call) and not targets(call)
        if hidden and not rank_tests.running(call) & ranks and not collectives.behind(call):
            return f"the other ranks call `{call.verb}`, which may answer it"
    return ""


def _is_plain(call: Call) -> bool:
    return call.name == call.verb or call.verb in names("rank_tests", "never-communicate")


def _decorated(module: Module) -> Iterator[Lopsided]:
    is_known = module.mentions(*names("rank_tests", "decorators")) or not module.project.settings.gated
    has_decorator = "@" in module.outline.skeleton.text and (is_known or collective_words.helpers(module))
    for function in module.top.functions if has_decorator else ():
        if not (is_known or collective_words.may_communicate(function)):
            continue
        if restricted := rank_tests.restricting_decorator(function):
            decorator, ranks = restricted
            for found in collectives.within(function.scope.calls):
                if found.group is None and rank_tests.running(*found.path) & ranks:
                    yield Lopsided(found, decorator, ranks, _doubt(found))


def _after_rank_only_exit(scope: Scope) -> Iterator[Lopsided]:
    """An exit that some ranks may take, and the rest never do."""
    for leave in early_exits(scope) if collectives.candidates(scope) else ():
        leaving = rank_tests.running(leave)
        if not rank_tests.is_some(leaving):
            continue
        for found in skipped_by(leave):
            ranks = rank_tests.running(*found.path)
            if ranks & leaving and ranks - leaving and found.group is None and not made_before(leave, found):
                yield Lopsided(found, leave, ranks - leaving, _doubt(found) or _ends_the_job(leave))


def _ends_the_job(leave: Exit) -> str:
    return "the exit returns an error status, which may end the whole job" if integer(leave.value) else ""


# Branches and exits, whatever decides them


def check_of(guard: Guard, place: Value) -> Value:
    """Where the test of `guard` is made, which need not be where it is computed."""
    checks = [check for check in place.scope.all(Check) if check.test is guard.test and check.order < place.order]
    if checks:
        return checks[-1]
    return guard.test if guard.test.scope is place.scope else place


def early_exits(scope: Scope) -> list[Exit]:
    return [leave for leave in scope.all(Exit) if leave.kind in ("return", "break", "continue")]


def skipped_by(leave: Exit) -> list[Collective]:
    """The collectives that a rank misses by taking this exit."""
    loops = leave.context.loops
    branches = {guard.test: guard.holds for guard in leave.context.guards if guard.kind == "branch"}
    known = [guard for guard in conditions(leave) if not rank_tests.is_some(rank_tests.passing(guard))]

    def is_skipped(call: Call) -> bool:
        in_loop = bool(loops) and loops[-1] in call.context.loops
        if leave.kind != "return" and not in_loop:
            return False
        if _contradicts(call, known):
            return False
        if in_loop and leave.kind != "continue":
            return True
        opposed = (
            branches.get(guard.test) == (not guard.holds) for guard in call.context.guards if guard.kind == "branch"
        )
        return call.order > leave.order and not any(opposed)

    return collectives.within([call for call in collectives.candidates(leave.scope) if is_skipped(call)])


def _contradicts(call: Call, known: list[Guard]) -> bool:
    """Whether `call` is made only under a setting that is known to be off."""
    needed = (guard for guard in (*call.context.guards, *conditions(call)) if guard.kind == "branch")
    return any(guard.holds != fact.holds and same(guard.test, fact.test) for guard in needed for fact in known)


def made_before(leave: Exit, skipped: Collective) -> bool:
    """Whether the branch that ends in `leave` makes a call of its own to answer `skipped`."""
    own = [guard for guard in leave.context.guards if guard not in skipped.start.context.guards]
    calls = [
        call
        for call in leave.scope.calls
        if call.order < leave.order
        and call is not skipped.start
        and (
            any(guard in call.context.guards for guard in own)
            or set(call.context.handlers) & set(leave.context.handlers)
        )
    ]
    return any(found.op == skipped.op for found in collectives.within(calls))
