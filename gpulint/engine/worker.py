"""A worker process: takes jobs from one pipe and answers on another, under caps on time and memory."""

import contextlib
import gc
import os
import pickle
import signal
import sys
import threading
from pathlib import Path
from typing import IO

from gpulint.engine.checker import Checker
from gpulint.engine.registry import load_usable
from gpulint.python import trees

MAX_MEMORY_BYTES = 1 << 30
STACK_BYTES = 256 << 20
"""libcst recurses in native code. The pages cost nothing until they are touched."""
RECURSION_LIMIT = 20_000
_SPARE_BLOCKS = 1_300_000
"""About 180 MB of Python objects."""
KEPT_SOURCE_BYTES = 3_000_000
"""Until it has checked this much, a worker frees nothing: most scans end sooner, and files import earlier ones."""


def main() -> None:
    """The start of a worker that was not forked."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    gc.disable()
    rules, _ = load_usable([Path(name) for name in pickle.load(sys.stdin.buffer)])
    serve(Checker(rules), sys.stdin.buffer, answers)


def serve(checker: Checker, jobs: IO[bytes], answers: IO[bytes]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setrecursionlimit(RECURSION_LIMIT)
    # Syntax trees are many small objects that stay alive, so collect between files unless one is huge.
    gc.freeze()
    gc.set_threshold(2 * _SPARE_BLOCKS)
    gc.enable()
    _cap_memory()
    trees.economise()
    for stack_bytes in (STACK_BYTES, STACK_BYTES // 8):
        thread = threading.Thread(target=_answer_all, args=(checker, jobs, answers))
        try:
            threading.stack_size(stack_bytes)
            thread.start()
        except (RuntimeError, ValueError):
            continue
        thread.join()
        return


def _answer_all(checker: Checker, jobs: IO[bytes], answers: IO[bytes]) -> None:
    blocks_at_start, bytes_read = sys.getallocatedblocks(), 0
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            job, cpu_seconds = pickle.load(jobs)
            if sys.platform != "win32":
                # This signal ends the process even inside a parser, where no Python code gets a turn.
                signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
            bytes_read += job.size
            checker.shared.has_room = bytes_read < KEPT_SOURCE_BYTES
            answers.write(pickle.dumps(checker.check(job)))
            answers.flush()
            if not checker.shared.has_room:
                # What this file left behind is cheapest to free now, while it is still in the processor's cache.
                gc.collect(0)
            if sys.getallocatedblocks() - blocks_at_start > _SPARE_BLOCKS:
                checker.shared.clear()
                gc.collect()


def _cap_memory() -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError, ValueError), open("/proc/self/statm") as sizes:
        cap = int(sizes.read().split()[0]) * resource.getpagesize() + STACK_BYTES + MAX_MEMORY_BYTES
        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
