"""Library facts, kept as YAML in `data/`. Every scalar is a string."""

import functools
import sys
from pathlib import Path
from typing import Any


@functools.cache
def table(name: str) -> Any:
    from gpulint import strict_yaml

    return strict_yaml.parse((Path(__file__).parent / "data" / f"{name}.yaml").read_text(encoding="utf-8")).plain()


@functools.cache
def names(table_name: str, key: str) -> frozenset[str]:
    """One list of a table, or the keys of one map."""
    return frozenset(table(table_name)[key])


def is_library(dotted: str) -> bool:
    """Whether a name comes from a package that the tables describe, so that its source is never looked for."""
    package = dotted.partition(".")[0]
    return package in sys.stdlib_module_names or package in names("libraries", "packages")


@functools.lru_cache(maxsize=4096)
def usual_name(dotted: str) -> str:
    """With a library's own aliases undone."""
    for alias, usual in table("libraries")["aliases"].items():
        if dotted.startswith(alias) and dotted[len(alias) : len(alias) + 1] in ("", "."):
            return str(usual) + dotted[len(alias) :]
    return dotted
