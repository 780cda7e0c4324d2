"""What initialises CUDA in a process, and whether that has happened by some point of a program."""

import re
from collections.abc import Iterator

from gpulint.python import timeline
from gpulint.python.effects import Step, runs_as_script, steps
from gpulint.python.module import Module, load
from gpulint.python.queries import constant, parts, same
from gpulint.python.scopes import Function, Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near, Text, Word
from gpulint.python.topics import devices, importing
from gpulint.python.topics.environment import Write, variable_read
from gpulint.python.tracing import call_sites
from gpulint.python.values import Call, Ref, Unknown, Value, last_name

_MAX_CALLERS = 3
_ON_GPU = Near("cuda cupy cp. driver.init", r"""\.\s*cuda\s*\(|["']cuda|\bcupy\b|\bcp\.|(?:cuda|driver)\.init\b""")
_SPEAKS_OF_GPU = Near(
    "cuda gpu cupy. jax. cp. is_available", r"""(?:cuda|gpu)[\w.]*\s*\(|cuda[:\d]*["']|cupy\.|jax\.|cp\.|is_available"""
)
_HEADER = re.compile(r"def\s+\w+\s*\(")
_CALLED = re.compile(r"\b(\w+)\s*\(")


def words() -> list[Word]:
    """What a function that initialises CUDA must mention."""
    verbs = {name.rpartition(".")[2] for name in names("startup", "probes") | names("startup", "uses")}
    common = {"array", "asarray", "zeros", "ones", "empty", "arange", "init"}
    return [*sorted(verbs - common), _ON_GPU]


def is_probe(value: Value) -> bool:
    if not isinstance(value, Call) or not value.is_to(*names("startup", "probes")):
        return False
    return not (value.name.startswith("torch.") and value.scope.module.mentions(table("startup")["nvml-check"]))


def uses_gpu(value: Value) -> bool:
    """Whether this puts data on a GPU, or otherwise needs a CUDA context, whenever there is a GPU."""
    if not isinstance(value, Call):
        return False
    if value.is_to(*names("startup", "uses")):
        return True
    found = devices.placement(value)
    if found is None or found.action is devices.Action.SELECT or value.is_to("torch.device"):
        return False
    if found.action is devices.Action.USE and not value.name.startswith("torch."):
        return False
    return value.verb == "cuda" or any(_is_gpu(device) for device in found.devices())


def _is_gpu(device: devices.Device) -> bool:
    return device.kind in (devices.Kind.CURRENT, devices.Kind.FIXED)


def initialises(value: Value) -> bool:
    return is_probe(value) or uses_gpu(value)


def initialisers(scope: Scope, until: Value | None = None) -> Iterator[Step]:
    """The steps of `scope` that initialise CUDA, also in helpers. With `until`, those that may run before it."""
    defaults = {part for param in scope.params if param.default for part in parts(param.default)}
    for step in steps(scope, words()):
        if until is not None and step.path[0].order >= until.order:
            return
        if not initialises(step.value) or timeline.never_runs(step) or step.path[0] in defaults:
            continue
        if until is None or timeline.may_precede(step, until):
            yield step


def at_import(module: Module) -> Iterator[Step]:
    """What initialises CUDA when `module` is imported: its top level, class bodies and default arguments."""
    if not _runs_gpu_code_at_import(module):
        return
    yield from (step for step in initialisers(module.top) if not runs_as_script(step.path[0]))
    for function in filter(_has_gpu_default, module.top.functions):
        defaults = (part for param in function.scope.params if param.default for part in parts(param.default))
        yield from (Step(part) for part in defaults if part.scope is function.scope and initialises(part))


def initialising_import(module: Module) -> tuple[Value, str] | None:
    """A library's top-level import of another package that initialises CUDA, with that package's name."""
    packages = sorted(names("startup", "initialising-packages"))
    if not module.mentions(*(package.rpartition(".")[2] for package in packages)):
        return None
    wanted = re.compile(rf"""(?:import\s+|from\s+|\(\s*["'])({"|".join(packages)})\b""")
    if not wanted.search(module.outline.skeleton.text) or not (library := importing.library_that_imports(module)):
        return None
    for value in module.top.values:
        package = next((name for name in packages if f"{_imported(value)}.".startswith(f"{name}.")), library)
        if package != library and not any(last_name(g.test) == "TYPE_CHECKING" for g in timeline.guards(value)):
            return value, package
    return None


def _imported(value: Value) -> str:
    if isinstance(value, Ref):
        # `import a.b` binds only `a`.
        return value.code if value.code.startswith(f"{value.dotted}.") else value.dotted
    if (
        isinstance(value, Call)
        and value.args
        and re.fullmatch(r"import_module|__import__|(?!lazy)\w+_import", value.verb)
    ):
        return str(constant(value.args[0]))
    return ""


def _runs_gpu_code_at_import(module: Module) -> bool:
    """By its own text. Following every call of every file's top level into other files would parse a whole project."""
    signs = [_SPEAKS_OF_GPU, *words()]
    if not module.mentions(*signs):
        return False
    running = [Text(_HEADER.sub("", module.outline.skeleton.text))]
    idle = list(module.outline.pieces)
    for text in running:
        if text.mentions([_SPEAKS_OF_GPU]) or text.uses(signs):
            return True
        called = set(_CALLED.findall(text.text))
        running += [piece for piece in idle if piece.name in called]
        idle = [piece for piece in idle if piece.name not in called]
    return any(_SPEAKS_OF_GPU.search(_signature(piece.text)) for piece in idle)


def _signature(text: str) -> str:
    """The parameters of a function, if a default among them calls something."""
    found = re.search(r"def\s+\w+\s*\((.*?)\)\s*(?:->[^:]*)?:", text, re.DOTALL)
    return found[1] if found and "(" in found[1] else ""


def _has_gpu_default(function: Function) -> bool:
    return function.node is None and bool(_SPEAKS_OF_GPU.search(_signature(function.piece.text)))


def before(point: Value, _depth: int = 0) -> Step | None:
    """Something that initialises CUDA in the same process before `point` runs."""
    scope, module = point.scope, point.scope.module
    found = None
    for step in initialisers(scope, point):
        if timeline.always_with(step, point):
            return step
        found = found or step
    if found:
        return found
    if scope.function is None:
        return _by_imports(module, point.span.line)
    callers = [call for call, _ in call_sites(scope.function)]
    direct = [call for call in callers if call.verb not in names("libraries", "spawners")]
    if direct:
        earlier = (before(call, _depth + 1) for call in direct if _depth < _MAX_CALLERS)
        return next(filter(None, earlier), None)
    return next(at_import(module), None) or _by_imports(module, None)


def _by_imports(module: Module, before_line: int | None) -> Step | None:
    for path in importing.eager_imports(module.source, module.project, before_line):
        imported = load(path, module.project)
        if imported and (found := next(at_import(imported), None)):
            return found
    return None


def late_masks(module: Module) -> Iterator[tuple[Write, Step]]:
    """Masks that are meant for this process and come too late for it, each with what initialised CUDA."""
    writes = [write for write in devices.all_mask_writes(module) if write.name != "ZE_AFFINITY_MASK"]
    for write in writes:
        if _for_children(write) or _restores(write) or any(_repeats(write, other) for other in writes):
            continue
        if not any(is_probe(guard.test) and not guard.holds for guard in timeline.guards(write.at)):
            first = before(write.at)
            if first:
                yield write, first


def _for_children(write: Write) -> bool:
    """Whether a process may be started next, in the same function or after it returns."""
    scope = write.at.scope
    points = [write.at, *(call for call, _ in call_sites(scope.function))] if scope.function else [write.at]
    child_words = [*names("startup", "starts-children"), "subprocess"]
    return any(
        isinstance(step.value, Call)
        and _starts_child(step.value)
        and step.path[0].order > point.order
        and not timeline.exclusive(step, point)
        for point in points
        for step in steps(point.scope, child_words)
        if len(step.via) < 2
    )


def _starts_child(call: Call) -> bool:
    """Not a command such as `git describe`, which is run for what it prints."""
    if call.name.startswith(("subprocess.", "ray.")):
        return call.verb not in ("check_output", "getoutput")
    return call.verb in names("startup", "starts-children") and not call.is_to("platform.system")


def _restores(write: Write) -> bool:
    """It sets the mask for a while, or puts back or removes one."""
    function = write.at.scope.function
    if function and "contextmanager" in function.decorator_names:
        return True
    own = [other for other in devices.mask_writes(write.at.scope) if other.name == write.name]
    return isinstance(write.value, Unknown) or any(variable_read(other.value) == write.name for other in own)


def _repeats(write: Write, other: Write) -> bool:
    """Whether `other` has already set the same mask."""
    earlier = other.at.order < write.at.order if other.at.scope is write.at.scope else not other.at.scope.function
    equal = other.name == write.name and same(write.value, other.value)
    return earlier and equal and not timeline.exclusive(write.at, other.at)
