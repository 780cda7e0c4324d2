"""The files around the one being checked, read on demand."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from gpulint.model import InputError
from gpulint.settings import Settings
from gpulint.sources.reading import read_sources
from gpulint.sources.source import Language, Source

T = TypeVar("T")
_MISSING = object()


def project_root(path: Path) -> Path:
    """The nearest folder with `pyproject.toml` or `.git`, else the working directory."""
    return next(filter(_is_root, path.parents), Path.cwd())


def _is_root(folder: Path) -> bool:
    return os.path.exists(folder / "pyproject.toml") or os.path.exists(folder / ".git")


class Shared(dict[object, Any]):
    """What a worker keeps from one file to the next."""

    has_room = False
    """For more than what other files are known to need."""


class Project:
    """One file's view of its project. Analysis touches the disk only through this, so `consulted` is complete."""

    def __init__(self, root: Path, settings: Settings, shared: Shared | None = None) -> None:
        self.root = root
        self.settings = settings
        self.consulted: set[str] = set()
        """Every other path that the result depends on, missing ones included."""
        self._shared = Shared() if shared is None else shared
        self._own: dict[object, Any] = {}

    def has(self, path: Path | str) -> bool:
        return self._look(os.path.isfile, str(path))

    def has_folder(self, path: Path | str) -> bool:
        return self._look(os.path.isdir, str(path))

    def _look(self, test: Callable[[str], bool], path: str) -> bool:
        self.consulted.add(path)
        return self.share((test, path), lambda: test(path))

    def source(self, path: Path, language: Language) -> Source | None:
        """Another file's code, or None when it is missing or unusable."""
        if not self.has(path):
            return None
        try:
            sources = self.share(("sources", str(path)), lambda: read_sources(path))
        except (InputError, OSError):
            return None
        return next((source for source in sources if source.language is language), None)

    def remember(self, key: object, compute: Callable[[], T]) -> T:
        """Compute once for the file being checked."""
        return _memo(self._own, key, compute)

    def forget(self) -> None:
        """Drop what was remembered. Shared objects may point back here, and would keep it all alive."""
        self._own.clear()

    def share(self, key: object, compute: Callable[[], T]) -> T:
        """Compute once per worker. Only for results that depend on nothing but `key`."""
        return _memo(self._shared, key, compute)

    def share_if_room(self, key: object, compute: Callable[[], T]) -> T:
        """For what another file may or may not ask for."""
        return (self.share if self._shared.has_room or key in self._shared else self.remember)(key, compute)


def _memo(store: dict[object, Any], key: object, compute: Callable[[], T]) -> T:
    known: T = store.get(key, _MISSING)
    if known is _MISSING:
        known = store[key] = compute()
    return known
