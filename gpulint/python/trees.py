"""Parse with libcst. Most of its time goes on making nodes, so a worker has it make fewer, and check none."""

import functools
from typing import Any

# Over half of a tree. Nodes are immutable and we never ask where these are, so equal ones can be one object.
_PUNCTUATION = (
    "SimpleWhitespace", "Newline", "TrailingWhitespace", "Dot", "Comma", "AssignEqual", "LeftParen", "RightParen",
    "LeftSquareBracket", "RightSquareBracket",
)  # fmt: skip
_economising = False


def economise() -> None:
    """Only for a process of our own, with one thread at work: it changes libcst for all of its users there."""
    global _economising
    _economising = True


def parse(text: str) -> Any:
    import libcst

    makers = _lean_makers() if _economising else {}
    # The parser looks each class up in the package, by name. A pack's rule must find the real ones there afterwards.
    classes = {name: getattr(libcst, name) for name in makers}
    vars(libcst).update(makers)
    try:
        return libcst.parse_module(text)
    finally:
        vars(libcst).update(classes)


@functools.cache
def _lean_makers() -> dict[str, Any]:
    import libcst

    # The checks guard trees that are built by hand.
    libcst.CSTNode.__post_init__ = lambda node: None  # type: ignore[method-assign, assignment]
    return {name: functools.lru_cache(1024)(getattr(libcst, name)) for name in _PUNCTUATION}
