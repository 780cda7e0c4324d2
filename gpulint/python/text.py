"""Cheap questions about source text, which decide what is worth parsing."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Any

_BLANK_PUNCTUATION = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) == "_" else 32 for byte in range(256))
_BEFORE, _AFTER = 100, 400
_is_plain = str.__instancecheck__
_CALLEE = re.compile(r"""(?<![\w`"'])(?<!def )\w++(?![ \t]*+(?!(?:as|if|else|or)\b)[=.\["':`{%\w])""")
_DEFINED = re.compile(r"def(?<!\wdef)\s+(\w+)")
_CLASS = re.compile(r"class(?<!\wclass)\s+(\w+)")
_ASSIGNED_ATTRIBUTE = re.compile(r"\.\s*+(\w++)(?=\s*+(?:[,:)\]][^\n=]*+|[-+*/|&]{1,2})?=(?!=))")
_MAYBE_INERT = re.compile(
    r"#.*"
    r'|"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"""|"(?:[^"\\\n]++|\\[\s\S])*+"'
    r"|\'\'\'(?:[^'\\]++|\\[\s\S]|'(?!''))*+\'\'\'|'(?:[^'\\\n]++|\\[\s\S])*+'"
    r"|import(?<![\w.]import)[ \t]++(?:\([\w,\s]*+\)|[\w., \t]++(?!\\))"
    r"|isinstance\([\w.]++,[\w.,|\s]++\)"
)


class Near:
    """A pattern of which every match holds one of some plain strings.

    It is tried only around those, which is many times faster than `re` is over a whole file.
    """

    def __init__(self, needles: str, pattern: str, flags: re.RegexFlag = re.NOFLAG) -> None:
        self._needles = needles.split()
        self._written = pattern, flags

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(*self._written)

    def fullmatch(self, name: str) -> bool:
        return any(needle in name for needle in self._needles) and bool(self._pattern.fullmatch(name))

    def search(self, text: str) -> re.Match[str] | None:
        for needle in self._needles:
            at = text.find(needle)
            while at >= 0:
                # A window ends with its line, or a pattern could take the cut for the end of a word.
                end = text.find("\n", at + _AFTER) + 1 or len(text)
                if found := self._pattern.search(text, max(at - _BEFORE, 0), end):
                    return found
                at = text.find(needle, max(at + 1, end - _AFTER))
        return None


class Callee:
    """A name where it may be called or handed on: not where it is defined, a keyword, an object, or in prose."""

    def __init__(self, name: str, unless: re.Pattern[str] | None = None) -> None:
        """`unless` is tried where the name starts, and may look behind."""
        self.name = name
        self._unless = unless

    def search(self, text: str) -> re.Match[str] | None:
        at = text.find(self.name)
        while at >= 0:
            found = _CALLEE.match(text, at)
            if found and found[0] == self.name and not (self._unless and self._unless.match(text, at)):
                return found
            at = text.find(self.name, at + 1)
        return None

    def fullmatch(self, name: str) -> bool:
        return name == self.name


Word = str | re.Pattern[str] | Near | Callee
"""A whole identifier, or a pattern, to look for in source text."""


class Text:
    def __init__(self, text: str) -> None:
        self.text = text
        self._matches: dict[Word, bool] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.text.encode(errors="replace").translate(_BLANK_PUNCTUATION).decode().split())

    @cached_property
    def defined(self) -> frozenset[str]:
        """The names of its classes, functions and methods, nested ones included."""
        return frozenset(_DEFINED.findall(self.text) + _CLASS.findall(self.text))

    @cached_property
    def assigned_attributes(self) -> frozenset[str]:
        """Each `name` of what may be an `x.name = ...`."""
        return frozenset(_ASSIGNED_ATTRIBUTE.findall(self.text))

    @cached_property
    def code(self) -> "Text":
        """Without what only names things: comments, sentences in strings, plain imports, and tested types."""
        return Text(_MAYBE_INERT.sub(_unless_inert, self.text))

    def uses(self, words: Sequence[Word]) -> bool:
        """Like `mentions`, in `code`."""
        return self.mentions(words) and self.code.mentions(words)

    def mentions(self, words: Sequence[Word]) -> bool:
        return not self.words.isdisjoint(words) or any(map(self._matches_pattern, filterfalse(_is_plain, words)))

    def lines_with(self, needle: str) -> Iterator[str]:
        at = self.text.find(needle)
        while at >= 0:
            end = self.text.find("\n", at) + 1 or len(self.text)
            yield self.text[self.text.rfind("\n", 0, at) + 1 : end]
            at = self.text.find(needle, end)

    def mentioned(self, words: Sequence[Word]) -> list[Word]:
        known = self.words
        return [word for word in words if (word in known if type(word) is str else self._matches_pattern(word))]

    def _matches_pattern(self, word: Any) -> bool:
        if type(word) is Callee and word.name not in self.words:
            return False
        if word not in self._matches:
            self._matches[word] = word.search(self.text) is not None
        return self._matches[word]


def _unless_inert(found: re.Match[str]) -> str:
    text = found[0]
    if text[0] in "\"'":
        # Braces may hold an f-string's code. So may what seems to start with a bracket, between nested quotes.
        return '""' if " " in text and "{" not in text and "}" not in text and text[1] not in "])," else text
    if text.startswith("isinstance"):
        return "isinstance()"
    return text if text.startswith("import") and "as" in text.split() else ""


as_callee = lru_cache(maxsize=4096)(Callee)
