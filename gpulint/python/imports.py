"""Which project file an import means. Nothing is parsed here."""

import builtins
import re
from collections.abc import Iterator
from functools import lru_cache
from os import sep
from pathlib import Path

from gpulint.python.tables import is_library
from gpulint.python.text import Text
from gpulint.sources.project import Project
from gpulint.sources.source import Language, Source

MAX_IMPORTED_FILES = 400
_SOURCE_FOLDERS = ("src", "lib", "python")
_IMPORT = re.compile(
    r"\n[ \t]*+(?:from[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]*\)|(?:\\\n|.)*)|import[ \t]+([\w., \t]+))"
)
_ENTRY = re.compile(r"[#;].*|as\s+\w+|([\w.*]+)")
_path = lru_cache(maxsize=4096)(Path)


def locate(dotted: str, importer: Path, project: Project) -> tuple[Path, list[str]] | None:
    """The file for the longest leading part of `dotted`, and the parts left over."""
    if is_library(dotted) or hasattr(builtins, dotted):
        return None
    parts = dotted.lstrip(".").split(".")
    level = len(dotted) - len(dotted.lstrip("."))
    for folder in _search_path(importer, project.root, level):
        # Nothing is looked for below a missing folder, since each look becomes a condition of the cached result.
        depth = 1
        while depth < len(parts) and project.has_folder(folder + sep.join(parts[:depth])):
            depth += 1
        for length in range(depth, -1 if level else 0, -1):
            stem = folder + sep.join(parts[:length])
            candidates = (f"{stem}{sep}__init__.py", f"{stem}.py") if length else (f"{stem}__init__.py",)
            found = next(filter(project.has, candidates), None)
            if found and found != str(importer):
                return _path(found), parts[length:]
    return None


@lru_cache(maxsize=1024)
def _search_path(importer: Path, root: Path, level: int) -> list[str]:
    """As text that ends in a separator: joining `Path`s would take longer than looking at the disk."""
    if level:
        folders = list(importer.parents[level - 1 : level])
    else:
        inside = [folder for folder in importer.parents if folder.is_relative_to(root)] or [importer.parent]
        folders = [*inside, *(root / name for name in _SOURCE_FOLDERS)]
    return [str(folder).rstrip(sep) + sep for folder in folders]


class ProjectFile(Text):
    """A file's place among the imports of its project. A worker keeps it for all the files that it checks."""

    def __init__(self, source: Source) -> None:
        super().__init__(source.text)
        self.source = source
        self._imports: list[ProjectFile] | None = None
        self._consulted: set[str] = set()

    def imports(self, project: Project) -> "list[ProjectFile]":
        """Looks once, and still tells every checked file which paths the answer depends on."""
        if self._imports is None:
            outer, project.consulted = project.consulted, self._consulted
            try:
                located = (locate(dotted, self.source.path, project) for dotted in imports_in(self.text))
                paths = dict.fromkeys(found[0] for found in located if found)
                sources = (project.source(path, Language.PYTHON) for path in paths)
                self._imports = [_file(source, project) for source in sources if source]
            finally:
                project.consulted = outer
        project.consulted |= self._consulted
        return self._imports


def _file(source: Source, project: Project) -> ProjectFile:
    return project.share((ProjectFile, source, project.root), lambda: ProjectFile(source))


def imported_files(source: Source, project: Project, *, direct: bool = False) -> list[ProjectFile]:
    """The project files that `source` imports, and unless `direct`, those that they import. Nearest first."""

    def gather() -> list[ProjectFile]:
        files = [_file(source, project)]
        seen = {files[0]}
        for file in files:
            if len(files) < MAX_IMPORTED_FILES:
                fresh = [new for new in file.imports(project) if new not in seen]
                files += fresh
                seen.update(fresh)
        # A cycle may lead back to the file as it is on disk, while `source` came from standard input.
        return [file for file in files if str(file.source.path) != str(source.path)]

    return _file(source, project).imports(project) if direct else project.remember((imported_files, source), gather)


def imports_in(text: str) -> Iterator[str]:
    """Dotted names, read from the text: parsing every file of a project for them would cost far more."""
    for package, members, modules in _IMPORT.findall("\n" + text):
        prefix = package if package.endswith(".") or not package else package + "."
        yield from (prefix + name for name in _ENTRY.findall(members or modules) if name)
