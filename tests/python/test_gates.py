"""What is parsed, and what is spared."""

import libcst
import pytest

from gpulint import python
from gpulint.python import trees
from gpulint.python.effects import imported_modules, modules_with_helpers


def in_function(body):
    return "import torch\ndef f(x):\n" + "".join(f"    {line}\n" for line in body.split("\n"))


def parsed(module):
    return [piece.name for piece in module.outline.pieces if "tree" in vars(piece)]


@pytest.mark.parametrize(
    "body",
    [
        "raise ValueError('call load(path) first')",
        'log("""first\nload(path)\n""")',
        "return x  # load(x)",
        "from torch import load",
        "from torch import (\n    load,\n)",
        "return isinstance(x, torch.load)",
        '"""\nload(x)\n"""  # noqa',
        "return g(load=x)",
    ],
)
def test_a_name_that_cannot_be_a_call_is_not_parsed_for_one(module, body):
    found = module(in_function(body))
    assert (list(found.calls("torch.load")), parsed(found)) == ([], [])


@pytest.mark.parametrize(
    "body",
    [
        "return f'the file holds {torch.load(x)} now'",
        """return f"{x['a b']} and {torch.load(x)}" """,
        "print('it is #', torch.load(x), 'of them')",
        """print("it's here", torch.load(x), "it's gone")""",
        r"print('a \' b', torch.load(x), 'c \\', 'd e')",
        "print('''a ' b''', torch.load(x), '''c d''')",
        "x = 1  # it's next\ntorch.load(x)  # that's it",
        "import os; torch.load(x)",
        "from torch import load as read\nread(x)",
        "from torch import (\n    load\tas\tread,\n)\nread(x)",
        "from torch import load \\\n    as read\nread(x)",
        "read = torch.load\nread(x)",
        "return isinstance(torch.load(x), dict)",
        "x.reimport (torch.load(x))",
    ],
)
def test_a_call_is_found_beside_what_is_left_out(module, body):
    assert len(list(module(in_function(body)).calls("torch.load"))) == 1


def test_a_type_test_is_still_a_call(module):
    assert len(list(module(in_function("return isinstance(x, dict)")).calls("isinstance"))) == 1


def test_scopes_finds_a_word_in_a_message(module):
    found = module(in_function("return 'copy it to scratch first'"))
    assert [scope.function.name for scope in found.scopes("scratch") if scope.function] == ["f"]


def test_a_constructor_is_not_parsed_for_what_it_returns(module):
    found = module("class A:\n    def __init__(self):\n        self.n = 1\nprobe(A())")
    (made,) = found.top.calls[-1].args
    assert (python.roots(made), parsed(found)) == ([made], [])


def test_imported_files_are_chosen_by_what_they_define(module):
    found = module("import a, b", a="import c\ndef save(): barrier()", b="def other(): barrier()", c="import main, a")
    assert [other.source.path.stem for other in imported_modules(found, "barrier")] == ["a", "b"]
    assert [other.source.path.stem for other in modules_with_helpers(found, {"save"}, "barrier")] == ["a"]


def test_lean_trees_keep_code_and_positions_and_leave_libcst_its_classes(module, monkeypatch):
    code = "a.b(c[1], d=(2, 3))\na.b(c[1], d=(2, 3))  # again\nif a.b(c[1],\n       d=(2, 3)): pass\n"

    def places():
        return [(value.span, value.code) for value in module(code).top.values]

    plain, comma = places(), libcst.Comma
    monkeypatch.setattr(libcst.CSTNode, "__post_init__", libcst.CSTNode.__post_init__)
    monkeypatch.setattr(trees, "_economising", True)
    assert places() == plain
    first, second = (line.body[0].value.args[0].comma for line in trees.parse(code).body[:2])
    assert first is second
    assert libcst.Comma is comma
