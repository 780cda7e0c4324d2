"""From paths to the results of their files: discovery, the cache, and workers for the rest."""

import contextlib
import os
from collections.abc import Callable, Generator, Sequence
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gpulint.config import Config, Configs, absolute
from gpulint.engine.cache import ResultCache
from gpulint.engine.jobs import Job, Result
from gpulint.engine.options import Options
from gpulint.engine.registry import load_usable, pack_rule_files, rule_files
from gpulint.engine.selection import Selection
from gpulint.engine.store import Store, version_key
from gpulint.model import Problem
from gpulint.rule import Rule
from gpulint.settings import Condition, Settings
from gpulint.sources.discovery import Discovery
from gpulint.sources.kinds import LANGUAGES, NOTEBOOK, suffix_of
from gpulint.sources.project import project_root
from gpulint.sources.source import Language

if TYPE_CHECKING:
    from gpulint.engine.pool import Pool

Conditions = Callable[[], tuple[tuple[str, Condition], ...]]


class Scan:
    def __init__(self, options: Options) -> None:
        """Raises `UsageError`."""
        self.options = options
        self._configs = Configs(options.config, options.isolated, options.packs)
        start = _common_folder(options.paths)
        self.config: Config = self._configs.at(start)
        """For what holds for the whole run: packs, baseline and thresholds."""
        if self.config.file is None:
            self.config = self._configs.at(Path.cwd())
        pack_rules = pack_rule_files(self.config.packs)
        self.dormant_rules = [] if options.allow_pack_rules else pack_rules
        self._rule_files = rule_files() + (pack_rules if options.allow_pack_rules else [])
        self.store = self._open_store(pack_rules if options.allow_pack_rules else [])
        catalogue = self.store.remember("rules", self._catalogue)
        self.rules = [_described_rule(*fields) for fields in catalogue["rules"]]
        """Without their checks: a scan that the cache answers loads no rule and no analysis."""
        self.problems = [Problem(*fields) for fields in catalogue["problems"]]
        self._selection = Selection(self.rules, options, complete=not (self.dormant_rules or self.problems))
        self._selection.under(self.config)
        self._roots: dict[Path, Path] = {}
        self._pool: Pool | None = None

    def results(self, conditions: Conditions) -> list[Result]:
        """One for each file, in the order of their paths. Programs that a launcher starts count as files."""
        options, cache = self.options, ResultCache(self.store)
        discovery = Discovery(self._configs, options.exclude, options.force_exclude)
        if options.stdin is None:
            jobs = [self._job(path) for path in discovery.files(options.paths)]
        else:
            path = absolute(options.paths[0])
            jobs = [] if discovery.refuses(path) else [self._job(path, options.stdin)]
        self.problems += discovery.problems
        results: dict[Path, Result] = {}
        try:
            while jobs:
                total = len(results) + len(jobs)
                results.update((job.path, known) for job in jobs if (known := cache.get(job)))
                with contextlib.closing(
                    self._analyse([job for job in jobs if job.path not in results], conditions)
                ) as answers:
                    for job, result in answers:
                        cache.put(job, result)
                        results[job.path] = replace(result, consulted=[])
                        if options.progress:
                            options.progress(len(results), total)
                started = (
                    absolute(name) for job in jobs if job.data is None for name in results[job.path].entry_scripts
                )
                jobs = [self._job(path) for path in started if discovery.is_new(path) and not discovery.excludes(path)]
        finally:
            if self._pool:
                self._pool.close()
        return [results[path] for path in sorted(results)]

    def _analyse(self, jobs: list[Job], conditions: Conditions) -> Generator[tuple[Job, Result], None, None]:
        if not jobs:
            return
        from gpulint.engine.checker import Checker
        from gpulint.engine.pool import Pool, default_workers

        suffixes = {suffix_of(job.path.name) for job in jobs}
        languages = {Language.PYTHON if suffix == NOTEBOOK else LANGUAGES.get(suffix) for suffix in suffixes}
        workers = min(self.options.jobs or default_workers(sum(job.size for job in jobs)), len(jobs))
        self._pool = self._pool or Pool(Checker(self._loaded[0]), self.options.fork)
        self._pool.grow(workers, preload=["libcst"] if Language.PYTHON in languages else [])
        known = () if languages == {Language.NATIVE} else conditions()
        yield from self._pool.run([replace(job, settings=replace(job.settings, conditions=known)) for job in jobs])

    def _job(self, path: Path, data: bytes | None = None) -> Job:
        config = self._configs.at(path.parent)
        if path.parent not in self._roots:
            self._roots[path.parent] = project_root(path)
        settings = Settings(config.gpus_per_node, gated=self.options.gated)
        return Job(path, self._roots[path.parent], self._selection.codes_for(path, config), settings, data)

    @cached_property
    def _loaded(self) -> tuple[list[Rule], list[Problem]]:
        return load_usable(self._rule_files)

    def _catalogue(self) -> dict[str, list[Any]]:
        rules, problems = self._loaded
        if problems:
            # The cause may be outside the key, such as a library that a pack's rule imports.
            self.store.folder = None
        described = [(rule.code, rule.name, rule.summary, rule.causes, str(rule.page)) for rule in rules]
        return {"rules": described, "problems": list(map(astuple, problems))}

    def _open_store(self, pack_rules: list[Path]) -> Store:
        if not (self.options.cache and self.options.gated):
            return Store()
        folder = os.environ.get("GPULINT_CACHE_DIR") or project_root(Path.cwd() / "any") / ".gpulint_cache"
        patterns = ["*.y*ml", "*/*.y*ml", *(["rules/**/*.y*ml", "rules/**/*.py"] if pack_rules else [])]
        files = [path for pack in self.config.packs for pattern in patterns for path in sorted(pack.glob(pattern))]
        return Store(absolute(folder), version_key(files))


def _described_rule(code: str, name: str, summary: str, causes: Sequence[str], page: str) -> Rule:
    rule = Rule(code, name, summary, tuple(causes))
    rule.page = Path(page)
    return rule


def _common_folder(paths: Sequence[Path]) -> Path:
    try:
        return Path(os.path.commonpath([path if os.path.isdir(path) else path.parent for path in map(absolute, paths)]))
    except ValueError:
        return Path.cwd()
