"""Whether a program runs as several processes, and how each of them gets its GPU."""

import re
from collections.abc import Iterator

from gpulint.python.effects import Step, imported_modules, reaches, steps
from gpulint.python.module import Module, calls_in
from gpulint.python.queries import constant, is_none
from gpulint.python.scopes import Function, Scope
from gpulint.python.tables import names, table
from gpulint.python.text import Near, Word
from gpulint.python.topics import devices, environment
from gpulint.python.topics.devices import Kind, Placement
from gpulint.python.tracing import roots, targets
from gpulint.python.values import Attr, Call, Ref, Value

INIT = "torch.distributed.init_process_group"
_LOOPBACK = re.compile(r"(tcp://)?(localhost|127\.0\.0\.1)\b")
_MAIN = Near("__main__", r"""__name__\s*==\s*["']__main__|["']__main__["']\s*==""")
_TENSORFLOW_PIN = "visible_device_list"


def several(module: Module) -> list[Value]:
    """What in this file only a program of several processes does."""

    def find() -> list[Value]:
        variables = table("processes")["local-rank"]["variables"]
        reads = (value for scope in module.scopes_using(*variables) for value in scope.values)
        calls = module.calls(*sorted(names("processes", "several")))
        return [*calls, *(read for read in reads if environment.variable_read(read) in variables)]

    return module.project.remember(("several", module), find)


def several_around(value: Value) -> Value | None:
    """Evidence that `value` itself runs in several processes: in its own function, or anywhere in a script."""
    module = value.scope.module
    return next(
        (sign for sign in several(module) if sign.scope in (value.scope, module.top) or is_script(module)), None
    )


def may_be_several(module: Module) -> Value | None:
    """Evidence that the file is written to run in several processes, whether or not it always does."""
    sign = next(iter(several(module)), None) or next(module.calls(*sorted(names("processes", "aware"))), None)
    wrapped = names("processes", "aware-anywhere")
    calls = (call for scope in module.scopes_using(*wrapped) for call in scope.calls if call.verb in wrapped)
    return sign or next(calls, None) or next((step.path[0] for step in _starts_in_helpers(module)), None)


def is_script(module: Module) -> bool:
    """It has a main block, or its top level runs the project's code."""
    return module.mentions(_MAIN) or any(call.discarded and _runs_project_code(call) for call in module.top.calls)


def _runs_project_code(call: Call) -> bool:
    module = call.scope.module
    return call.verb in module.top.variables or (isinstance(call.callee, Ref) and bool(module.find(call.callee.dotted)))


def wraps_model(module: Module) -> bool:
    """It sets up the model too, and so is more than a library of helpers for the process group."""
    return any(
        isinstance(sign, Call) and sign.verb.endswith(("DataParallel", "fully_shard")) for sign in several(module)
    )


def on_one_node(module: Module) -> bool:
    """Whether the file starts its own processes, or meets them at a loopback address."""
    if module.deployment.nodes is not None:
        return module.deployment.nodes == 1
    addresses = [write.value for scope in module.scopes("MASTER_ADDR") for write in environment.writes(scope)]
    addresses += filter(None, (init.argument("init_method") for init in module.calls(INIT)))
    spawned = next(module.calls("torch.multiprocessing.spawn", "torch.multiprocessing.Process"), None)
    return bool(spawned) or any(_LOOPBACK.match(str(constant(address))) for address in addresses)


def uses_gpu_backend(init: Call) -> bool | None:
    """Whether `init_process_group` may choose NCCL or its kin. None when the backend cannot be told."""
    backend = init.argument("backend")
    if backend is None or is_none(backend):
        return None
    chosen = [constant(root) or getattr(root, "dotted", "").partition("Backend.")[2] for root in roots(backend)]
    if any(name in str(text).lower() for text in chosen for name in names("processes", "gpu-backends")):
        return True
    return False if all(chosen) and names("processes", "either-backends").isdisjoint(chosen) else None


def gpu_group_starts(module: Module) -> Iterator[Step]:
    """Where the program joins other processes that each need a GPU. In a script, also through imported helpers."""
    own = [Step(call) for call in module.calls(INIT, "horovod.init")]
    if module.mentions("mpi4py") and module.mentions("cupy"):
        own += [Step(call) for call in module.calls(".Get_rank")][:1]
    starts = own or _starts_in_helpers(module)
    yield from (step for step in starts if isinstance(step.value, Call) and _may_use_gpus(step.value))


def _starts_in_helpers(module: Module) -> list[Step]:
    may_be_program = module.mentions(_MAIN) or (module.mentions(*devices.DEFAULT_GPU_WORDS) and is_script(module))
    if not may_be_program or not next(imported_modules(module, "init_process_group"), None):
        return []
    return [step for step in steps(module.top, ["init_process_group"]) if _is_call(step.value, INIT)]


def _is_call(value: Value, *wanted: str) -> bool:
    return isinstance(value, Call) and value.is_to(*wanted)


def _may_use_gpus(start: Call) -> bool:
    return not start.is_to(INIT) or uses_gpu_backend(start) is not False


def implicit_gpu_uses(module: Module) -> Iterator[Value]:
    """What lands on the current GPU: a bare `.cuda()`, `"cuda"`, a CuPy array, a Keras fit."""
    yield from (use.call for use in devices.current_gpu_uses(module))
    for scope in (
        module.scopes()
        if module.mentions("cupy") or module.mentions(re.compile(r"horovod\.(tensorflow|keras)"))
        else ()
    ):
        for call in scope.calls:
            if call.name.startswith(("cupy.", "tensorflow.", "keras.")) and ".cuda." not in call.name:
                yield call


def is_pinned(module: Module) -> bool:
    """Whether this file, or a project file that it imports, gives each process its GPU."""
    return pins_itself(module) or any(_pins_for(module, other) for other in imported_modules(module, *_pin_words()))


def pins_itself(module: Module) -> bool:
    return next(_pins(module), None) is not None or module.mentions(_TENSORFLOW_PIN)


def _pin_words() -> list[Word]:
    return [*devices.select_words(), *names("devices", "masks"), *_framework_words(), _TENSORFLOW_PIN]


def _pins_for(module: Module, imported: Module) -> bool:
    """Not by a guard round some of its own work, nor by a function that a script has no way to call."""
    for pin in _pins(imported):
        if _is_guard(pin) and any(isinstance(given, Attr) and given.name == "device" for given in pin.inputs):
            continue
        function = pin.scope.function
        if not (function and is_script(module) and _is_never_named(function, module)):
            return True
    return imported.mentions(_TENSORFLOW_PIN)


def _is_never_named(function: Function, script: Module) -> bool:
    home, name = function.parent.module, function.name
    if function.owner or function.parent.function or function.decorators or script.mentions(name):
        return False
    elsewhere = any(other.source.path != home.source.path for other in imported_modules(script, name))
    return not elsewhere and len(re.findall(rf"\b{name}\b", home.outline.text)) == 1


def calls_pin(start: Step) -> bool:
    """Whether the function that starts the group goes through a helper that may select the GPU."""
    helpers = (helper for call in start.path[0].scope.calls for helper in targets(call))
    return any(reaches(helper, _pin_words()) for helper in helpers)


def _is_guard(value: Value) -> bool:
    return isinstance(value, Call) and value.is_to(*names("processes", "guards"))


def _is_idle(value: Value) -> bool:
    return isinstance(value, Call) and value.discarded and _is_guard(value)


def idle_selections(module: Module) -> list[Call]:
    """Device guards that are statements of their own, and so are never entered."""
    selections = (found.call for found in devices.selections(module))
    return [call for call in selections if _is_idle(call) and not call.context.managers and not call.context.tries]


def lasting_form(guard: Call) -> str:
    return str(table("processes")["guards"][guard.name])


def _framework_words() -> list[str]:
    in_full = (name.rpartition(".")[2] for name in names("processes", "pin-for-you-in-full"))
    return [*names("processes", "pin-for-you"), *in_full]


def _pins(module: Module) -> Iterator[Value]:
    yield from (write.at for write in devices.all_mask_writes(module) if constant(write.value, callers=False) is None)
    yield from (found.call for found in devices.selections(module) if not _is_idle(found.call))
    for scope in module.scopes_using(*_framework_words()):
        for call in scope.calls:
            if call.verb in names("processes", "pin-for-you") or call.is_to(*names("processes", "pin-for-you-in-full")):
                yield call


def before_pinning(scope: Scope) -> Iterator[tuple[Step, Step]]:
    """What uses the current GPU before `scope`, or a helper of it, selects another; each with that selection."""
    early: list[Step] = []
    group_is_safe = False
    for step in steps(scope, _pinning_or_use_words()):
        if not isinstance(call := step.value, Call):
            continue
        found = devices.placement(call)
        if found and _is_lasting_pin(found):
            yield from ((use, step) for use in early if use.may_run_with(step))
            return
        if call.is_to(INIT):
            group_is_safe = uses_gpu_backend(call) is False or call.argument("device_id") is not None
        elif _uses_current_gpu(step, found) or (not group_is_safe and _collective_on_current_gpu(call)):
            early.append(step)


def _pinning_or_use_words() -> list[Word]:
    collectives = names("processes", "on-current-device")
    return [*devices.select_words(), *devices.DEFAULT_GPU_WORDS, *collectives, "init_process_group"]


def _is_lasting_pin(found: Placement) -> bool:
    lasting = found.call.discarded or any(isinstance(user, Call) for user in found.call.scope.users(found.call))
    lasting = lasting and not _is_idle(found.call)
    return found.action is devices.Action.SELECT and lasting and any(d.kind is Kind.COMPUTED for d in found.devices())


def _uses_current_gpu(step: Step, placed: Placement | None) -> bool:
    managers = (manager for place in step.path for manager in place.context.managers)
    selected = (isinstance(manager, Call) and devices.placement(manager) for manager in managers)
    return (placed.on_current_gpu if placed else _opens_context(step.value)) and not any(selected)


def _opens_context(call: Value) -> bool:
    if not isinstance(call, Call):
        return False
    if call.is_to(*names("processes", "opens-context")):
        return not call.inputs and not call.open_keywords
    return call.verb in names("processes", "cupy-factories") and call.name.startswith("cupy.")


def _collective_on_current_gpu(call: Call) -> bool:
    wanted = [f"torch.distributed.{verb}" for verb in names("processes", "on-current-device")]
    chosen = any(call.argument(keyword) for keyword in ("device_ids", "device", "group"))
    return call.is_to(*wanted) and not chosen


def scopes_that_may_pin_late(module: Module) -> Iterator[Scope]:
    """The scopes worth following through their helpers."""
    if not several(module) or not is_pinned(module):
        return
    for scope in module.scopes(*_pinning_or_use_words(), devices.MOVE_WORD):
        selects_or_uses = any(
            found.action is devices.Action.SELECT or found.on_current_gpu for found in devices.placements(scope)
        )
        if selects_or_uses or any(map(_collective_on_current_gpu, scope.calls)) or calls_in(scope, INIT):
            yield scope


def leaves_backend_on_current_gpu(start: Call) -> bool:
    """It starts NCCL or its kin, and certainly binds no device to the group."""
    return start.is_to(INIT) and uses_gpu_backend(start) is True and start.argument("device_id") is None


def may_leave_backend_on_current_gpu(start: Call) -> bool:
    """Its backend is chosen elsewhere, in a file that is written for GPUs."""
    for_gpus = start.scope.module.mentions("cuda", "xpu", "nccl", "device_ids")
    return start.is_to(INIT) and uses_gpu_backend(start) is None and start.argument("device_id") is None and for_gpus


def advice(module: Module) -> str:
    library = "xpu" if module.mentions("xpu", "xccl") and not module.mentions("cuda", "nccl") else "cuda"
    how = f"torch.{library}.set_device(local_rank)"
    if module.mentions("cupy") and not module.mentions("torch"):
        how = "cupy.cuda.Device(local_rank).use()"
    elif module.mentions("tensorflow", "keras") and not module.mentions("torch"):
        how = 'tf.config.set_visible_devices(gpus[local_rank], "GPU")'
    return f"select the GPU by local rank before anything touches one, as in {how}"
