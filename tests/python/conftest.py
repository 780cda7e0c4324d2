import textwrap

import pytest

from gpulint import python
from gpulint.settings import Settings
from gpulint.sources.project import Project
from gpulint.sources.reading import read_sources


@pytest.fixture
def module(tmp_path):
    def analyse(code, **others):
        for name, text in {"main": code, **others}.items():
            path = tmp_path / f"{name.replace('__in__', '/')}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(text), encoding="utf-8")
        return python.analyse(read_sources(tmp_path / "main.py")[0], Project(tmp_path, Settings()))

    return analyse
