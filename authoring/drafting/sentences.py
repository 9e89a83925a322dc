"""Cuts English or Chinese text into sentences and smaller parts, as offsets into that text."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


_STOP = re.compile(r"\n|[。！？]+[”’）]*|[.?!]+[\"”’')\]]*(?=[ \t]+\S)|(?<=[a-z)]{2})\.(?=[A-Z][a-z]+ )")
_NEVER_LAST = re.compile(
    r"(?:\b(?:figs?|dr|mrs?|prof|st|vs|approx|ref|cf|viz|ca|e\.g|i\.e|et al)|\b(?-i:Ms)|^\s*\d{1,2})$", re.I
)
_STARTS_SENTENCE = re.compile(r"\s*[\"“(]?(?:[A-Z\u0370-\u03ff\u4e00-\u9fff]|[a-z]{1,2}[A-Z]|\d)")
_DOTTED = re.compile(r"\b(?:no|sp|spp|var|inc|co|ltd|[a-z](?:\.[a-z])+)$", re.I)
_COMMON_FIRST_WORD = re.compile(r"\s*(?:The|A|An|He|She|His|Her|It|We|On|In|At|After|There|This|However)\b")
_OPENING = "([（"
_BRACKET = re.compile(r"[()\[\]（）]")
_LONGEST_ASIDE, _LONGEST_SENTENCE = 300, 1500


def split_sentences(text: str, within: Span | None = None) -> list[Span]:
    """The sentences of `text`, or of one part of it. A line break always ends one."""
    start, end = within or (0, len(text))
    sentences = []
    for stop in _STOP.finditer(text, start, end):
        if stop[0][0] != "." or _ends_sentence(
            text[max(start, stop.start() - 12) : stop.start()], text, stop
        ):
            sentences.append(stripped(text, Span(start, stop.end())))
            start = stop.end()
    sentences.append(stripped(text, Span(start, end)))
    parts = (part for sentence in sentences for part in _of_usual_length(text, sentence))
    return [span for span in parts if any(map(str.isalnum, span.of(text)))]


def _of_usual_length(text: str, sentence: Span) -> Iterator[Span]:
    """Text with no full stops is cut at spaces, which keeps the work on each part small."""
    start, end = sentence
    while end - start > _LONGEST_SENTENCE:
        limit = start + _LONGEST_SENTENCE
        space = text.rfind(" ", start + 1, limit)
        yield stripped(text, Span(start, start := space if space > 0 else limit))
    yield stripped(text, Span(start, end))


def _ends_sentence(before: str, text: str, stop: re.Match[str]) -> bool:
    if _NEVER_LAST.search(before):
        return False
    pattern = _COMMON_FIRST_WORD if _DOTTED.search(before) else _STARTS_SENTENCE
    return pattern.match(text, stop.end()) is not None


def stripped(text: str, span: Span, characters: str | None = None) -> Span:
    part = span.of(text)
    start = span.start + len(part) - len(part.lstrip(characters))
    return Span(start, start + len(part.strip(characters)))


def asides(text: str, within: Span) -> list[Span]:
    """The outermost bracketed parts. A bracket that is never closed opens none."""
    found: list[Span] = []
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text, *within):
        if bracket[0] in _OPENING:
            opened.append(bracket.start())
        elif opened and bracket.end() - (start := opened.pop()) <= _LONGEST_ASIDE:
            while found and found[-1].start > start:
                found.pop()
            found.append(Span(start, bracket.end()))
    return found


def outside_asides(pattern: re.Pattern[str], text: str, within: Span) -> Iterator[re.Match[str]]:
    """The matches of `pattern` that do not begin inside brackets."""
    bracketed = asides(text, within)
    for match in pattern.finditer(text, *within):
        if not any(aside.start < match.start() < aside.end for aside in bracketed):
            yield match


def split_at(separator: re.Pattern[str], text: str, within: Span) -> list[Span]:
    """The parts of a span between its separators. What is in brackets stays whole."""
    parts, start = [], within.start
    for match in outside_asides(separator, text, within):
        parts.append(stripped(text, Span(start, match.start())))
        start = match.end()
    parts.append(stripped(text, Span(start, within.end)))
    return [part for part in parts if part.end > part.start]


def without_asides(text: str) -> str:
    for aside in reversed(asides(text, Span(0, len(text)))):
        text = text[: aside.start].rstrip() + text[aside.end :]
    return text
